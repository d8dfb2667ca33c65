import { type Line, span } from "../../engine/text";
import type { Ends } from "../components/bar";
import { gist, lineWidth, wrap } from "../typesetting";
import type { ScreenState } from "./screen-store";

const MOST_ROWS = 4;
const MOST_CONTEXT_ROWS = 3;

function rowsOf(lines: readonly Line[], width: number): Ends[] {
  return lines.flatMap((line) => wrap(line, Math.max(1, width - 3))).map((left) => ({ left }));
}

/** A problem comes first, then a prompt's context, and else what was last said. */
export function messageRows(
  { problem, message }: ScreenState,
  context: Line | undefined,
  width: number,
  canUndo: boolean,
): Ends[] {
  if (problem) return rowsOf([[span(`✗ ${problem.message}`, "bad")]], width).slice(0, MOST_ROWS);
  if (context) {
    // Its end is kept, which leads up to what is asked.
    const rows = rowsOf([context], width);
    const cut = rows.length > MOST_CONTEXT_ROWS ? [span("…", "faint")] : [];
    return rows.slice(-MOST_CONTEXT_ROWS).map(({ left }, index) => ({ left: index === 0 ? [...cut, ...left] : left }));
  }
  const { line, undoing, remark, notices = [] } = message;
  if (!undoing) return rowsOf([line], width).slice(0, MOST_ROWS);
  const right = [span(canUndo ? undoing : "Esc, u to undo", "faint")];
  const warnings = [...(remark ? [[span(remark, "good")]] : []), ...notices.map((notice) => [span(notice, "warn")])];
  return [{ left: gist(line, width - 4 - lineWidth(right)), right }, ...rowsOf(warnings, width).slice(0, MOST_ROWS)];
}
