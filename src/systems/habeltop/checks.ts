import { counts, type Test as D20Test, faceNeeded, tuned } from "../../engine/d20";
import { has } from "../../engine/fight";
import { askD20, type Roll, thrownOn } from "../../engine/procedure";
import { type Measure, STAT_LABEL, STATS, type Stat } from "../../engine/sheet";
import { nonZero, sum, type Term } from "../../engine/terms";
import { FLAG } from "../../engine/verb";
import { BONUS } from "../common/actions";
import { cleared } from "../common/conditions";
import { pick } from "../common/look-up";
import type { Battle, Fighter } from "./character";
import { type Edition, skillBonus, skillWorth } from "./edition";
import type { Check, HabeltopProcedure, Purpose } from "./events";
import { statOf, termsFor } from "./stats";

const TARGET = 20;
/** An opponent with this stat is as hard to beat as none. */
const AVERAGE = 10;
const ADVANTAGE = 4;

export const UNOPPOSED: Term[] = [[TARGET, ""]];

/** For these the skills are the whole question. */
const DELIBERATE: readonly Purpose[] = ["check", "treat", "revive", "morale"];

export interface Setting {
  readonly edition: Edition;
  readonly fight: Battle;
}

export interface Circumstances {
  readonly against?: Term[];
  readonly bonuses?: Term[];
  readonly edge?: number;
  readonly measure?: Measure;
}

/** A check before its die is thrown. */
export interface Test {
  readonly who: Fighter;
  readonly purpose: Purpose;
  readonly opposition: Term[];
  readonly d20: D20Test;
}

export function passed({ die, terms, against }: Check): boolean {
  return die >= faceNeeded(sum(against) - sum(terms));
}

export function needed(test: Test): number {
  return tuned(test.d20).needs ?? 0;
}

export function opposedBy(opponent: Fighter, stat: Stat): Term[] {
  return [
    [TARGET - AVERAGE, ""],
    [statOf(opponent, stat), `${opponent.sheet.name}'s ${STAT_LABEL[stat]}`],
  ];
}

export function testOf(
  { edition, fight }: Setting,
  who: Fighter,
  purpose: Purpose,
  stat: Stat,
  { against = UNOPPOSED, bonuses = [], edge = 0, measure = "checks" }: Circumstances = {},
): Test {
  const d20 = {
    kind: `${purpose} ${stat}`,
    terms: termsFor(who, measure, [[statOf(who, stat), STAT_LABEL[stat]], ...bonuses]),
    against: sum(against),
    naturals: true,
    edge,
    edgeWorth: ADVANTAGE,
    skills: who.sheet.skills,
    skillWorth: skillWorth(edition, fight),
    pause: DELIBERATE.includes(purpose),
  };
  return { who, purpose, opposition: against, d20 };
}

type Naming = Partial<Pick<Roll, "name" | "owner" | "aliases" | "together">>;

export function* makeCheck(
  { who, purpose, opposition: against, d20 }: Test,
  label: string,
  { name = "roll", owner = who, aliases, together }: Naming = {},
): HabeltopProcedure<Check> {
  const { die, terms } = thrownOn(d20, yield askD20(d20, { name, label, owner, answerer: who, aliases, together }));
  const check = { die, terms, against };
  yield { type: "checked", who: who.id, purpose, check };
  return check;
}

export function isSkilled({ sheet }: Fighter, check: Check): boolean {
  return Object.keys(sheet.skills).some((skill) => counts(check, skill));
}

/** The skills and the bonus that a command names. In a group, each has whichever of the skills they know. */
export function* namedBonuses(
  { edition, fight }: Setting,
  who: Fighter,
  { skills = [], bonus = 0 }: { readonly skills?: readonly string[]; readonly bonus?: number },
  group: readonly Fighter[] = [who],
): HabeltopProcedure<Term[]> {
  if (skills.length === 0) return nonZero([bonus, "bonus"]);
  const known = [...new Set(group.flatMap(({ sheet }) => Object.keys(sheet.skills)))].map((name) => ({ name }));
  const names = new Set<string>();
  for (const word of skills) names.add((yield* pick(who, known, word, "skill")).name);
  const own = [...names].filter((name) => Object.hasOwn(who.sheet.skills, name));
  return [
    ...own.map((name): Term => [skillBonus(edition, fight, who.sheet, name), name]),
    ...nonZero([bonus, "bonus"]),
  ];
}

/** Says whether help was waiting, and uses it up. */
export function* spendHelp(who: Fighter): HabeltopProcedure<boolean> {
  const helped = has(who, "assisted");
  if (helped) yield cleared(who, "assisted");
  return helped;
}

export const CHECK_PARAMS = {
  skills: { kind: "words", named: true, optional: true, hint: "A,B" },
  bonus: BONUS,
  adv: FLAG,
  dis: FLAG,
} as const;
export const STAT = { kind: "word", hint: "STAT", oneOf: STATS, ask: "which stat?" } as const;
