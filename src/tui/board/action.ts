import type { Encounter } from "../../app/encounter";
import { inOneLine, tell } from "../../app/narration";
import { type Plan, type Planning, plan, problemOf } from "../../app/planning";
import { type Lookups, newId, sourcesFor } from "../../app/sources";
import type { OpenQuestion } from "../../engine/decision";
import { find, isEnemy } from "../../engine/fight";
import { attempt } from "../../engine/problem";
import type { Answer } from "../../engine/procedure";
import { type Line, span } from "../../engine/text";
import type { Request } from "../../language/request";
import { resolve } from "../../language/resolve";
import type { DiceMode } from "../../storage/preferences";
import { confirmPrompt } from "../prompts/text";
import type { BoardScreen } from "./board-screen";
import { paramPrompt, sceneOf } from "./param-prompt";
import { questionPrompt } from "./question-prompt";
import { reviewPrompt } from "./review";

/** Starts a command on screen: asks for whatever it lacks, and then for its rolls and choices. */
export function begin(board: BoardScreen, request: Request, typed?: string): void {
  const { encounter } = board;
  const { system, fight } = encounter;
  const context = { system, fight, sources: sourcesFor(encounter) };
  const { command, missing } = resolve(context, request);
  const refusal = request.verb.unavailable?.(fight, find(fight, command.by));
  if (refusal && !(command.force && refusal.rule)) throw problemOf(refusal);
  if (missing[0]) {
    board.ask(paramPrompt(board, { context, request, command, name: missing[0], typed }));
    return;
  }
  const doubt = !request.deliberate && request.verb.doubt?.(sceneOf({ context, request, command, name: "" }));
  if (doubt) {
    board.ask(confirmPrompt(board, doubt, () => begin(board, { ...request, deliberate: true })));
    return;
  }
  // The plan is made afresh for each answer, and newcomers must be the same ones each time.
  const ids: string[] = [];
  const sources = (): Lookups => {
    let used = 0;
    return { ...context.sources, newId: () => (ids[used++] ??= newId()) };
  };
  pursue(board, () => plan(encounter, sources(), request));
}

/** An action in progress is its plan and the answers so far; stepping back uncovers the prompt that had one fewer. */
export function pursue(board: BoardScreen, makePlan: () => Planning, answers: readonly Answer[] = []): void {
  const progress = answered(makePlan(), answers, board.desk.preferences.chosen.dice);
  if ("question" in progress) {
    const resume = (...answer: Answer[]): void => pursue(board, makePlan, [...progress.answers, ...answer]);
    board.ask(questionPrompt(board, progress, resume));
  } else if (progress.kind === "rewrite") {
    board.ask(reviewPrompt(board, progress));
  } else {
    board.commit(progress);
  }
}

function answered(
  planning: Planning,
  given: readonly Answer[],
  mode?: DiceMode,
): Plan | (OpenQuestion & { answers: Answer[] }) {
  const answers: Answer[] = [];
  let next = planning.next();
  while (!next.done) {
    const answer = given[answers.length] ?? (mode && isAutomatic(next.value, mode) ? next.value.automatic : undefined);
    if (answer === undefined) return { ...next.value, answers };
    answers.push(answer);
    next = planning.next(answer);
  }
  return next.value;
}

export function isAutomatic({ question }: OpenQuestion, mode: DiceMode): boolean {
  const roller = question.answerer ?? question.owner;
  return mode === "auto" || (mode === "ask" && question.ask === "roll" && roller !== undefined && isEnemy(roller));
}

/** What a step would do, as far as can be told without a roll or a choice. */
export function preview(encounter: Encounter, request: () => Request): Line {
  const result = attempt(() => answered(plan(encounter, sourcesFor(encounter), request()), []));
  if (!result.ok) return [span(result.error, "faint")];
  const progress = result.value;
  const events =
    "question" in progress
      ? progress.soFar
      : progress.entries.flatMap((entry) => ("events" in entry ? entry.events : []));
  const told = inOneLine(tell(encounter.system, encounter.fight, events));
  return "question" in progress
    ? [...told, span(`${told.length > 0 ? " " : ""}Then: ${progress.question.label}`, "faint")]
    : told;
}
