import { changesBetween } from "../../app/changes";
import { inOneLine, tell } from "../../app/narration";
import type { Plan } from "../../app/planning";
import { type Line, span } from "../../engine/text";
import { pagePrompt } from "../prompts/page";
import { question } from "../prompts/text";
import type { Prompt } from "../screen";
import { wrap } from "../typesetting";
import type { BoardScreen } from "./board-screen";

/** What an amendment would change, before anything is applied. */
export function reviewPrompt(board: BoardScreen, plan: Plan): Prompt {
  const { system, fight, history } = board.encounter;
  const changes = changesBetween(system, fight, plan.after);
  const { at = 1, replaces, command } = plan.edit ?? {};
  const before = history.stateAt(history.at(at - 1));
  const told = (label: string, step: object | undefined): Line[] =>
    step && "events" in step ? [[span(label, "faint"), ...inOneLine(tell(system, before, step.events as []))]] : [];
  const lines: Line[] = [
    ...told("Was: ", replaces ? history.at(at)?.step : undefined),
    ...told("Now: ", command && plan.entries[0]),
    [],
    [span(changes.length > 0 ? "What changes in the present" : "The present stays as it is.", "strong")],
    ...changes.map((change) => [span(`  ${change}`)]),
  ];
  return pagePrompt(board, {
    title: plan.summary ?? "",
    lines: ({ width }) => lines.flatMap((line) => wrap(line, width)),
    label: () => question("Apply it? One undo takes it all back."),
    accept: () => board.commit(plan),
  });
}
