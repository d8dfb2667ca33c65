import path from "node:path";
import { campaignOf } from "../app/campaign";
import { importLog } from "../app/encounters";
import { exportAs, type Format, writeExport } from "../app/exports";
import { openToRead } from "../app/opening";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import { counted, listed } from "../engine/words";
import { looksLikeLog } from "../storage/log-reader";
import { findFile } from "../storage/paths";
import { jsonSchema } from "../storage/sheets/json-schema";
import { keyOf, libraryOf, shelve } from "../storage/sheets/library";
import { readSheetFile, SHEET_FILE, type Shelved } from "../storage/sheets/sheet-file";
import { readAsUtf8 } from "../storage/text-file";
import { systemNamed } from "../systems";
import { print, printJson } from "./output";

const FORMATS: Readonly<Record<string, Format>> = { ".csv": "csv", ".yaml": "yaml", ".yml": "yaml", ".jsonl": "log" };

export function importFile(typed: string, { rules, name }: { rules?: string; name?: string }): void {
  const file = findFile(typed, ["."]);
  const expected = rules === undefined ? undefined : systemNamed(rules);
  if (!SHEET_FILE.test(file) || looksLikeLog(readAsUtf8(file, LIMITS.logBytes))) {
    const encounter = importLog(file, name, expected);
    print(`Imported "${encounter.name}", with ${counted(encounter.history.line.length, "step")}.`);
    return;
  }
  if (name !== undefined)
    throw new Problem(`--name is for a log, and ${file} holds sheets, which go to the library under their own names.`);
  const { system, entries, notices } = readSheetFile(
    file,
    expected,
    (rulesOf) => libraryOf(rulesOf, "characters").entries,
  );
  const shelved = shelve(system, entries);
  for (const [verb, replacing] of [
    ["Added to", false],
    ["Replaced in", true],
  ] as const) {
    const names = shelved.filter(({ replaced }) => replaced === replacing).map((one) => one.name);
    if (names.length > 0) print(`${verb} the ${system.title} library: ${listed(names, "and", names.length)}.`);
  }
  print([...notices, ...notKept(entries)]);
}

function notKept(entries: readonly Shelved[]): string[] {
  const lastOf = new Map(entries.map((one) => [keyOf(one), one]));
  const kept = new Set(lastOf.values());
  const namesOf = (some: readonly Shelved[]): string =>
    listed([...new Set(some.map(({ entry }) => entry.name))], "and");
  const twice = namesOf(entries.filter((one) => !kept.has(one)));
  const several = namesOf(entries.filter(({ entry }) => "count" in entry && Number(entry.count) > 1));
  return [
    twice && `The library holds one sheet of a name, so the last is kept of ${twice}.`,
    several && `The library keeps no count, so that of ${several} is left out; give it to add, as x3.`,
  ].filter(Boolean);
}

export function exportEncounter(
  name: string,
  { format, players = false, output }: { format?: Format; players?: boolean; output?: string },
): void {
  const chosen = format ?? FORMATS[path.extname(output ?? "").toLowerCase()] ?? "md";
  const encounter = openToRead(name);
  if (encounter.header.camp) print(campaignOf(encounter).doubts(), process.stderr);
  const content = exportAs(encounter, chosen, players);
  if (output === undefined) return void process.stdout.write(content);
  writeExport(encounter, output, content);
  print(`Wrote ${output}.`);
}

export function schema({ rules }: { rules?: string }): void {
  printJson(jsonSchema(systemNamed(rules)));
}
