import { isDeepStrictEqual } from "node:util";
import type { Character, Sheet } from "../engine/fight";
import type { System } from "../engine/system";
import { fold } from "../engine/words";

/** How someone is just now. It is true of one place at a time, unlike a sheet, which adds up from everywhere. */
export type Vitals = Pick<Character, "health" | "status" | "conditions" | "hidden">;

type Fields = Readonly<Record<string, unknown>>;

/** What a number counts from where it is left out. */
const IMPLIED: Readonly<Record<string, number>> = { money: 0, count: 1 };

export function partsOf({ health, status, conditions, hidden, ...sheet }: Character): { sheet: Sheet; vitals: Vitals } {
  return { sheet, vitals: { health, status, conditions, hidden } };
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
  return withoutBlanks({ ...sheet, ...vitals, health: Number(health) < system.maxHealth(sheet) ? health : undefined });
}

/** Numbers and lists add up. Where anything else has changed on both sides, theirs is the later. */
function merge(base: unknown, ours: unknown, theirs: unknown, field = ""): unknown {
  if (isDeepStrictEqual(base, theirs)) return ours;
  if (isDeepStrictEqual(base, ours)) return theirs;
  const sides = [base, ours, theirs].map((side) => side ?? IMPLIED[field]);
  if (sides.every((side) => typeof side === "number")) {
    const [was = 0, one = 0, other = 0] = sides;
    return Math.max(one + other - was, /^(money|count|materials)$/.test(field) ? 0 : Number.NEGATIVE_INFINITY);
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
