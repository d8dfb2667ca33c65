import { D20 } from "../../engine/dice";
import { has, STAT_LABEL, type Stat } from "../../engine/fight";
import { roll } from "../../engine/procedure";
import { sum, type Term } from "../../engine/terms";
import { cleared } from "../common/conditions";
import { pick } from "../common/look-up";
import type { Measure } from "../common/modifiers";
import { faceNeeded } from "../common/natural";
import type { Battle, Fighter } from "./character";
import { type Edition, skillBonus } from "./edition";
import type { Check, HabeltopProcedure, Purpose } from "./events";
import { statOf, termsFor } from "./stats";

const TARGET = 20;
const ADVANTAGE = 4;

export const UNOPPOSED: Term[] = [[TARGET, ""]];

/** A check before its die is thrown. */
export interface Test {
  readonly who: Fighter;
  readonly terms: Term[];
  readonly against: Term[];
}

export function passed({ die, terms, against }: Check): boolean {
  return die >= needed(terms, against);
}

export function needed(terms: Term[], against: Term[]): number {
  return faceNeeded(sum(against) - sum(terms));
}

export function opposedBy(opponent: Fighter, stat: Stat): Term[] {
  const lead = statOf(opponent, stat) - 10;
  return lead === 0
    ? UNOPPOSED
    : [
        [TARGET, ""],
        [lead, `${opponent.sheet.name}'s ${STAT_LABEL[stat]}`],
      ];
}

export function testOf(
  who: Fighter,
  stat: Stat,
  against: Term[] = UNOPPOSED,
  bonuses: Term[] = [],
  edge = 0,
  measure: Measure = "check",
): Test {
  const terms = termsFor(who, measure, [[statOf(who, stat), STAT_LABEL[stat]], ...bonuses]);
  if (edge) terms.push([edge * ADVANTAGE, edge > 0 ? "advantage" : "disadvantage"]);
  return { who, terms, against };
}

interface Naming {
  readonly name?: string;
  readonly owner?: Fighter;
  readonly aliases?: string[];
}

export function* makeCheck(
  { who, terms, against }: Test,
  purpose: Purpose,
  label: string,
  { name = "roll", owner = who, aliases }: Naming = {},
): HabeltopProcedure<Check> {
  const die = yield* roll({
    ask: "roll",
    name,
    label,
    owner,
    answerer: who,
    aliases,
    dice: D20,
    needs: needed(terms, against),
  });
  const check = { die, terms, against };
  yield { type: "checked", who: who.id, purpose, check };
  return check;
}

export function* namedSkills(
  edition: Edition,
  fight: Battle,
  who: Fighter,
  typed: string[] = [],
): HabeltopProcedure<Term[]> {
  const known = Object.keys(who.sheet.skills).map((name) => ({ name }));
  const names = new Set<string>();
  for (const word of typed) names.add((yield* pick(who, known, word, "skill")).name);
  return [...names].map((name) => [skillBonus(edition, fight, who.sheet, name), name]);
}

/** Says whether help was waiting, and uses it up. */
export function* spendHelp(who: Fighter): HabeltopProcedure<boolean> {
  const helped = has(who, "assisted");
  if (helped) yield cleared(who, "assisted");
  return helped;
}
