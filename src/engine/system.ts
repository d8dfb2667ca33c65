import type { CommonEvent, Event, GameEvent } from "./events";
import type { Combatant, Fight } from "./fight";
import type { HouseRule } from "./house-rules";
import type { Option, Procedure } from "./procedure";
import type { Character, Condition, Stats } from "./sheet";
import type { Tactics } from "./tactics";
import type { Card, Line, SheetRow, Span } from "./text";
import type { Command, Verb } from "./verb";

/** How a game shows itself, as plain data. */
export interface Presentation<C extends Combatant, E extends Event> {
  /** The heading that this combatant stands under in the turn order. */
  band(combatant: C): string;
  /** `forPlayers` is for one of their own side, whose sheet they do not have beside the row. */
  badges(fight: Fight<C>, combatant: C, forPlayers?: boolean): Span[];
  /** Health comes first. `forPlayers`, it has no total that was rolled, which could hold a secret ruling. */
  sheet(fight: Fight<C>, combatant: C, forPlayers?: boolean): SheetRow[];
  /** Effective stats, and the game's own fields for `--json`. */
  facts(fight: Fight<C>, combatant: C): { stats: Stats } & Record<string, unknown>;
  /** One of the game's own events in words, given the fight just before it. */
  narrate(event: E, fight: Fight<C>): Line;
  /** The arithmetic alone, if this event does no more than settle whether an attack lands. */
  working(event: E, fight: Fight<C>): Line | undefined;
  /** Whose attack one of a step's events belongs to, where that may not be the last that was made. */
  attackerOf?(events: readonly E[], index: number): string | undefined;
  /** An event for the story, with no arithmetic, if it is worth telling and anyone could see it. `whole` says that all before it in the step was seen. */
  recount(event: E, fight: Fight<C>, name: string, whole: boolean): string | undefined;
  /** How an attack with that lands, as in "shot", and whether its name is worth saying. */
  landing(attacker: C, weapon: string): { readonly verb: string; readonly named?: boolean };
  /** How a target got out of one, if this event says, as in "dodged". */
  escape(event: E): string | undefined;
  /** Seconds of game time since the fight began. */
  clock(fight: Fight<C>): number;
  /** The conditions that the rules know, and what each does. */
  readonly conditions: Readonly<Record<string, string>>;
  /** Those that anyone can see on an enemy. */
  readonly visible: readonly string[];
  /** A condition's name, with whatever the game keeps on it. */
  nameOf(condition: Condition): string;
  /** Further columns of the recap: each counts one type of event. */
  readonly tallies: Readonly<Record<string, E["type"]>>;
}

/** One kind of thing in the library and in sheet files, such as characters. */
export interface Shelf<Entry extends { readonly name: string } = { readonly name: string }> {
  /** Checks an entry as people write it, and gives it in its one stored form. */
  read(entry: unknown): Entry;
  /** Gives an entry with `field=value` changes made. */
  edit(entry: object, fields: Readonly<Record<string, string>>): Entry;
  /** What in an entry from a file may not do what its writer meant. Each ends ready for the entry's name. */
  doubts?(entry: Entry): string[];
  /** The entry's JSON Schema. */
  form(): Form;
  readonly starters: () => readonly unknown[];
  /** An entry at a glance, for one that is no combatant. */
  card?(entry: Entry): Card;
  /** The words that one field of an entry in one of its lists can have, where that depends on the rest. */
  offers?(entry: Entry, list: string, index: number, field: string): readonly Option[] | undefined;
}

/** The part of JSON Schema that sheets use. */
export interface Form {
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Form>>;
  readonly additionalProperties?: Form | boolean;
  readonly items?: Form;
  readonly anyOf?: readonly Form[];
  /** What `+=` counts from when the field is left out. */
  readonly implied?: number;
  /** Other names for the field, and for its values. */
  readonly aliases?: readonly string[];
  /** Accepted too, but not worth a place in the docs. */
  readonly rarerAliases?: readonly string[];
  readonly synonyms?: Readonly<Record<string, string>>;
  /** For what people expect to be a field and is not, what to write instead. */
  readonly instead?: Readonly<Record<string, string>>;
  /** The field that takes it when it is written as dice. */
  readonly rolled?: string;
  /** Its entries are commands, whose commas part nothing. */
  readonly commands?: boolean;
  /** Accepted as a short way to write something else, and never stored. */
  readonly writeOnly?: boolean;
}

/** The verbs that keys and the simulator use directly. */
export type StandardVerbs<V> = Readonly<
  Record<
    | "start"
    | "next"
    | "end"
    | "attack"
    | "damage"
    | "heal"
    | "add"
    | "load"
    | "party"
    | "create"
    | "set"
    | "loot"
    | "use"
    | "move"
    | "when"
    | "cancel"
    | "split",
    V
  >
>;

export interface GroupAction<C extends Combatant, E extends Event> {
  readonly verb: Verb<C, E>;
  readonly command: Command;
  /** The command's, with combatants for ids. */
  readonly args: Readonly<Record<string, unknown>>;
  /** It comes of an ability or a cue, and takes neither a turn nor an action. */
  readonly free: boolean;
}

/** A whole game: its rules, and how it is played. */
export interface System<C extends Combatant = Combatant, E extends Event = GameEvent> {
  readonly id: string;
  readonly title: string;
  readonly houseRules: readonly HouseRule[];
  /** The type of every event that its saves can hold. */
  readonly events: ReadonlySet<string>;
  /** Conditions that do not outlast a fight, even without a timer. */
  readonly endWithFight: readonly string[];
  readonly presentation: Presentation<C, E>;
  newLedger(): C["ledger"];
  maxHealth(sheet: C["sheet"]): number;
  /** Puts right a sheet in which changes from two places were added up, where its fields depend on each other. */
  reconcile?(merged: C["sheet"], sides: Readonly<Record<"base" | "ours" | "theirs", C["sheet"]>>): C["sheet"];
  /** Sees every event, after the common reducer has. */
  evolve(fight: Fight<C>, event: E | CommonEvent): void;
  /** Follows a procedure with the cues that its wounds bring on. */
  withCues(fight: Fight<C>, procedure: Procedure<E>): Procedure<E>;
  /** Has each of a group do a thing once. */
  asGroup(fight: Fight<C>, action: GroupAction<C, E>): Procedure<E>;
  readonly verbs: readonly Verb<C, E>[];
  readonly standard: StandardVerbs<Verb<C, E>>;
  readonly shelves: { readonly characters: Shelf<Character<C["sheet"]>> } & Readonly<Record<string, Shelf>>;
  readonly tactics: Tactics<C, E>;
  /** The script that sets up `fray demo`. */
  readonly demo: { readonly name: string; readonly script: string };
}

/** Past this point nothing knows a game's own types. */
export function forAnyGame<C extends Combatant, E extends Event>(system: System<C, E>): System {
  return system as unknown as System;
}
