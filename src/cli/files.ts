import { Encounter } from "../app/encounter";
import { importLog } from "../app/encounters";
import { exportAs, type Format } from "../app/exports";
import { counted, listed } from "../engine/words";
import { findEncounter } from "../storage/catalog";
import { isLog } from "../storage/log-reader";
import { shelve } from "../storage/sheets/library";
import { jsonSchema, readSheetFile, SHEET_FILE } from "../storage/sheets/sheet-file";
import { systemNamed } from "../systems";
import { print, printJson } from "./output";

export function importFile(file: string, { rules, name }: { rules?: string; name?: string }): void {
  if (isLog(file) || !SHEET_FILE.test(file)) {
    const encounter = importLog(file, name);
    print(`Imported "${encounter.name}", with ${counted(encounter.history.line.length, "step")}.`);
    return;
  }
  const { system, entries } = readSheetFile(file, rules ? systemNamed(rules) : undefined);
  const shelved = shelve(system, entries);
  for (const [verb, replacing] of [
    ["Added to", false],
    ["Replaced in", true],
  ] as const) {
    const names = shelved.filter(({ replaced }) => replaced === replacing).map((one) => one.name);
    if (names.length > 0) print(`${verb} the ${system.title} library: ${listed(names, "and", names.length)}.`);
  }
}

export function exportEncounter(
  name: string,
  { format, players = false }: { format: Format; players?: boolean },
): void {
  process.stdout.write(exportAs(new Encounter(findEncounter(name)), format, players));
}

export function schema({ rules }: { rules?: string }): void {
  printJson(jsonSchema(systemNamed(rules)));
}
