import { CsvError, parse } from "csv-parse/sync";
import { fieldNamed, nameOf, spellingsOf, wordFor } from "../../engine/forms";
import { LIMITS } from "../../engine/limits";
import { attempt, Problem } from "../../engine/problem";
import type { Form } from "../../engine/system";
import { foldKeyword, nearest } from "../../engine/words";
import { type RawEntry, tooMany } from "./source";

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

export interface Table {
  readonly header: Row;
  readonly rows: readonly Row[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_ROWS = 20;

/** The header is the first row with a name column, under whichever delimiter gives it the most known columns. */
export function readTable(file: string, text: string, forms: readonly Form[]): Table {
  const fields = (row: Row): string[] =>
    row.cells.flatMap((cell) => forms.flatMap((form) => fieldNamed(form, cell)?.path[0] ?? []));
  const headers = DELIMITERS.flatMap((delimiter) =>
    rowsOf(file, text, delimiter, MOST_TITLE_ROWS).flatMap((row) =>
      fields(row).includes("name") ? [{ delimiter, row }] : [],
    ),
  );
  const [best] = headers.sort((a, b) => fields(b.row).length - fields(a.row).length);
  if (!best)
    throw new Problem(
      `${file}:1: there is no header row. It needs a "name" column, with one character on each row below.`,
    );
  const { row: header, delimiter } = best;
  const isRepeat = ({ cells }: Row): boolean => cells.join() === header.cells.join();
  return {
    header,
    rows: rowsOf(file, text, delimiter).filter((row) => row.line > header.line && !isRepeat(row) && !isComment(row)),
  };
}

/** "# reserves" or a ruled line on a row of its own, but not the name "#1 Fan". */
function isComment({ cells: [first = "", ...others] }: Row): boolean {
  return /^(# |```|---)/.test(first) && !others.some(Boolean);
}

function rowsOf(file: string, text: string, delimiter: string, firstFew?: number): Row[] {
  try {
    const records = parse(text, {
      delimiter,

      to: firstFew ?? MOST_TITLE_ROWS + LIMITS.fileEntries + 1,
      info: true,
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      skip_records_with_error: firstFew !== undefined,
    }) as unknown as { record: string[]; info: { lines: number } }[];
    if (records.length > MOST_TITLE_ROWS + LIMITS.fileEntries) throw tooMany(file);
    return records.map(({ record, info }) => ({
      cells: record.map((cell) => cell.trim().replace(/^[-–—]$/, "")),
      line: info.lines,
    }));
  } catch (error) {
    if (error instanceof CsvError) throw new Problem(`${file}:${error.lines}: ${error.message}.`);
    throw error;
  }
}

export function rulesIn({ header, rows }: Table): string | undefined {
  const column = header.cells.findIndex((cell) => foldKeyword(cell) === "rules");
  return rows.map(({ cells }) => cells[column]).find(Boolean);
}

export function knownColumns({ header }: Table, form: Form): number {
  return header.cells.filter((cell) => fieldNamed(form, cell)).length;
}

/** A column that is no field is kept as notes, unless it is one slip away from a field that has no column. */
export function charactersIn(file: string, { header, rows }: Table, form: Form): RawEntry[] {
  const columns = header.cells.map((title) => ({ title, field: fieldNamed(form, title) }));
  const present = columns.flatMap(({ field }) => (field ? [nameOf(field)] : []));
  const twice = present.find((name, index) => present.indexOf(name) < index);
  if (twice) throw new Problem(`${file}:${header.line}: two columns both give ${twice}.`);
  const absent = [...spellingsOf(form)]
    .filter(([, field]) => !present.includes(nameOf(field)))
    .map(([spelling]) => spelling);
  for (const [index, { title, field }] of columns.entries()) {
    const meant =
      !field &&
      title.length > 2 &&
      (nearest(title, absent, title.length > 7 ? 2 : 1) ?? absent.find((word) => scrambled(word) === scrambled(title)));
    if (meant && rows.every(({ cells }) => couldHold(fieldNamed(form, meant)?.form, cells[index])))
      throw new Problem(
        `${file}:${header.line}: the column "${title}" is not a field. Did you mean ${meant}? To keep it as a note, name it otherwise.`,
      );
  }

  return rows.map(({ cells, line }) => {
    if (cells.slice(columns.length).some(Boolean))
      throw new Problem(
        `${file}:${line}: the row has more cells than the header. Put quotes around a cell that holds the separator.`,
      );
    const name = cells[columns.findIndex(({ field }) => field && nameOf(field) === "name")] ?? "";
    if (/^(grand |sub)?(totals?|sum|average):?$/i.test(name))
      throw new Problem(
        `${file}:${line}: "${name}" looks like a row of totals, not a character. Delete it, or rename it.`,
      );
    const filled = columns.flatMap((column, index) => (cells[index] ? [{ ...column, cell: cells[index] }] : []));
    const isNote = ({ field }: (typeof filled)[number]): boolean => !field || nameOf(field) === "notes";
    const notes = filled
      .filter((one) => isNote(one) && foldKeyword(one.title) !== "rules")
      .map(({ title, field, cell }) => (field || !title ? cell : `${title}: ${cell}`));
    const value = {
      ...Object.fromEntries(filled.filter((one) => !isNote(one)).map(({ title, cell }) => [title, cell])),
      notes: notes.join("; "),
    };
    return { shelf: "characters", value, lineOf: () => line };
  });
}

/** So that a "Size" of "large" is not taken for a mistyped side. */
function couldHold(field: Form = {}, cell = ""): boolean {
  if (cell && field.enum) return attempt(() => wordFor(field, cell, [])).ok;
  return !cell || field.type !== "integer" || /^[+-]?\d/.test(cell);
}

function scrambled(word: string): string {
  return [...foldKeyword(word)].sort().join("");
}
