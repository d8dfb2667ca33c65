import { type PendingChoice, type PendingRoll, type PendingWriting, pendingQuestion } from "../app/pending";
import type { Session } from "../app/session";
import type { OpenQuestion } from "../engine/decision";
import { verbOf } from "../engine/runner";

export type PlayersQuestion = PendingRoll | PendingChoice | PendingWriting;

/** What one player's phone is asked. */
export interface Asked {
  readonly question: PlayersQuestion;
  readonly open: OpenQuestion;
  /** Another's like it comes first, and they need not wait for that. */
  readonly ahead: boolean;
}

export function askedOfPlayer(session: Session, who: string): Asked | undefined {
  const { open } = session;
  const question = playersQuestion(session);
  if (!open || !question) return;
  if (answererOf(session) === who) return { question, open, ahead: false };
  const next = session.aheadFor(who);
  return next && { question: pendingQuestion(next, []) as PlayersQuestion, open: next, ahead: true };
}

/** What is waiting, if it is for a player to answer: not the GM's own decisions, secret rulings or amendments. */
function playersQuestion({ pending, command, encounter }: Session): PlayersQuestion | undefined {
  if (!pending || !("story" in pending) || pending.deliberate || pending.secret || pending.form) return;
  return command && verbOf(encounter.system, command) ? pending : undefined;
}

/** Dice that are nobody's are the player's only for what they have aimed, such as a potion: the rest could be of anything. */
export function answererOf(session: Session): string | undefined {
  const question = playersQuestion(session);
  if (!question || question.who) return question?.who;
  const isAimed =
    question.ask === "roll" && question.name === "roll" && !question.forEnemy && session.command?.args.target;
  return isAimed ? session.state.player : undefined;
}
