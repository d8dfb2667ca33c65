import { isDeepStrictEqual } from "node:util";
import { LIMITS } from "../engine/limits";
import type { Character, Sheet } from "../engine/sheet";
import type { System } from "../engine/system";
import { fold } from "../engine/words";

/** How someone is just now. It is true of one place at a time, unlike a sheet, which adds up from everywhere. */
export type Vitals = Pick<Character, "health" | "temp" | "status" | "conditions" | "hidden">;

type Fields = Readonly<Record<string, unknown>>;

/** The numbers that are amounts of something, and so add up, with what each counts from where it is left out. */
const AMOUNTS: Readonly<Record<string, number>> = { money: 0, materials: 0, count: 1 };

export function partsOf({ health, temp, status, conditions, hidden, ...sheet }: Character): {
  sheet: Sheet;
  vitals: Vitals;
} {
  return { sheet, vitals: { health, temp, status, conditions, hidden } };
}

function withVitals(sheet: Sheet, vitals: Vitals): Character {
  return withoutBlanks({ ...sheet, ...vitals });
}

/** Whether the change `from` → `to` takes something that `onto` no longer has. */
export function overdraws(onto: Character, from: Character, to: Character): boolean {
  const amountsOf = (one: Character): Map<string, number> =>
    new Map([
      ...Object.keys(AMOUNTS).map((field) => [field, Number(Reflect.get(one, field) ?? 0)] as const),
      ...one.items.map((item) => [` ${fold(item.name)}`, item.count ?? 1] as const),
    ]);
  const [held, left] = [amountsOf(onto), amountsOf(to)];
  return [...amountsOf(from)].some(([name, had]) => had - (left.get(name) ?? 0) > (held.get(name) ?? 0));
}

export function isDead({ status }: Vitals): boolean {
  return status === "dead";
}

/** Makes the change `from` → `to` on a character who may have moved on since. Death always goes with it. */
export function carry(system: System, onto: Character, from: Character, to: Character, vitalsToo: boolean): Character {
  if (vitalsToo && isDeepStrictEqual(onto, from)) return to;
  const [base, ours, theirs] = [partsOf(from), partsOf(onto), partsOf(to)];
  const merged = merge(base.sheet, ours.sheet, theirs.sheet) as Sheet;
  const sheet = system.reconcile?.(merged, { base: base.sheet, ours: ours.sheet, theirs: theirs.sheet }) ?? merged;
  const dead = isDead(isDead(from) === isDead(to) ? onto : to);
  const preferred = vitalsToo ? [theirs, ours] : [ours, theirs];
  const { health, ...vitals } = preferred.find((one) => isDead(one.vitals) === dead)?.vitals ?? {};
  return withVitals(sheet, { ...vitals, health: Number(health) < system.maxHealth(sheet) ? health : undefined });
}

/** Amounts and lists add up, and a score that both have raised is the higher. In any other clash, theirs is the later. */
function merge(base: unknown, ours: unknown, theirs: unknown, field = ""): unknown {
  if (isDeepStrictEqual(base, theirs)) return ours;
  if (isDeepStrictEqual(base, ours)) return theirs;
  const sides = [base, ours, theirs].map(
    (side) => side ?? (Object.hasOwn(AMOUNTS, field) ? AMOUNTS[field] : undefined),
  );
  if (sides.every((side) => typeof side === "number")) {
    const [was = 0, one = 0, other = 0] = sides;
    if (Object.hasOwn(AMOUNTS, field)) return Math.min(LIMITS.number, Math.max(0, one + other - was));
    return one > other && other > was ? one : other;
  }
  if (sides.some(Array.isArray)) {
    const [was = [], one = [], other = []] = sides as (unknown[] | undefined)[];
    return [...was, ...one, ...other].every(isNamed)
      ? mergeNamed(was as Named[], one as Named[], other as Named[], field === "items")
      : [...without(one, without(was, other)), ...without(other, was)];
  }
  if (typeof ours !== "object" || typeof theirs !== "object") return theirs;
  const [was = {}, one = {}, other = {}] = sides as (Fields | undefined)[];
  const fields = Object.keys({ ...one, ...other }).map((key) => [key, merge(was[key], one[key], other[key], key)]);
  return withoutBlanks(Object.fromEntries(fields));
}

type Named = { readonly name: string; readonly count?: number };

export function isNamed(entry: unknown): entry is Named {
  return typeof entry === "object" && entry !== null && "name" in entry;
}

function mergeNamed(base: Named[], ours: Named[], theirs: Named[], counted: boolean): Named[] {
  return [...new Set([...ours, ...theirs].map(({ name }) => fold(name)))].flatMap((name) => {
    const [was, one, other] = [base, ours, theirs].map((list) => list.find((entry) => fold(entry.name) === name));
    const entry = (one && other ? merge(was ?? one, one, other) : (other ?? one)) as Named;
    const held = (side: Named | undefined): number => (side ? (side.count ?? 1) : 0);
    const count = held(one) + held(other) - held(was);
    if (count <= 0 && !(one?.count === 0 || other?.count === 0)) return [];
    return counted && count !== held(entry) ? { ...entry, count: Math.max(0, count) } : entry;
  });
}

/** Each entry of `taken` cancels one like it. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const left = [...list];
  for (const entry of taken) {
    const index = left.findIndex((other) => isDeepStrictEqual(other, entry));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

function withoutBlanks<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
