import { D20, type Dice, d, diceOnly } from "../../engine/dice";
import { roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import type { Fighter } from "./character";
import type { HairoruProcedure, Throw } from "./events";
import { hpDie, statTerm } from "./scores";

export function d20With(edge: number): Dice {
  return edge ? d(20, 2, edge) : D20;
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
