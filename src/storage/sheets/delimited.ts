import { CsvError, parse } from "csv-parse/sync";
import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";
import { MOST_TITLE_ROWS, type Row, type Rows, tooMany } from "./source";

const DELIMITERS = [",", ";", "\t", "|"];

/** CSV, TSV or a Markdown table, under whichever delimiter gives the best heading. */
export function readDelimited(file: string, text: string, worthAsHeading: (row: Row) => number): Rows {
  const worth = DELIMITERS.map((delimiter) =>
    Math.max(0, ...rowsOf(file, text, delimiter, MOST_TITLE_ROWS).map(worthAsHeading)),
  );
  return { place: file, rows: rowsOf(file, text, DELIMITERS[worth.indexOf(Math.max(...worth))] ?? ",") };
}

function rowsOf(file: string, text: string, delimiter: string, firstFew?: number): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      to: firstFew ?? MOST_TITLE_ROWS + LIMITS.fileEntries + 1,
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: firstFew !== undefined,
      skip_empty_lines: true,
      skip_records_with_error: firstFew !== undefined,
      on_record(cells: string[], { lines }) {
        const runsOver = cells.join().split("\n").length - 1;
        if (firstFew === undefined && cells.some((cell) => swallows(cell, delimiter)))
          throw strayQuote(file, lines - runsOver);
        if (!cells.some((cell) => cell.trim())) return null;
        rows.push({ cells, line: lines - runsOver, runsOver });
        return cells;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const last = rows.at(-1);
    if (error.code === "CSV_QUOTE_NOT_CLOSED") throw strayQuote(file, last ? last.line + (last.runsOver ?? 0) + 1 : 1);
    throw new Problem(`${file}:${error.lines}: ${error.message}.`);
  }
  if (rows.length > MOST_TITLE_ROWS + LIMITS.fileEntries) throw tooMany(file);
  return rows;
}

/** Two lone quotes, such as ditto marks, make one cell of all that lies between them. */
function swallows(cell: string, delimiter: string): boolean {
  const edges = [delimiter, "\n"];
  const inside = cell.replace(/^ +| +$/g, "");
  if (edges.includes(inside.at(0) ?? "") && edges.includes(inside.at(-1) ?? "") && inside.includes(delimiter))
    return true;
  return delimiter === "\t" && /\n.*\t/.test(cell);
}

function strayQuote(file: string, line: number): Problem {
  return new Problem(
    `${file}:${line}: a " stands alone, so the cells after it are taken for one. If it is a ditto mark, write the value out.`,
  );
}
