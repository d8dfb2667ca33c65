import { alignedRows } from "../../app/grid";
import { summaryOf } from "../../app/summary";
import { span } from "../../engine/text";
import { quote } from "../../language/words";
import type { BoardScreen } from "../board/board-screen";
import { pagePrompt } from "../prompts/page";
import type { Prompt } from "../screen";

export function summaryPrompt(board: BoardScreen): Prompt {
  const lines = alignedRows(summaryOf(board.encounter)).map((row, index) => [
    span(row, index === 0 ? "faint" : "plain"),
  ]);
  return pagePrompt(board, {
    title: "Summary",
    lines: () => lines,
    label: () => [
      span(`Esc goes on to what comes next. For the recap: fray export ${quote(board.encounter.name)}`, "faint"),
    ],
  });
}
