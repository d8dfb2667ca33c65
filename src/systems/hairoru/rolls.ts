import type { Test } from "../../engine/d20";
import { diceOnly } from "../../engine/dice";
import { type AboutD20, askD20, roll, thrownOn } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import type { Fighter } from "./character";
import type { HairoruProcedure, Throw } from "./events";
import { hpDie, statTerm } from "./scores";

const NO_SKILLS = {};

export function testOf(
  { sheet }: Fighter,
  kind: string,
  terms: readonly Term[],
  { against, naturals = false, edge = 0, pause }: Partial<Pick<Test, "against" | "naturals" | "edge" | "pause">> = {},
): Test {
  return { kind, terms, against, naturals, edge, pause, skills: sheet.proficiencies ?? NO_SKILLS };
}

/** A d20 as an event holds it, and whether it made its number. */
export function* throwD20(
  test: Test,
  question: AboutD20,
): HairoruProcedure<[thrown: Throw, passed: boolean | undefined]> {
  const { die, terms, edge, needs } = thrownOn(test, yield askD20(test, question));
  return [{ die, terms, edge: edge || undefined }, needs === undefined ? undefined : die >= needs];
}

export function totalOf({ die, terms }: Throw): number {
  return die + sum(terms);
}

/** The HP die plus INT, never below 0, and multiplied when the rule says so. */
export function* rollHpDice(
  who: Fighter,
  name: string,
  label: string,
  times = 1,
  owner = who,
): HairoruProcedure<Term[]> {
  const dice = hpDie(who.sheet);
  const terms: Term[] = [
    [yield* roll({ ask: "roll", name, label, owner, answerer: who, dice }), `on ${diceOnly(dice)}`],
    ...nonZero(statTerm(who, "int")),
  ];
  const total = Math.max(0, sum(terms));
  return [...terms, ...nonZero([total - sum(terms), "minimum"], [total * (times - 1), `from x${times}`])];
}
