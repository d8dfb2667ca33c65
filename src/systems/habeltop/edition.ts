import { type HouseRule, settingOf } from "../../engine/house-rules";
import type { Stat } from "../../engine/sheet";
import type { Term } from "../../engine/terms";
import { ownHealth } from "../common/sheet-rows";
import type { Battle, HabeltopSheet } from "./character";
import { scoresOf } from "./stats";

/** Everything in which the published text and the draft differ. */
export interface Edition {
  readonly id: string;
  readonly title: string;
  readonly healthPerCon: number;
  readonly skillLevels: boolean;
  readonly finesse: boolean;
  readonly morale: boolean;
}

export const PUBLISHED: Edition = {
  id: "habeltop",
  title: "Habeltop",
  healthPerCon: 1,
  skillLevels: false,
  finesse: false,
  morale: false,
};
export const DRAFT: Edition = {
  id: "habeltop-draft",
  title: "Habeltop (draft)",
  healthPerCon: 2,
  skillLevels: true,
  finesse: true,
  morale: true,
};

const SKILL_BONUS: HouseRule<number> = {
  name: "skill-bonus",
  summary: "What each skill adds to a check",
  values: [2, 1],
};
export const REVIVE_STAT: HouseRule<Stat> = {
  name: "revive-stat",
  summary: "The stat checked to revive",
  values: ["int", "str", "dex", "con", "wis", "cha"],
};
export const REVIVE_HEALTH: HouseRule<number> = {
  name: "revive-health",
  summary: "The health that a revive restores",
  values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
};

export function houseRulesOf(edition: Edition): HouseRule[] {
  return [...(edition.skillLevels ? [] : [SKILL_BONUS]), REVIVE_STAT, REVIVE_HEALTH];
}

export function healthTerms({ healthPerCon }: Edition, sheet: HabeltopSheet): Term[] {
  return (
    ownHealth(sheet) ?? [
      [scoresOf(sheet).stats.con * healthPerCon, healthPerCon > 1 ? "from CON twice" : "CON"],
      [sheet.level, "level"],
    ]
  );
}

/** Undefined where each skill adds its own level. */
export function skillWorth(edition: Edition, fight: Battle): number | undefined {
  return edition.skillLevels ? undefined : settingOf(SKILL_BONUS, fight);
}

export function skillBonus(edition: Edition, fight: Battle, sheet: HabeltopSheet, skill: string): number {
  return skillWorth(edition, fight) ?? sheet.skills[skill] ?? 0;
}
