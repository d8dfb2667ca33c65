import { nanoid } from "nanoid";
import type { PendingRoll } from "../app/pending";
import type { Session } from "../app/session";
import { EACH } from "../app/standing-answers";
import { keyOf } from "../engine/answers";
import { faces, nameOfDice } from "../engine/dice";
import { memoize } from "../engine/memoize";
import { Problem } from "../engine/problem";
import type { Refusal } from "../engine/procedure";
import { counted, printable } from "../engine/words";
import type { Acquaintance } from "./acquaintance";
import type { Asked, PlayersQuestion } from "./asked";
import { lately, userBehind } from "./lately";
import type { PhoneQuestion } from "./protocol";

const idsIn = memoize((_: object) => new Map<string, string>());

/** Not counted, as a gap would tell of a question that only the GM saw. A roll keeps its own from when it is first offered. */
export function idOf({ command }: Session, { question, open }: Asked): string {
  const ids = idsIn(question.ask === "roll" && command ? command : question);
  const key = `${question.who} ${keyOf(open.question, open.repeat)}`;
  if (!ids.has(key)) ids.set(key, nanoid());
  return ids.get(key) as string;
}

/** Field by field, as a question also holds target numbers, odds and the story with its arithmetic. */
export function forPhone(known: Acquaintance, session: Session, put: Asked, withdrawable: boolean): PhoneQuestion {
  const { question, open } = put;
  const against = question.against ?? userBehind(known, open);
  const asked = {
    id: idOf(session, put),
    label: known.retell(labelOf(question)),
    against: against && known.nameOf(against),
    lately: session.command && !put.ahead ? lately(known, open, session.command) : [],
    withdrawable,
  };
  if (question.ask === "writing") return { ...asked, ask: "writing" };
  if (question.ask === "roll")
    return {
      ...asked,
      ask: "roll",
      dice: nameOfDice(question.dice),
      faces: faces(question.dice),
      count: ownDice(question),
    };
  const options = question.options
    .filter(({ value }) => value !== EACH)
    .map(({ value, gloss, unavailable }) => ({
      value,
      gloss,
      unavailable: unavailable && known.retell(unavailable.reason),
    }));
  return { ...asked, ask: "choice", options };
}

function labelOf(question: PlayersQuestion): string {
  const isWhole = question.ask === "roll" && question.group?.[0]?.label === question.label;
  return (isWhole && question.series) || question.label;
}

/** Theirs come first on the line. */
function ownDice({ group, who }: PendingRoll): number {
  return group?.filter((roll) => roll.who === who).length ?? 1;
}

/** Gives the session a phone's answer, if it is one that was offered. A player answers for nobody else. */
export function answer(
  session: Session,
  { question, open, ahead }: Asked,
  typed: readonly string[],
): Refusal | undefined {
  const [first = ""] = typed;
  if (question.ask === "writing") return session.answer(printable(first).trim());
  if (question.ask === "choice") {
    if (first === EACH || !question.options.some(({ value, unavailable }) => value === first && !unavailable))
      throw new Problem("That is not one of the choices.");
    return (question.alsoFor && session.answer(EACH)) || session.answer(first);
  }
  const [low, high] = faces(question.dice);
  const count = ownDice(question);
  if (typed.length > 0 && typed.length !== count)
    throw new Problem(`Give ${counted(count, "roll")}, not ${typed.length}.`);
  // Digits only: the GM's answers can also carry advantage and bonuses.
  if (typed.some((die) => !/^-?\d{1,7}$/.test(die) || Number(die) < low || Number(die) > high))
    throw new Problem(`The dice can show ${low} to ${high}.`);
  if (ahead) return session.answerAhead(open, first);
  return session.answer(question.group ? Array.from({ length: count }, (_, place) => typed[place] ?? "") : first);
}
