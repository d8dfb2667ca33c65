export const STATS = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const SIDES = ["party", "ally", "enemy", "hazard"] as const;

export const STAT_LABEL: Readonly<Record<Stat, string>> = {
  str: "STR",
  dex: "DEX",
  con: "CON",
  int: "INT",
  wis: "WIS",
  cha: "CHA",
};

export const STAT_NAMES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
} as const;

export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Record<Stat, number>>;
export type Side = (typeof SIDES)[number];
/** How someone is out of the fight: dead, or a way of the game's own from which they can return. */
export type Fate = "dead" | (string & {});
export type Status = "up" | "downed" | "away" | Fate;
export type CombatantId = string;

export interface Item {
  readonly name: string;
  readonly count?: number;
  /** The command that using one up carries out. */
  readonly do?: string;
}

export interface Ability {
  readonly name: string;
  readonly notes?: string;
  readonly do?: string;
  /** In one fight. With `recharge` and no number, it is one. */
  readonly uses?: number;
  /** The least that a d6 must show, as the turn begins, to win a use back. */
  readonly recharge?: number;
  readonly free?: boolean;
}

/** An entry of the library that a kept command will need, as it was when that command was written. */
export interface Stocked {
  readonly shelf: string;
  readonly entry: { readonly name: string };
}

/** What every game writes on a sheet. Sheets are replaced, never changed, so copies of a fight can share them. */
export interface Sheet {
  readonly name: string;
  readonly side: Side;
  readonly level: number;
  readonly stats: Stats;
  readonly items: readonly Item[];
  /** The name that the players see. */
  readonly alias?: string;
  readonly role?: string;
  readonly hp?: number;
  /** The dice that give `hp` to each one who joins without it. */
  readonly hpRoll?: string;
  /** In a turn, where that is not the game's usual number. */
  readonly actions?: number;
  readonly abilities?: readonly Ability[];
  readonly cues?: readonly string[];
  readonly money?: number;
  readonly notes?: string;
}

/** A sheet as files and the library hold it: with the state its bearer is in, and how many there are. */
export type Character<S extends Sheet = Sheet> = S & {
  readonly count?: number;
  readonly countRoll?: string;
  readonly health?: number;
  readonly temp?: number;
  readonly status?: Status;
  readonly conditions?: readonly Condition[];
  readonly hidden?: boolean;
  readonly surprised?: boolean;
};

/** What a total is of. `defence` is whatever keeps an attack off, `checks` every other d20, and `extra` the damage of a hit. */
export type Measure = Stat | "attack" | "defence" | "checks" | "extra" | "speed";

/** What the GM has ruled that a condition does. */
export interface Effects extends Readonly<Partial<Record<Measure, number>>> {
  /** Dice, for the start of each of the bearer's turns. */
  readonly damage?: string;
  readonly heal?: string;
  readonly skip?: boolean;
  /** The players may know of it. */
  readonly public?: boolean;
}

/** A game may keep more on one, which goes wherever it does. */
export interface Condition extends Effects {
  readonly name: string;
  /** The bearer's own; or with `until`, that one's. */
  readonly turns?: number;
  /** Whether the bearer's present turn counts against `turns`: only turns that start later do. */
  readonly running?: boolean;
  readonly until?: CombatantId;
  /** It came with the sheet, so a copy has it too. */
  readonly innate?: boolean;
}

export function statsBy(scoreOf: (stat: Stat) => number): Stats {
  return Object.fromEntries(STATS.map((stat) => [stat, scoreOf(stat)])) as Record<Stat, number>;
}
