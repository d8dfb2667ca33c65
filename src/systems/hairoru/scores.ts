import { type Dice, d } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import { conditionOf } from "../../engine/fight";
import { memoize } from "../../engine/memoize";
import { STAT_LABEL, type Stat } from "../../engine/sheet";
import { nonZero, sum, type Term } from "../../engine/terms";
import { levelOf } from "../common/conditions";
import { type Pipeline, pipelineOf } from "../common/modifiers";
import { ownHealth } from "../common/sheet-rows";
import type { Fighter, HairoruSheet } from "./character";
import { EXP_A_LEVEL, earned } from "./milestones";

export const ARMOR: Record<
  HairoruSheet["armor"],
  { base: number; stat: Stat; feetPerDex: number; armorBreak: number }
> = {
  light: { base: 11, stat: "dex", feetPerDex: 15, armorBreak: 0 },
  medium: { base: 12, stat: "str", feetPerDex: 10, armorBreak: 3 },
  heavy: { base: 13, stat: "str", feetPerDex: 5, armorBreak: 5 },
  none: { base: 8, stat: "con", feetPerDex: 25, armorBreak: -3 },
};

const [D6, D8] = [d(6), d(8)];

export const termsFor: Pipeline = pipelineOf([
  { condition: "guard", measure: "defence", adds: (level) => level },
  { condition: "sunder", measure: "defence", adds: (level) => -level },
  { condition: "root", measure: "speed", adds: (_, soFar) => -soFar },
  { condition: "grabbed", measure: "speed", adds: (_, soFar) => -soFar },
  { condition: "haste", measure: "speed", adds: (level, soFar) => soFar * level },
]);

export function statOf(who: Fighter, stat: Stat): number {
  return who.sheet.stats[stat] + sum(termsFor(who, stat));
}

export function statTerm(who: Fighter, stat: Stat): Term {
  return [statOf(who, stat), STAT_LABEL[stat]];
}

export function healthTerms(sheet: HairoruSheet): Term[] {
  const { level, stats } = sheet;
  const own = ownHealth(sheet);
  if (own) return own;
  const terms = nonZero([level * 10, "from level"], [stats.con * 10, "from CON"]);
  return [...terms, ...nonZero([Math.max(0, 10 - sum(terms)), "minimum"])];
}

/** The level of a heavy or ultra effect on someone, or 0. */
export function effectLevel(who: Fighter, effect: string): number {
  return levelOf(conditionOf(who, effect));
}

function atLeastOne(who: Fighter, stat: Stat): Term {
  return statOf(who, stat) < 1 ? [1, `minimum ${STAT_LABEL[stat]}`] : statTerm(who, stat);
}

export function acTerms(who: Fighter): Term[] {
  const { base, stat } = ARMOR[who.sheet.armor];
  return termsFor(who, "defence", [[base, ""], atLeastOne(who, stat)]);
}

export function speedTerms(who: Fighter): Term[] {
  const { armor, speedBonus = earned(expOf(who.sheet), "speed") } = who.sheet;
  const [dex, label] = atLeastOne(who, "dex");
  const { feetPerDex } = ARMOR[armor];
  const terms = nonZero([feetPerDex * dex, `from ${label}`], [speedBonus, "bonus"]);
  return termsFor(who, "speed", [...terms, ...nonZero([Math.max(0, -sum(terms)), "minimum"])]);
}

export function armorBreak({ armor }: HairoruSheet): number {
  return ARMOR[armor].armorBreak;
}

export function expOf({ exp, level }: HairoruSheet): number {
  return exp ?? (level - 1) * EXP_A_LEVEL;
}

/** One set of Xtra dice. */
export const xtraOf: (sheet: HairoruSheet) => Dice = memoize((sheet) =>
  sheet.xtra ? parseDice(sheet.xtra) : d(6, 1 + earned(expOf(sheet), "xtra")),
);

export function hpDie({ style }: HairoruSheet): Dice {
  return style === "passive-special" ? D8 : D6;
}

export function fableLimit({ level }: Pick<HairoruSheet, "level">): number {
  return level > 5 ? 7 : 5;
}

export function fableBonus({ alignment, fable }: HairoruSheet): number {
  if (alignment === "anti-hero") return fable === 0 ? 5 : 0;
  return alignment === "henchman" ? 0 - fable : alignment === "sidekick" ? fable : 0;
}
