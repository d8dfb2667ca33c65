import type { PendingChoice, PendingRoll, PendingWriting } from "../app/pending";
import type { Session } from "../app/session";

export type PlayersQuestion = PendingRoll | PendingChoice | PendingWriting;

/** What is waiting, if it is for a player to answer: not the GM's own decisions, secret rulings or amendments. */
export function playersQuestion({ pending, command, encounter }: Session): PlayersQuestion | undefined {
  if (!pending || !("story" in pending) || pending.deliberate || pending.secret || pending.form) return;
  return encounter.system.verbs.some(({ name }) => name === command?.verb) ? pending : undefined;
}

/** Dice that are nobody's, such as a potion's, are thrown by the player whose action it is. */
export function answererOf(session: Session): string | undefined {
  const question = playersQuestion(session);
  return (
    question && (question.who ?? (question.ask === "roll" && !question.forEnemy ? session.state.player : undefined))
  );
}
