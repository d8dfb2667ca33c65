import { Problem } from "./problem";
import type { CombatantId, Condition, Fate, Item, Sheet, Status, Stocked } from "./sheet";

export type Phase = "setup" | "fight" | "ended";
/** When a cue falls due, and its command. */
export interface Trigger {
  readonly on: "round" | "every round" | "turn" | "bloodied" | "down";
  readonly round?: number;
  /** Whose turn or health, as it was typed. */
  readonly subject?: string;
  readonly command: string;
}

/** Whom each word of a kept command stands for, such as `@self`, so that renaming them changes nothing. */
export type Nicknames = Readonly<Record<string, readonly CombatantId[]>>;

export interface Cue extends Trigger {
  readonly number: number;
  readonly names: Nicknames;
  readonly stock: readonly Stocked[];
  /** For one that stands on a sheet: whose, and its line there. It waits again after each fight. */
  readonly bearer?: CombatantId;
  readonly line?: string;
  readonly done?: boolean;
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
  /** Lost before health is. */
  temp: number;
  /** What health was, while a lowered maximum makes one who is wounded look whole. */
  healthBeforeCap: number | null;
  fate: Fate | null;
  away: boolean;
  hidden: boolean;
  /** What the players call them, from when they meet. */
  knownAs: string | null;
  surprised: boolean;
  conditions: readonly Condition[];
  /** Feet along the line, once anyone is placed. */
  at: number;
  /** The uses of each ability that are gone. */
  spent: Readonly<Record<string, number>>;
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
  /** Those of a group who take their turn along with that one. */
  sharing: readonly CombatantId[];
  /** In turn order. */
  combatants: C[];
  joined: number;
  /** So that a turn costs no more in a crowd: how many at the head of the order need no turn this round… */
  passed: number;
  /** …who may bear a condition that waits on someone's turn, and whose ledger has something that ends with this one. */
  awaiting: readonly CombatantId[];
  stirred: readonly CombatantId[];
  /** For each folded name: the highest number given to it, so that none is used twice, and how many have borne it. */
  numbered: ReadonlyMap<string, { readonly highest: number; readonly bearers: number }>;
  /** How many of each kind the players have met. */
  met: ReadonlyMap<string, number>;
  /** Those who were taken out while hidden, and so stay secret. */
  removedHidden: readonly CombatantId[];
  /** Until someone is, distance is ignored. */
  placed: boolean;
  /** The lowest and the highest place that the GM has given anyone. */
  ground: readonly [number, number];
  /** Each label's effects, for next time, with the last used first. */
  rulings: readonly Condition[];
  cues: readonly Cue[];
  cuesSet: number;
  stock: readonly Stocked[];
  /** What lies on the ground, for whoever wins. */
  dropped: readonly Item[];
  houseRules: HouseRules;
  /** This is where a party lives between its encounters, and no fight is ever on. */
  readonly camp: boolean;
}

export function emptyFight(houseRules: HouseRules, camp = false): Fight {
  return {
    phase: "setup",
    round: 0,
    turn: null,
    sharing: [],
    combatants: [],
    joined: 0,
    passed: 0,
    awaiting: [],
    stirred: [],
    numbered: new Map(),
    met: new Map(),
    removedHidden: [],
    placed: false,
    ground: [0, 0],
    rulings: [],
    cues: [],
    cuesSet: 0,
    stock: [],
    dropped: [],
    houseRules,
    camp,
  };
}

const CROWD = 24;
const indexes = new WeakMap<readonly Combatant[], Map<CombatantId, Combatant>>();

export function find<C extends Combatant>({ combatants }: Fight<C>, id: CombatantId | null | undefined): C | undefined {
  if (!id) return;
  if (combatants.length <= CROWD) {
    for (const combatant of combatants) if (combatant.id === id) return combatant;
    return;
  }
  // The list is replaced when someone is removed, so an index of the same size is whole.
  let index = indexes.get(combatants);
  if (index?.size !== combatants.length) {
    index = new Map(combatants.map((one) => [one.id, one]));
    indexes.set(combatants, index);
  }
  return index.get(id) as C | undefined;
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

/** Not of the party's side. A hazard is the GM's too, though it fights for nobody. */
export function isEnemy({ sheet: { side } }: { readonly sheet: Pick<Sheet, "side"> }): boolean {
  return side === "enemy" || side === "hazard";
}

/** It is their turn, alone or with their group. */
export function hasTurn({ turn, sharing }: Fight, id: CombatantId): boolean {
  return turn === id || (sharing.length > 0 && sharing.includes(id));
}

export function allActing<C extends Combatant>(fight: Fight<C>): C[] {
  return [fight.turn, ...fight.sharing].flatMap((id) => find(fight, id) ?? []);
}

export function isHazard(combatant: Combatant): boolean {
  return combatant.sheet.side === "hazard";
}

/** Up, and one who takes turns. */
export function isFighting(combatant: Combatant): boolean {
  return isUp(combatant) && !isHazard(combatant);
}

/** The GM has ruled that they lose their turns. */
export function isHelpless({ conditions }: Combatant): boolean {
  return conditions.some(({ skip }) => skip);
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
  if (!fight.combatants.some(isEnemyUp)) return "enemies";
}

/** Who is up next, as things stand. */
export function onDeck<C extends Combatant>(fight: Fight<C>): C | undefined {
  const up = fight.phase === "fight" ? fight.combatants.filter(isFighting) : [];
  const able = up.filter((one) => !isHelpless(one));
  return able.find((one) => !one.hadTurn && !one.surprised) ?? able[0] ?? up[0];
}

/** At half health or less. */
export function isBloodied({ health, maxHealth }: Pick<Combatant, "health" | "maxHealth">): boolean {
  return health * 2 <= maxHealth;
}

export function isEnemyUp(who: Combatant): boolean {
  return isEnemy(who) && isFighting(who);
}

/** For sorting. */
export function byJoining(one: Combatant, other: Combatant): number {
  return one.number - other.number;
}

export function isWounded({ health, maxHealth, healthBeforeCap }: Combatant): boolean {
  return health < maxHealth || healthBeforeCap !== null;
}

export function spentOf({ spent }: Combatant, ability: string): number {
  return Object.hasOwn(spent, ability) ? (spent[ability] ?? 0) : 0;
}

/** Undefined while nobody is placed. */
export function feetBetween({ placed }: Fight, one: Combatant, other: Combatant): number | undefined {
  return placed ? Math.abs(one.at - other.at) : undefined;
}

/** Whose turn is due in this round, be it taken or skipped. */
export function nextInOrder<C extends Combatant>({ combatants, passed }: Fight<C>): C | undefined {
  for (let place = passed; place < combatants.length; place++) {
    const who = combatants[place] as C;
    if (!who.hadTurn && !isHazard(who)) return who;
  }
}

/** A hazard with no hp has no health worth showing. */
export function isBodiless(who: Combatant): boolean {
  return isHazard(who) && !who.sheet.hp;
}
