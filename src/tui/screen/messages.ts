import { type Line, span } from "../../engine/text";
import type { Ends } from "../components/bar";
import { ending, lineWidth, wrap } from "../typesetting";
import type { Message } from "./screen-store";

const MOST_ROWS = 4;

function rowsOf(lines: readonly Line[], width: number): Ends[] {
  return lines.flatMap((line) => wrap(line, width - 3)).map((left) => ({ left }));
}

export function problemRows(problem: string, width: number): Ends[] {
  return rowsOf([[span(`✗ ${problem}`, "bad")]], width).slice(0, MOST_ROWS);
}

/** The end of it, which leads up to what is asked. */
export function contextRows(context: Line, width: number): Ends[] {
  const rows = rowsOf([context], width);
  return rows.length <= 2
    ? rows
    : rows.slice(-2).map(({ left }, index) => ({ left: index === 0 ? [span("…", "faint"), ...left] : left }));
}

/** Where the undo key would only be typed, the hint says how to reach it. */
export function messageRows({ line, undoing, notices = [] }: Message, width: number, canUndo: boolean): Ends[] {
  if (!undoing) return rowsOf([line], width).slice(0, MOST_ROWS);
  const right = [span(canUndo ? undoing : "Esc, u to undo", "faint")];
  const warnings = rowsOf(
    notices.map((notice) => [span(notice, "warn")]),
    width,
  ).slice(0, MOST_ROWS);
  return [{ left: ending(line, width - 4 - lineWidth(right)), right }, ...warnings];
}
