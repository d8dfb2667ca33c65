import type { Event } from "../../engine/events";
import type { Combatant, Fight } from "../../engine/fight";
import type { HouseRule } from "../../engine/house-rules";
import type { Procedure, Refusal } from "../../engine/procedure";
import type { Character, Sheet, Stat } from "../../engine/sheet";
import type { Shelf, System } from "../../engine/system";
import type { Term } from "../../engine/terms";
import type { Purse } from "../sheets/purses";

/** The points at which the procedures that every game shares hand over to one game's rules. */
export interface Referee<C extends Combatant, E extends Event> {
  /** The whole game, for the commands that abilities and cues keep. */
  system(): System;
  readonly characters: Shelf<Character<C["sheet"]>>;
  readonly houseRules: readonly HouseRule[];
  readonly conditions: Readonly<Record<string, string>>;
  /** The rolls and choices that can follow from damage, and from a turn starting. */
  readonly damageAsks: readonly string[];
  readonly turnAsks: readonly string[];
  /** Those that can follow from `set` changing health or side. */
  readonly setAsks: readonly string[];
  /** Those of its conditions that help their bearer. */
  readonly boons: readonly string[];
  /** Other names for its conditions. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /** Conditions that `end` clears even without a timer. */
  readonly endWithFight: readonly string[];
  /** What is counted on the sheet rather than carried as an item. */
  readonly purses: readonly Purse<Partial<Sheet>>[];
  /** Whether one who changes sides needs a new place in the order. */
  readonly ranksBySide?: boolean;
  /** Gives these their places in the turn order. */
  place(fight: Fight<C>, newcomers: C[]): Procedure<E>;
  /** Why one action cannot be spent, and the spending of it. */
  cannotSpend(fight: Fight<C>, who: C): Refusal | undefined;
  spend(fight: Fight<C>, who: C): Procedure<E>;
  /** The events that count actions, and the rules that limit them. A kept command is free of both. */
  readonly costs: readonly string[];
  /** How far one can still move, and then act. */
  reach(fight: Fight<C>, who: C): number;
  /** Whether the GM may swap these two in the order. */
  mayTradePlaces?(one: C, other: C): boolean;
  /** Why one who is up has no turn. */
  sitsOut?(combatant: C): string | undefined;
  beginTurn?(fight: Fight<C>, combatant: C): Procedure<E>;
  /** Deals damage, with all that follows from it. */
  suffer(fight: Fight<C>, who: C, terms: Term[], by?: C): Procedure<E>;
  /** Holds a sheet that the GM has changed to the rules for growing. */
  afterEdit?(who: C, former: C["sheet"]): Procedure<E>;
  /** Kills one who is alive, where that is somebody's decision; and what it can ask. */
  slay?(fight: Fight<C>, who: C, by?: C): Procedure<E>;
  readonly slayAsks?: readonly string[];
  beforeEnd?(fight: Fight<C>): Procedure<E>;
  armor?(combatant: C): number;
  readonly saveNeedsNumber?: boolean;
  /** A roll against a blast. */
  save(fight: Fight<C>, who: C, stat: Stat, against: number | undefined): Procedure<E, boolean>;
}
