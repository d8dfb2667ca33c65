import { Document } from "yaml";
import { FieldProblem } from "../../engine/forms";
import { groupedBy } from "../../engine/grouping";
import { LIMITS } from "../../engine/limits";
import { Problem, within } from "../../engine/problem";
import type { Character } from "../../engine/sheet";
import type { Form, System } from "../../engine/system";
import { listed, printable } from "../../engine/words";
import { vetterOf } from "../../language/kept";
import { SYSTEMS, systemNamed } from "../../systems";
import { readText } from "../text-file";
import { readDelimited } from "./delimited";
import { readDocuments } from "./documents";
import { type Mention, oneRules, type RawEntry, type Rows, tooMany } from "./source";
import { asMeant } from "./stat-blocks";
import { charactersIn } from "./table-rows";
import { knownColumns, noHeader, rulesIn, type Table, tableIn, worthAsHeading } from "./tables";
import { readWorkbook } from "./workbook";

export const SHEET_FILE = /\.(ya?ml|json|csv|tsv|txt|xlsx)$/i;

export interface Shelved {
  readonly shelf: string;
  readonly entry: { name: string };
  /** As it stood in its file. */
  readonly written?: unknown;
}

export interface SheetFile {
  readonly system: System;
  readonly entries: Shelved[];
  /** Whatever in it was not read as a field, or was read in one of two ways. */
  readonly notices: string[];
}

/** The sheets beyond the file that its abilities and cues may add. */
type Known = (system: System) => readonly Shelved["entry"][];

const MOST_MISTAKES_TOLD = 4;

const formOf = (system: System): Form => system.shelves.characters.form();

/** Reads every entry or none. A file that does not name its rules takes `expected`, else those that fit its columns. */
export function readSheetFile(file: string, expected?: System, known?: Known): SheetFile {
  if (!SHEET_FILE.test(file)) throw notSheets(file);
  const notices = new Set<string>();
  const mention: Mention = (notice) => void notices.add(notice);
  const settle = (rules: string | undefined, otherwise: System): System => {
    const system = rules ? within(file, () => systemNamed(rules)) : (expected ?? otherwise);
    if (expected && system !== expected)
      throw new Problem(`${file} is written for ${system.id}, but the rules here are ${expected.id}.`);
    return system;
  };
  const done = (system: System, raw: readonly RawEntry[]): SheetFile => ({
    system,
    entries: checked(file, system, raw, mention, known),
    notices: [...notices],
  });

  if (/\.(ya?ml|json)$/i.test(file)) {
    const shelves = [...new Set(SYSTEMS.flatMap((system) => Object.keys(system.shelves)))];
    const { rules, entries } = readDocuments(file, textOf(file), shelves, mention);
    return done(settle(rules, SYSTEMS[0]), entries);
  }
  const tables = tablesIn(file, mention);
  const fit = (system: System): number =>
    tables.reduce((total, table) => total + knownColumns(table, formOf(system)), 0);
  const system = settle(
    oneRules(file, tables.flatMap(rulesIn)),
    SYSTEMS.reduce((best, other) => (fit(other) > fit(best) ? other : best)),
  );
  return done(
    system,
    tables.flatMap((table) => charactersIn(table, formOf(system), mention)),
  );
}

function notSheets(file: string): Problem {
  return new Problem(`${file} is not a sheet file: those end in .yaml, .json, .xlsx, .csv, .tsv or .txt.`);
}

function textOf(file: string): string {
  return readText(file, LIMITS.fileBytes).replace(/\r\n?/g, "\n");
}

function tablesIn(file: string, mention: Mention): Table[] {
  const forms = SYSTEMS.map(formOf);
  const grids: Rows[] = /\.xlsx$/i.test(file)
    ? readWorkbook(file)
    : [readDelimited(file, textOf(file), (row) => worthAsHeading(row, forms))];
  const tables = grids.flatMap((grid) => {
    const table = tableIn(grid, forms, mention);
    if (!table && grid.rows.length > 0) mention(`${grid.place}: passed over, as it has no name column.`);
    return table ?? [];
  });
  if (tables.length === 0) throw noHeader(file);
  return tables;
}

/** Goes on past a mistake, so that one look at the file can mend several. */
function forEachEntry<T>(raw: readonly RawEntry[], work: (one: RawEntry, index: number) => T): T[] {
  const mistakes = new Map<string, string>();
  const done = raw.flatMap((one, index) => {
    try {
      return mistakes.size > MOST_MISTAKES_TOLD ? [] : [work(one, index)];
    } catch (error) {
      if (!(error instanceof FieldProblem)) throw error;
      if (!mistakes.has(error.message)) mistakes.set(error.message, `${one.placeOf(error.path)}: ${error.message}`);
      return [];
    }
  });
  const told = [...mistakes.values()].map((mistake, place) =>
    place < MOST_MISTAKES_TOLD ? mistake : "There are more.",
  );
  if (told.length > 0) throw new Problem(told.join(" "));
  return done;
}

function checked(file: string, system: System, raw: readonly RawEntry[], mention: Mention, known?: Known): Shelved[] {
  if (raw.length > LIMITS.fileEntries) throw tooMany(file);
  if (raw.length === 0) throw new Problem(`${file} has no characters in it.`);
  const readings: { reading: string; name: string }[] = [];
  const entries = forEachEntry(raw, ({ shelf, value, placeOf }) => {
    const reader = system.shelves[shelf];
    if (!reader) throw new Problem(`${placeOf([])}: ${system.title} has no ${shelf}.`);
    const told: string[] = [];
    const entry = reader.read(asMeant(reader.form(), value, (reading) => told.push(reading)));
    for (const reading of [...told, ...(reader.doubts?.(entry) ?? [])]) readings.push({ reading, name: entry.name });
    return { shelf, entry, written: value };
  });
  const characters = entries.filter(({ shelf }) => shelf === "characters").map(({ entry }) => entry as Character);
  const vet = vetterOf(system, characters, known && (() => known(system)));
  forEachEntry(raw, ({ shelf }, index) => shelf === "characters" && vet(entries[index]?.entry as Character));
  for (const [reading, alike] of groupedBy(readings, (one) => one.reading))
    mention(
      `${file}: ${reading} ${listed(
        alike.map(({ name }) => name),
        "and",
      )}.`,
    );
  return entries;
}

/** Refuses a sheet that could not be read back. */
export function writeSheets(
  system: System,
  shelf: string,
  entries: readonly { name: string }[],
  remark?: string,
): string {
  const isEmpty = (value: unknown): boolean =>
    typeof value === "object" && value !== null && Object.keys(value).length === 0;
  const brief = (condition: { name: string }): unknown =>
    Object.keys(condition).length === 1 && !condition.name.includes("=") ? condition.name : condition;
  const lean = entries.map((entry) => {
    within(`${entry.name} cannot be written to a file`, () => system.shelves[shelf]?.read(entry));
    const fields = Object.entries(entry).filter(([, value]) => !isEmpty(value));
    return Object.fromEntries(
      fields.map(([key, value]) => [key, key === "conditions" && Array.isArray(value) ? value.map(brief) : value]),
    );
  });
  const document = new Document({ rules: system.id, [shelf]: lean }, { aliasDuplicateObjects: false });
  if (remark) document.commentBefore = ` ${printable(remark)}`;
  return document.toString({ lineWidth: 0 });
}
