import type { Event, LoggedEvent } from "./events";
import type { Combatant, Fight } from "./fight";
import type { Choice } from "./procedure";

/** Tactics look this many friends or foes over, however many there are. */
export const IN_SIGHT = 6;

/** A command that tactics would give, with combatants where a command has their ids. */
export interface Intent {
  readonly verb: string;
  readonly args: Readonly<Record<string, unknown>>;
}

/** An intent, and what it is worth in damage to a foe. */
export interface Prospect {
  readonly intent: Intent;
  readonly worth: number;
}

/** A fight as tactics see it. Nothing here costs more in a crowd. */
export interface TacticalView<C extends Combatant = Combatant> {
  readonly fight: Fight<C>;
  /** All that has happened, from the start of the present turn at least. */
  readonly events: readonly LoggedEvent[];
  /** Those who are up, and foes only if they have shown themselves or no others are left. One's friends include oneself. */
  foesOf(who: C): readonly C[];
  friendsOf(who: C): readonly C[];
  /** The downed of one's own side. */
  fallenOf(who: C): readonly C[];
  /** Whom to go for next. */
  targetFor(who: C): C;
  /** What a point of one's own side's health is worth in the other's. */
  priceOfHealth(who: C): number;
  /** Does `work` once for all pairs with these sheets and conditions, at this distance. It must rest on nothing else. */
  recall<T>(one: C, other: C, work: () => T): T;
}

export interface Tactics<C extends Combatant, E extends Event> {
  /** In one line, for the forecast's page. */
  readonly assumes: string;
  /** What the one whose turn it is does next, while a foe is up. Undefined passes the turn on. */
  next(field: TacticalView<C>, actor: C): Intent | undefined;
  /** For a choice that takes thought. */
  weigh(field: TacticalView<C>, choice: Choice): string | undefined;
  /** How any other is made, by its name. Failing that it is its fallback, or made at random. */
  readonly choices: Readonly<Record<string, string>>;
  /** Further columns of the forecast: the chance of an event, and the average of something left. */
  readonly risks: Readonly<Record<string, E["type"]>>;
  readonly supplies: Readonly<Record<string, (combatant: C) => number | undefined>>;
}

export function better(one: Prospect | undefined, other: Prospect | undefined): Prospect | undefined {
  return one && (!other || one.worth >= other.worth) ? one : other;
}
