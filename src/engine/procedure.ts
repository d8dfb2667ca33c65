import { splitTweak, type Test, type Tuned, tuned } from "./d20";
import type { Dice } from "./dice";
import type { CommonEvent, Event, LoggedEvent } from "./events";
import type { Combatant } from "./fight";
import { attempt } from "./problem";
import type { Card } from "./text";

export type Answer = number | string;

export interface Option {
  readonly value: string;
  readonly detail?: string;
  /** What a player may be told of it. A `detail` is for the GM. */
  readonly gloss?: string;
  /** In place of the first of its letters that is free. */
  readonly key?: string;
  /** What it gives the command, if not its value, and what goes in with it. */
  readonly means?: string;
  readonly pairs?: Readonly<Record<string, string>>;
  /** Other words for it. */
  readonly aliases?: readonly string[];
  /** That it works, from 0 to 1. */
  readonly chance?: number;
  /** Why it cannot be chosen now. */
  readonly unavailable?: Refusal;
}

interface Asked {
  /** Stable: commands give answers under it, and saves keep them under it. */
  readonly name: string;
  readonly label: string;
  /** Whose name the answer goes under. */
  readonly owner?: Combatant;
  /** Who throws the dice or chooses, if not the owner. */
  readonly answerer?: Combatant;
  /** Other keys under which a command may give it. */
  readonly aliases?: readonly string[];
  /** Its fallback is for scripts: the screen asks it in any dice mode. */
  readonly deliberate?: boolean;
  /** Its fallback is taken in any dice mode. */
  readonly quiet?: boolean;
  /** It comes of a ruling, an ability or a cue, so no verb declares it. */
  readonly unforeseen?: boolean;
  /** Its label is the GM's secret. */
  readonly secret?: boolean;
  /** It is asked as a group acts, and so may be asked again and again. */
  readonly inGroup?: boolean;
  /** What has happened on the way to it, and has not been yielded yet. */
  readonly lately?: readonly LoggedEvent[];
  /** What is being filled in, to keep in view. */
  readonly form?: Card;
}

export interface Roll extends Asked {
  readonly ask: "roll";
  readonly dice: Dice;
  /** The least the dice must show, and what that brings about. */
  readonly needs?: number;
  readonly goal?: string;
  readonly test?: Test;
  /** It has no owner, and is made for the enemies. */
  readonly forEnemy?: boolean;
  /** Several make it, one after another. Their dice can be given as one list. */
  readonly together?: boolean;
  /** What it and some rolls with other names are called as a whole. They go on one line. */
  readonly series?: string;
}

export interface Choice extends Asked {
  readonly ask: "choice";
  readonly options: readonly Option[];
  /** Taken when nobody is there to ask. Without one, a script must choose. */
  readonly fallback?: string;
  /** What the screen highlights, if not that. */
  readonly suggested?: string;
  /** As a group acts, one answer can serve for everyone who is asked it. */
  readonly forAll?: boolean;
  /** What Esc chooses, in place of stepping back. */
  readonly declined?: string;
}

export interface Writing extends Asked {
  readonly ask: "writing";
  readonly hint?: string;
  /** It is a number of one digit, which needs no Enter. */
  readonly digit?: boolean;
  /** It is asked again and again, so a command gives a list. */
  readonly repeated?: boolean;
  readonly fallback?: string;
}

export type Question = Roll | Choice | Writing;

export interface Refusal {
  /** The rule in the way, which `force` overrides. Without one, the command makes no sense and nothing does. */
  readonly rule?: string;
  readonly reason: string;
}

/** A rule, as it reads in the book: it yields what happens, what it needs to know, and what it forbids. Only an event has a `type`, and only a question an `ask`. */
export type Procedure<E extends Event = never, T = void> = Generator<Said<E>, T, Answer>;

export type Said<E extends Event> = CommonEvent | E | Question | Refusal;

export function forbidden(rule: string, reason: string): Refusal {
  return { rule, reason };
}

export function impossible(reason: string): Refusal {
  return { reason };
}

export function* giveUp(reason: string): Procedure<never, never> {
  yield impossible(reason);
  throw new Error("A refusal without a rule cannot be overridden.");
}

/** Bad input met inside a rule is a refusal like any other. */
export function* orGiveUp<T>(work: () => T): Procedure<never, T> {
  const result = attempt(work);
  return result.ok ? result.value : yield* giveUp(result.error);
}

export function explain({ rule, reason }: Refusal): string {
  return rule ? `${reason} (Rule: ${rule})` : reason;
}

export function* roll(question: Roll): Procedure<never, number> {
  return Number(yield question);
}

export type AboutD20 = Pick<Roll, "name" | "label" | "owner" | "answerer" | "aliases" | "together">;

/** A rule yields this itself, and gives the answer to `thrownOn`: each procedure in between would slow every forecast. */
export function askD20(test: Test, { name, label, owner, answerer, aliases, together }: AboutD20): Roll {
  const { dice, needs } = tuned(test);
  return { ask: "roll", name, label, owner, answerer, aliases, together, test, dice, needs };
}

/** A d20, with whatever the GM changed about it as it was asked for. */
export function thrownOn(test: Test, answer: Answer): Tuned & { die: number } {
  const [die, tweak] = typeof answer === "number" ? [answer] : splitTweak(answer);
  const { terms, edge, dice, needs } = tuned(test, tweak);
  return { die: Number(die), terms, edge, dice, needs };
}

/** Passes on what a procedure yields, as `change` has it. An answer stands in for a question, and undefined for nothing at all. */
export function* relay<E extends Event, T>(
  procedure: Procedure<E, T>,
  change: (said: Said<E>) => Said<E> | Answer | undefined,
): Procedure<E, T> {
  let next = procedure.next("");
  while (!next.done) {
    const said = change(next.value);
    next = procedure.next(typeof said === "object" ? yield said : (said ?? ""));
  }
  return next.value;
}

export function* choose<T extends string = string>(question: Choice): Procedure<never, T> {
  const value = yield question;
  const refusal = question.options.find((option) => option.value === value)?.unavailable;
  if (refusal) yield refusal;
  return value as T;
}

export function* write(question: Writing): Procedure<never, string> {
  return String(yield question).trim();
}

/** Keeps a form in view, as it then stands, at each question of a procedure. */
export function withForm<E extends Event, T>(form: () => Card, procedure: Procedure<E, T>): Procedure<E, T> {
  return relay(procedure, (said) => ("ask" in said ? { form: form(), ...said } : said));
}

export function optionsOf(values: readonly string[]): Option[] {
  return values.map((value) => ({ value }));
}

export function usableFirst(options: readonly Option[]): Option[] {
  return options.toSorted((a, b) => Number(Boolean(a.unavailable)) - Number(Boolean(b.unavailable)));
}
