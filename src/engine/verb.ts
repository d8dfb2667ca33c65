import type { Dice } from "./dice";
import type { Event, GameEvent, Origin } from "./events";
import type { Combatant, Fight } from "./fight";
import type { Option, Procedure, Refusal } from "./procedure";
import type { Character, CombatantId, Stocked } from "./sheet";

/** A sheet on its way in, with an id for each copy. */
export interface Recruit extends Origin {
  readonly ids: readonly CombatantId[];
  readonly character: Character;
}

/** How the party has one who is here, where that is not how they stand here. */
export interface News {
  readonly who: CombatantId;
  readonly member: CombatantId;
  readonly character: Character;
  readonly from: string;
  readonly differences: string;
  /** Why it is not simply taken: they have been changed here too, or they never came by a plain `party`. */
  readonly own?: "changed" | "made";
}

export interface Pair<Who = CombatantId> {
  readonly who: Who;
  readonly word: string;
}

export type Fields = Readonly<Record<string, string>>;

/** What a verb receives for each kind of parameter. Commands store the same, with ids for combatants. */
export interface Kinds<C> {
  combatant: C;
  combatants: C[];
  /** `NAME:WORD NAME:WORD` */
  pairs: Pair<C>[];
  /** A number, or `NAME.STAT` */
  opposition: number | Pair<C>;
  word: string;
  words: string[];
  text: string;
  number: number;
  dice: Dice;
  flag: boolean;
  fields: Fields;
  /** A sheet file, a library sheet, another encounter's party, or a bare name. */
  file: Recruit[];
  recruit: Recruit[];
  party: Recruit[];
  newcomer: { id: CombatantId; name: string };
  /** Something from one of the library's shelves, named by the parameter. */
  entry: unknown;
}

export type Kind = keyof Kinds<never>;

/** What is known while a command is still being put together. */
export interface Scene<C extends Combatant = Combatant> {
  readonly fight: Fight<C>;
  readonly actor?: C;
  readonly target?: C;
  readonly args: Readonly<Record<string, unknown>>;
}

/** Whether somebody here is called that. */
export type IsName = (text: string, loosely?: "or its start") => boolean;

export interface Param<C extends Combatant = Combatant> {
  readonly kind: Kind;
  /** Its name in the usage line. */
  readonly hint?: string;
  /** Written as `key=value` rather than by position. */
  readonly named?: boolean;
  readonly optional?: boolean;
  /** A group may name several, who are dealt out among them in turn. */
  readonly dealt?: boolean;
  /** Takes every remaining word. */
  readonly rest?: boolean;
  /** What the screen asks when it is missing. */
  readonly ask?: string;
  readonly range?: readonly [number, number];
  /** The only words allowed. */
  readonly oneOf?: readonly string[];
  /** It may begin with a count, as "3 torches" does. */
  readonly counted?: boolean;
  /** For an entry: the row that has one made up instead, which gives the verb null. */
  readonly invent?: string;
  /** Why it does nothing in this game. */
  readonly idle?: string;
  /** Reads unquoted words that may hold other parameters too, as "dazed 2 turns" does. Gives each by its name. */
  inWords?(text: string, isName: IsName): Fields;
  /** How many of these words are its own, where that can be more than one. */
  length?(words: readonly string[], fight: Fight): number;
  /** The shelf of the library whose entries it may name. */
  readonly shelf?: string;
  /** Though it is optional, a key asks for it now. */
  prompted?(scene: Scene<C>): boolean;
  /** Though it can take several names, only one will do now. */
  single?(scene: Scene<C>): boolean;
  /** What a key takes for a number that is not typed. */
  usual?(scene: Scene<C>): number;
  /** What the distance to a candidate would cost. */
  toll?(candidate: C, scene: Scene<C>): string | undefined;
  /** Words worth offering. */
  options?(scene: Scene<C>): readonly Option[];
  /** Which combatants are worth offering first. */
  prefer?(candidate: C, scene: Scene<C>): boolean;
  /** The one acting will do too. */
  readonly orSelf?: boolean;
}

type Args<C extends Combatant, P extends Record<string, Param<C>>> = {
  [K in keyof P]: Kinds<C>[P[K]["kind"]] | (P[K] extends { optional: true } ? undefined : never);
};

export type Group = "Fight" | "Actions" | "Health" | "Roster" | "Between fights" | "Table" | "History";

