import type { Combatant, Fight } from "../../engine/fight";
import type { Item, Sheet, Stat } from "../../engine/sheet";

export const WEAPON_TYPES = [
  "unarmed",
  "small-melee",
  "medium-melee",
  "large-melee",
  "thrown",
  "basic-ranged",
  "heavy-ranged",
  "rapidfire",
] as const;

export type WeaponType = (typeof WEAPON_TYPES)[number];

export interface Gear extends Item {
  readonly pocket?: boolean;
  readonly natural?: boolean;
  readonly armor?: number;
  readonly weapon?: WeaponType;
  readonly damage?: string;
  readonly range?: number;
  readonly reload?: number;
  readonly ammo?: string;
  readonly loaded?: boolean;
  readonly finesse?: boolean;
  readonly skills?: readonly string[];
}

export interface Injury {
  readonly stat: Stat;
  readonly note?: string;
}

export interface HabeltopSheet extends Sheet {
  readonly items: readonly Gear[];
  /** Each skill's level, which only the draft edition reads. */
  readonly skills: Readonly<Record<string, number>>;
  readonly injuries: readonly Injury[];
  readonly scars: readonly string[];
}

export interface Role {
  readonly name: string;
  readonly skills: readonly string[];
  readonly items: readonly Gear[];
  readonly money?: number;
  readonly notes?: string;
}

export interface Turn {
  /** How many actions have been taken. */
  acted: number;
  moved: number;
}

export type Fighter = Combatant<HabeltopSheet, Turn>;
export type Battle = Fight<Fighter>;
