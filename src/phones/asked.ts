import type { PendingChoice, PendingRoll, PendingWriting } from "../app/pending";
import type { Session } from "../app/session";
import { verbOf } from "../engine/runner";

export type PlayersQuestion = PendingRoll | PendingChoice | PendingWriting;

/** What is waiting, if it is for a player to answer: not the GM's own decisions, secret rulings or amendments. */
export function playersQuestion({ pending, command, encounter }: Session): PlayersQuestion | undefined {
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
