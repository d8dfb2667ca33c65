import { fieldNamed, nameOf } from "../../engine/forms";
import { Problem } from "../../engine/problem";
import type { Form } from "../../engine/system";
import { foldKeyword, listed } from "../../engine/words";
import { type Mention, MOST_TITLE_ROWS, type Row, type Rows } from "./source";

/** One character a row. */
export interface Table extends Rows {
  readonly header: Row;
  /** For one that was written sideways: the line of each column. */
  readonly lines?: readonly number[];
}

function fieldsIn(cells: readonly string[], forms: readonly Form[]): string[] {
  return cells.flatMap((cell) => forms.map((form) => fieldNamed(form, cell)).find(Boolean) ?? []).map(nameOf);
}

/** How many fields a row names, if one of them is the name. */
export function worthAsHeading({ cells }: Row, forms: readonly Form[]): number {
  const fields = fieldsIn(cells, forms);
  return fields.includes("name") ? fields.length : 0;
}

/** Undefined when no row near the top has a name column. */
export function tableIn({ place, rows: written }: Rows, forms: readonly Form[], mention: Mention): Table | undefined {
  const all = written.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.trim().replace(/^[-–—]$/, "")) }));
  const worth = all.slice(0, MOST_TITLE_ROWS).map((row) => worthAsHeading(row, forms));
  const at = worth.indexOf(Math.max(1, ...worth));
  const header = all[at];
  if (!header) return;
  const titles = all.slice(0, at).filter((row) => !isComment(row));
  if (titles.length > 0)
    mention(
      `${place}: passed over, above the headings: ${listed(
        titles.map(({ cells }) => `"${cells.filter(Boolean).join(", ")}"`),
        "and",
      )}.`,
    );
  const rows = all.slice(at + 1).filter((row) => !isComment(row) && filled(row).join() !== filled(header).join());
  const table = { place, header, rows };
  return isSideways(table, forms) ? turned(table) : table;
}

function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** "# reserves", a fence or a ruled line, but not the name "#1 Fan". */
function isComment(row: Row): boolean {
  const [first = "", ...others] = filled(row);
  return filled(row).every((cell) => /^:?[-=]+:?$/.test(cell)) || (/^(# |```)/.test(first) && others.length === 0);
}

/** The fields run down the name column, and each further column is a character. */
function isSideways({ header, rows }: Table, forms: readonly Form[]): boolean {
  const column = header.cells.findIndex((cell) => fieldsIn([cell], forms)[0] === "name");
  const down = fieldsIn(
    rows.map(({ cells }) => cells[column] ?? ""),
    forms,
  ).length;
  return filled(header).length > 1 && down >= worthAsHeading(header, forms) && down * 2 >= rows.length;
}

function turned({ place, header, rows }: Table): Table {
  const all = [header, ...rows];
  const width = Math.max(...all.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => ({
    cells: all.map(({ cells }) => cells[column] ?? ""),
    line: header.line,
  }));
  const [first = header, ...others] = columns.filter((column) => filled(column).length > 0);
  return { place, header: first, rows: others, lines: all.map(({ line }) => line) };
}

export function noHeader(file: string): Problem {
  return new Problem(
    `${file}:1: there is no header row. It needs a "name" column, with one character on each row below.`,
  );
}

export function rulesIn({ header, rows }: Table): (string | undefined)[] {
  const column = header.cells.findIndex((cell) => foldKeyword(cell) === "rules");
  return rows.map(({ cells }) => cells[column]);
}

export function knownColumns({ header }: Table, form: Form): number {
  return fieldsIn(header.cells, [form]).length;
}
