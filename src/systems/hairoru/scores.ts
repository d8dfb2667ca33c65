import { type Dice, d } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import { conditionOf, has, STAT_LABEL, type Stat } from "../../engine/fight";
import { nonZero, sum, type Term } from "../../engine/terms";
import { oncePer } from "../common/once-per";
import type { Fighter, HairoruSheet } from "./character";
import { EXP_A_LEVEL, earned } from "./milestones";

const ARMOR: Record<HairoruSheet["armor"], { base: number; stat: Stat; feetPerDex: number; armorBreak: number }> = {
  light: { base: 11, stat: "dex", feetPerDex: 15, armorBreak: 0 },
  medium: { base: 12, stat: "str", feetPerDex: 10, armorBreak: 3 },
  heavy: { base: 13, stat: "str", feetPerDex: 5, armorBreak: 5 },
  none: { base: 8, stat: "con", feetPerDex: 25, armorBreak: -3 },
};

export function statTerm({ sheet }: Fighter, stat: Stat): Term {
  return [sheet.stats[stat], STAT_LABEL[stat]];
}

export function healthTerms({ hp, level, stats }: HairoruSheet): Term[] {
  if (hp) return [[hp, "set on the sheet"]];
  const terms = nonZero([level * 10, "from level"], [stats.con * 10, "from CON"]);
  return [...terms, ...nonZero([Math.max(0, 10 - sum(terms)), "minimum"])];
}

/** The level of a heavy or ultra effect on someone, or 0. */
export function effectLevel(who: Fighter, effect: string): number {
  const condition = conditionOf(who, effect);
  return condition ? (condition.level ?? 1) : 0;
}

function atLeastOne(who: Fighter, stat: Stat): Term {
  return who.sheet.stats[stat] < 1 ? [1, `minimum ${STAT_LABEL[stat]}`] : statTerm(who, stat);
}

export function acTerms(who: Fighter): Term[] {
  const { base, stat } = ARMOR[who.sheet.armor];
  return nonZero(
    [base, ""],
    atLeastOne(who, stat),
    [effectLevel(who, "guard"), "guard"],
    [-effectLevel(who, "sunder"), "sunder"],
  );
}

export function speedTerms(who: Fighter): Term[] {
  const { armor, speedBonus = earned(expOf(who.sheet), "speed") } = who.sheet;
  const [dex, label] = atLeastOne(who, "dex");
  const { feetPerDex } = ARMOR[armor];
  const terms = nonZero([feetPerDex * dex, `from ${label}`], [speedBonus, "bonus"]);
  const held = ["root", "grabbed"].find((name) => has(who, name));
  if (held || sum(terms) < 0) return [...terms, [-sum(terms), held ?? "minimum"]];
  return [...terms, ...nonZero([sum(terms) * effectLevel(who, "haste"), "haste"])];
}

export function armorBreak({ armor }: HairoruSheet): number {
  return ARMOR[armor].armorBreak;
}

export function expOf({ exp, level }: HairoruSheet): number {
  return exp ?? (level - 1) * EXP_A_LEVEL;
}

/** One set of Xtra dice. */
export const xtraOf: (sheet: HairoruSheet) => Dice = oncePer((sheet) =>
  sheet.xtra ? parseDice(sheet.xtra) : d(6, 1 + earned(expOf(sheet), "xtra")),
);

export function hpDie({ style }: HairoruSheet): Dice {
  return d(style === "passive-special" ? 8 : 6);
}

export function fableLimit({ level }: Pick<HairoruSheet, "level">): number {
  return level > 5 ? 7 : 5;
}

export function fableBonus({ alignment, fable }: HairoruSheet): number {
  if (alignment === "anti-hero") return fable === 0 ? 5 : 0;
  return alignment === "henchman" ? 0 - fable : alignment === "sidekick" ? fable : 0;
}