/** How a command is written. Parsing, completion, prompts, help and docs all come from this. */
export interface Syntax<C extends Combatant = Combatant> {
  readonly name: string;
  readonly group: Group;
  readonly summary: string;
  readonly params: Readonly<Record<string, Param<C>>>;
  /** The key that starts it in the tracker. */
  readonly key?: string;
  /** Its key in camp, where one that takes several names is for the whole party. */
  readonly campKey?: string;
  /** Why it cannot be kept for later, in a `do` or a cue. */
  readonly unkept?: string;
  /** It can ask for whatever any verb can. */
  readonly delegates?: boolean;
  /** It is given the party's `news`, as an argument that nobody types. */
  readonly hearsNews?: boolean;
  /** Done by someone: whoever's turn it is, or `by=`. */
  readonly acts?: boolean;
  /** The rolls and choices that it can ask for. */
  readonly asks?: readonly string[];
  /** The parameter picked alongside the target, such as the weapon. */
  readonly picker?: string;
  /** The value that a quick fix changes. */
  readonly fix?: string;
  /** It makes use of `by=` though nobody acts, as damage does to say who dealt it. With `turn`, its key credits a player who is up. */
  readonly credits?: boolean | "turn";
  /** Those who might do it, best first, where that is worth asking. */
  doers?(fight: Fight<C>): readonly Option[];
  unavailable?(fight: Fight<C>, actor: C | undefined, args?: Command["args"]): Refusal | undefined;
  /** What the screen asks before it goes on, when a key has probably slipped. */
  doubt?(scene: Scene<C>): string | undefined;
}

export interface Verb<C extends Combatant = Combatant, E extends Event = GameEvent> extends Syntax<C> {
  play(fight: Fight<C>, args: Readonly<Record<string, unknown>>, actor: C | undefined): Procedure<E>;
  /** Throws for arguments that no state of the fight would make right, so that a kept command is refused as it is written. */
  vet?(args: Command["args"]): void;
  /** What is worth saying once it is done, beyond the log. */
  remark?(after: Fight<C>): string | undefined;
  /** Arguments that hold a step to its old outcome when it is decided again and later steps rest on it. */
  keep?(after: Fight<C>): Readonly<Record<string, unknown>>;
}

/** What the GM meant, resolved: ids and sheets rather than names and paths. */
export interface Command {
  readonly verb: string;
  readonly args: Readonly<Record<string, unknown>>;
  readonly by?: CombatantId;
  /** All who are to do it, as one. `by` is then the first of them who can. */
  readonly group?: readonly CombatantId[];
  /** When a group's step is decided again: whom each attacked, so that the players keep their own dice. */
  readonly dealt?: Readonly<Record<CombatantId, CombatantId>>;
  readonly force?: boolean;
  /** What it, or a command that it keeps for later, needs of the library. */
  readonly stock?: readonly Stocked[];
}

type Spec<C extends Combatant, E extends Event, P, Ask extends string> = Omit<
  Verb<C, E>,
  "params" | "play" | "unavailable" | "asks" | "picker" | "fix"
> & {
  params: P;
  asks?: readonly Ask[];
  picker?: keyof P & string;
  fix?: NoInfer<Ask> | (keyof P & string);
};

export interface VerbMakers<C extends Combatant, E extends Event> {
  /** Something the GM does. */
  verb<const P extends Record<string, Param<C>>, const Ask extends string = never>(
    spec: Spec<C, E, P, Ask> &
      Pick<Verb<C, E>, "unavailable"> & { play(fight: Fight<C>, args: Args<C, P>, by: C | undefined): Procedure<E> },
  ): Verb<C, E>;
  /** Something a combatant does. */
  action<const P extends Record<string, Param<C>>, const Ask extends string = never>(
    spec: Spec<C, E, P, Ask> & {
      unavailable?(fight: Fight<C>, actor: C, args?: Command["args"]): Refusal | undefined;
      play(fight: Fight<C>, args: Args<C, P>, actor: C): Procedure<E>;
    },
  ): Verb<C, E>;
}

/** These exist to give `play` the types that its parameters declare. */
export function verbMakers<C extends Combatant, E extends Event>(): VerbMakers<C, E> {
  return { verb: (spec) => spec as Verb<C, E>, action: (spec) => ({ ...spec, acts: true }) as Verb<C, E> };
}

export const TARGET = { kind: "combatant" } as const;
export const TARGETS = { kind: "combatants" } as const;
export const FLAG = { kind: "flag", named: true, optional: true } as const;
export const FIELDS = { kind: "fields", optional: true } as const;
