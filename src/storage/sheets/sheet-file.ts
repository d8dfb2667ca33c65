import { stringify } from "yaml";
import { FieldProblem } from "../../engine/forms";
import { LIMITS } from "../../engine/limits";
import { Problem, within } from "../../engine/problem";
import type { Form, System } from "../../engine/system";
import { SYSTEMS, systemNamed } from "../../systems";
import { readText } from "../disk";
import { readDocument } from "./documents";
import { type RawEntry, tooMany } from "./source";
import { charactersIn, knownColumns, readTable, rulesIn } from "./tables";

export const SHEET_FILE = /\.(ya?ml|json|csv|tsv|txt)$/i;

export interface Shelved {
  readonly shelf: string;
  readonly entry: { name: string };
}

const formOf = (system: System): Form => system.shelves.characters.form();

/** Reads every entry or none. A file that does not name its rules takes `expected`, else those that fit its columns. */
export function readSheetFile(file: string, expected?: System): { system: System; entries: Shelved[] } {
  const text = readText(file, LIMITS.fileBytes).replace(/\r\n?/g, "\n");
  if (!SHEET_FILE.test(file))
    throw new Problem(`${file} is not a sheet file: those end in .yaml, .json, .csv or .tsv.`);
  if (text.includes("\0")) throw new Problem(`Could not read ${file}: it is not UTF-8 text. Save it again as UTF-8.`);
  const settle = (rules: string | undefined, otherwise: System): System => {
    const system = rules ? within(file, () => systemNamed(rules)) : (expected ?? otherwise);
    if (expected && system !== expected)
      throw new Problem(`${file} is written for ${system.id}, but the rules here are ${expected.id}.`);
    return system;
  };

  if (/\.(csv|tsv|txt)$/i.test(file)) {
    const table = readTable(file, text, SYSTEMS.map(formOf));
    const fitting = SYSTEMS.reduce((best, other) =>
      knownColumns(table, formOf(other)) > knownColumns(table, formOf(best)) ? other : best,
    );
    const system = settle(rulesIn(table), fitting);
    return checked(file, system, charactersIn(file, table, formOf(system)));
  }
  const { rules, entries } = readDocument(file, text, [
    ...new Set(SYSTEMS.flatMap(({ shelves }) => Object.keys(shelves))),
  ]);
  return checked(file, settle(rules, SYSTEMS[0]), entries);
}

function checked(file: string, system: System, raw: readonly RawEntry[]): { system: System; entries: Shelved[] } {
  if (raw.length > LIMITS.fileEntries) throw tooMany(file);
  if (raw.length === 0) throw new Problem(`${file} has no characters in it.`);
  const entries = raw.map(({ shelf, value, lineOf }) => {
    const reader = system.shelves[shelf];
    if (!reader) throw new Problem(`${file}:${lineOf([])}: ${system.title} has no ${shelf}.`);
    try {
      return { shelf, entry: reader.read(value) };
    } catch (error) {
      throw error instanceof FieldProblem ? new Problem(`${file}:${lineOf(error.path)}: ${error.message}`) : error;
    }
  });
  return { system, entries };
}

export function writeSheets(system: System, shelf: string, entries: readonly object[]): string {
  const isEmpty = (value: unknown): boolean =>
    typeof value === "object" && value !== null && Object.keys(value).length === 0;
  const lean = entries.map((entry) => Object.fromEntries(Object.entries(entry).filter(([, value]) => !isEmpty(value))));
  return stringify({ rules: system.id, [shelf]: lean }, { aliasDuplicateObjects: false, lineWidth: 0 });
}

/** For editors, from the same definitions that check the files. */
export function jsonSchema(system: System): object {
  const shelves = Object.entries(system.shelves).map(([name, shelf]) => [
    name,
    { type: "array", items: { ...shelf.form(), $schema: undefined } },
  ]);
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: `Fray sheets for ${system.title}`,
    type: "object",
    properties: { $schema: { type: "string" }, rules: { const: system.id }, ...Object.fromEntries(shelves) },
    additionalProperties: false,
  };
}
