import type { OpenQuestion } from "../engine/decision";
import { isEnemy } from "../engine/fight";
import type { Answer, Question } from "../engine/procedure";
import type { DiceMode } from "../storage/preferences";
import { byTactics } from "./go";

/** How an action is being played, which settles what nobody need be asked. */
export interface Manner {
  readonly dice: DiceMode;
  /** Nobody is there to ask. */
  readonly scripted?: boolean;
  /** It was begun by a key, which cannot name skills. */
  readonly keyed?: boolean;
  readonly byGo?: boolean;
  readonly byPlayer?: boolean;
}

export function answerUnasked(open: OpenQuestion, manner: Manner): Answer | undefined {
  // Unless the GM throws every die, a player's action does not wait for the enemies' choices.
  const hasTactics = manner.byGo || (manner.byPlayer && manner.dice !== "manual");
  const chosen = hasTactics ? byTactics(open, manner.scripted === true) : undefined;
  return chosen ?? (isAutomatic(open.question, manner) ? open.automatic : undefined);
}

export function isAutomatic(question: Question, { dice, scripted, keyed }: Manner): boolean {
  if (scripted || question.quiet) return true;
  if (question.deliberate || (question.ask === "roll" && question.test?.pause && keyed)) return false;
  if (question.ask !== "roll" || dice !== "ask") return dice === "auto";
  const roller = question.answerer ?? question.owner;
  return roller ? isEnemy(roller) : question.forEnemy === true;
}
