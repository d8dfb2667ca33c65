import querystring from "node:querystring";
import { D20, type Dice, d } from "./dice";
import { sum, type Term } from "./terms";

/** All that a d20 roll rests on, so that the GM can change it while it is being asked for. */
export interface Test {
  /** Such as "treat int": the skills last used for one kind of roll are offered again. */
  readonly kind: string;
  readonly terms: readonly Term[];
  readonly against?: number;
  /** A 1 always fails, and a 20 always succeeds. */
  readonly naturals: boolean;
  /** 1 for advantage and -1 for disadvantage. */
  readonly edge: number;
  /** What advantage adds. Without it, it is the better of two dice. */
  readonly edgeWorth?: number;
  /** The roller's, with what each adds unless `skillWorth` says. One counts when a term has its name. */
  readonly skills: Readonly<Record<string, number>>;
  readonly skillWorth?: number;
  /** Its key stops here even when the dice are automatic, as the skills are the whole question. */
  readonly pause?: boolean;
}

export interface Tweak {
  readonly edge?: number;
  readonly bonus?: number;
  readonly skills?: Readonly<Record<string, boolean>>;
}

export interface Tuned {
  readonly terms: Term[];
  readonly edge: number;
  readonly dice: Dice;
  readonly needs: number | undefined;
}

const UNTWEAKED: Tweak = {};
const EDGES = ["dis", "flat", "adv"];
const TWO_DICE = [d(20, 2, -1), D20, d(20, 2, 1)];

/** The least that a d20 must show to make up `shortfall`, where a 1 always fails and a 20 always succeeds. */
export function faceNeeded(shortfall: number): number {
  return Math.min(20, Math.max(2, shortfall));
}

export function counts({ terms }: Pick<Test, "terms">, skill: string): boolean {
  return terms.some(([, label]) => label === skill);
}

export function tuned(test: Test, { edge = test.edge, bonus, skills }: Tweak = UNTWEAKED): Tuned {
  const { against, edgeWorth } = test;
  const terms = skills ? test.terms.filter(([, label]) => skills[label] !== false) : test.terms.slice();
  for (const skill in skills) {
    if (skills[skill] && Object.hasOwn(test.skills, skill) && !counts(test, skill))
      terms.push([test.skillWorth ?? test.skills[skill] ?? 0, skill]);
  }
  if (bonus) terms.push([bonus, "bonus"]);
  if (edge && edgeWorth) terms.push([edge * edgeWorth, edge > 0 ? "advantage" : "disadvantage"]);
  const shortfall = against === undefined ? undefined : against - sum(terms);
  const needs = shortfall !== undefined && test.naturals ? faceNeeded(shortfall) : shortfall;
  return { terms, edge, dice: (!edgeWorth && TWO_DICE[edge + 1]) || D20, needs };
}

/** A tweak is saved after the die, in the roll's own answer: `12 adv bonus:2 with:medicine`. */
export function withTweak(die: number, { edge, bonus, skills = {} }: Tweak): number | string {
  const words = [
    ...(edge === undefined ? [] : [EDGES[edge + 1]]),
    ...(bonus ? [`bonus:${bonus}`] : []),
    ...Object.entries(skills).map(([skill, on]) => `${on ? "with" : "without"}:${querystring.escape(skill)}`),
  ];
  return words.length > 0 ? [die, ...words].join(" ") : die;
}

export function splitTweak(answer: string): [die: string, tweak: Tweak] {
  const [, die = answer, rest = ""] =
    /^(\d+)((?: (?:adv|dis|flat|bonus:-?\d{1,3}|with(?:out)?:\S+))+)$/.exec(answer) ?? [];
  const words = rest.split(" ").map((word) => word.split(":"));
  const edge = Math.max(...words.map(([word = ""]) => EDGES.indexOf(word)));
  const skills = words.flatMap(([word, skill = ""]) =>
    word?.startsWith("with") ? [[querystring.unescape(skill), word === "with"]] : [],
  );
  const bonus = Number(words.find(([word]) => word === "bonus")?.[1] ?? 0);
  return [die, { edge: edge < 0 ? undefined : edge - 1, bonus, skills: Object.fromEntries(skills) }];
}

/** As `chanceOf` for one d20 and a face from 1 to 20, cheaply enough for the simulator. */
export function chanceOnD20(least: number): number {
  return (21 - least) / 20;
}
