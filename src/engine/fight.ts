import { Problem } from "./problem";

export const STATS = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const SIDES = ["party", "ally", "enemy"] as const;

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
export type Phase = "setup" | "fight" | "ended";
export type CombatantId = string;

export interface Item {
  readonly name: string;
  readonly count?: number;
}

/** What every game writes on a sheet. Sheets are replaced, never changed, so copies of a fight can share them. */
export interface Sheet {
  readonly name: string;
  readonly side: Side;
  readonly level: number;
  readonly stats: Stats;
  readonly items: readonly Item[];
  readonly role?: string;
  readonly hp?: number;
  readonly money?: number;
  readonly notes?: string;
}

/** A sheet as files and the library hold it: with the state its bearer is in, and how many there are. */
export type Character<S extends Sheet = Sheet> = S & {
  readonly count?: number;
  readonly health?: number;
  readonly status?: Status;
  readonly conditions?: readonly Condition[];
  readonly hidden?: boolean;
  readonly surprised?: boolean;
};

/** A game may keep more on one, which goes wherever it does. */
export interface Condition {
  readonly name: string;
  /** The bearer's own; or with `until`, that one's. */
  readonly turns?: number;
  /** Whether the bearer's present turn counts against `turns`: only turns that start later do. */
  readonly running?: boolean;
  readonly until?: CombatantId;
  /** It came with the sheet, so a copy has it too. */
  readonly innate?: boolean;
}

export interface Combatant<S extends Sheet = Sheet, T = unknown> {
  readonly id: CombatantId;
  /** Order of joining, from 0. It gives the letter. */
  readonly number: number;
  /** Shared by copies that were added together. */
  readonly batch: CombatantId;
  /** Who they are in every encounter, whatever their name: the id under which they were first made. */
  member: CombatantId;
  sheet: S;
  health: number;
  maxHealth: number;
  /** What health was, while a lowered maximum makes one who is wounded look whole. */
  healthBeforeCap: number | null;
  fate: Fate | null;
  away: boolean;
  hidden: boolean;
  /** What the players call them, from when they meet. */
  knownAs: string | null;
  surprised: boolean;
  conditions: readonly Condition[];
  /** The turn order is by rank, which the game gives, and then by seat. */
  rank: number | null;
  seat: number;
  hadTurn: boolean;
  /** The game's own bookkeeping, such as actions left: flat, with any nested value replaced rather than changed. */
  ledger: T;
}

/** As they are stored. A game reads one through its `HouseRule`. */
export type HouseRules = Readonly<Record<string, string>>;

/** Only the reducer changes a fight. It does so in place, as copying at each event costs many times more. */
export interface Fight<C extends Combatant = Combatant> {
  phase: Phase;
  round: number;
  turn: CombatantId | null;
  /** In turn order. */
  combatants: C[];
  joined: number;
  /** For each folded name: the highest number given to it, so that none is used twice, and how many have borne it. */
  numbered: ReadonlyMap<string, { readonly highest: number; readonly bearers: number }>;
  /** How many of each kind the players have met. */
  met: ReadonlyMap<string, number>;
  /** Those who were taken out while hidden, and so stay secret. */
  removedHidden: readonly CombatantId[];
  /** What lies on the ground, for whoever wins. */
  dropped: readonly Item[];
  houseRules: HouseRules;
  /** This is where a party lives between its encounters, and no fight is ever on. */
  readonly camp: boolean;
}

export function statsBy(scoreOf: (stat: Stat) => number): Stats {
  return Object.fromEntries(STATS.map((stat) => [stat, scoreOf(stat)])) as Record<Stat, number>;
}

export function emptyFight(houseRules: HouseRules, camp = false): Fight {
  return {
    phase: "setup",
    round: 0,
    turn: null,
    combatants: [],
    joined: 0,
    numbered: new Map(),
    met: new Map(),
    removedHidden: [],
    dropped: [],
    houseRules,
    camp,
  };
}

export function copyOf(fight: Fight): Fight {
  return { ...fight, combatants: fight.combatants.map((one) => ({ ...one, ledger: { ...(one.ledger as object) } })) };
}

export function find<C extends Combatant>(fight: Fight<C>, id: CombatantId | null | undefined): C | undefined {
  for (const combatant of fight.combatants) if (combatant.id === id) return combatant;
}

export function get<C extends Combatant>(fight: Fight<C>, id: CombatantId): C {
  const combatant = find(fight, id);
  if (!combatant) throw new Problem("It involves someone who is not in the encounter at that point.");
  return combatant;
}

export function statusOf(combatant: Combatant): Status {
  return combatant.fate ?? (combatant.away ? "away" : combatant.health > 0 ? "up" : "downed");
}

export function isUp(combatant: Combatant): boolean {
  return combatant.health > 0 && combatant.fate === null && !combatant.away;
}

/** Up or downed: still on the field. */
export function isPresent(combatant: Combatant): boolean {
  return combatant.fate === null && !combatant.away;
}

export function isEnemy(combatant: Combatant): boolean {
  return combatant.sheet.side === "enemy";
}

export function conditionOf(combatant: Combatant, name: string): Condition | undefined {
  for (const condition of combatant.conditions) if (condition.name === name) return condition;
}

export function has(combatant: Combatant, condition: string): boolean {
  return conditionOf(combatant, condition) !== undefined;
}

/** The side that has nobody up, if any. */
export function beatenSide(fight: Fight): "party" | "enemies" | undefined {
  if (!fight.combatants.some((one) => isUp(one) && !isEnemy(one))) return "party";
  if (!fight.combatants.some((one) => isUp(one) && isEnemy(one))) return "enemies";
}

/** Who is up next, as things stand. */
export function onDeck<C extends Combatant>(fight: Fight<C>): C | undefined {
  const up = fight.phase === "fight" ? fight.combatants.filter(isUp) : [];
  return up.find((one) => !one.hadTurn && !one.surprised) ?? up[0];
}

export function letterOf({ number }: Combatant): string | undefined {
  return number < 26 ? String.fromCharCode(65 + number) : undefined;
}

export function isWounded({ health, maxHealth, healthBeforeCap }: Combatant): boolean {
  return health < maxHealth || healthBeforeCap !== null;
}
