import { splitNumber } from "./numbering";
import { Problem } from "./problem";
import { fold, listed, suggest } from "./words";

/** The exact match if there is one, else everything that starts with what was typed. */
export function matching<T>(typed: string, candidates: readonly T[], nameOf: (candidate: T) => string): T[] {
  const wanted = fold(typed);
  const starting = wanted ? candidates.filter((candidate) => fold(nameOf(candidate)).startsWith(wanted)) : [];
  const exact = starting.filter((candidate) => fold(nameOf(candidate)) === wanted);
  return exact.length > 0 ? exact.slice(0, 1) : starting;
}

/** A name from each of its later words on, folded. */
export function tailsOf(name: string): string[] {
  return [...name.matchAll(/[\s"“(-](?=\p{L})/gu)].map(({ index }) => fold(name.slice(index + 1)));
}

/** By the start of a name, or failing that of any word in it. A closing number must match whole: `ban2` is never Bandit 20. */
export function named<T>(typed: string, candidates: readonly T[], nameOf: (candidate: T) => string): T[] {
  const [, stem = fold(typed), number] = /^(.*\D)(\d+)$/.exec(fold(typed)) ?? [];
  const pool = number ? candidates.filter((one) => /\d+$/.exec(nameOf(one))?.[0] === number) : candidates;
  const starting = matching(stem, pool, number ? (one) => splitNumber(nameOf(one))[0] : nameOf);
  if (starting.length > 0 || !stem) return starting;
  return pool.filter((one) => tailsOf(nameOf(one)).some((tail) => tail.startsWith(stem)));
}

/** The one thing that was meant. If there is none, the problem opens with `absent`. */
export function theOne<T extends { name: string }>(typed: string, things: readonly T[], absent: string): T {
  const namesOf = (some: readonly T[]): string[] => some.map(({ name }) => name);
  const found = matching(typed, things, ({ name }) => name);
  if (found.length > 1) throw new Problem(`"${typed}" could be ${listed(namesOf(found))}.`);
  if (!found[0]) throw new Problem(`${absent} "${typed}".${suggest(typed, namesOf(things))}`);
  return found[0];
}

/** Exact matches first, then those that start with the text, then those that contain it. */
export function search<T>(entries: readonly T[], text: string, nameOf: (entry: T) => string): T[] {
  const wanted = fold(text);
  const ranked = entries
    .map((entry) => ({ entry, name: fold(nameOf(entry)) }))
    .filter(({ name }) => name.includes(wanted));
  const rank = (name: string): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  const found = ranked.sort((a, b) => rank(a.name) - rank(b.name)).map(({ entry }) => entry);
  return /\d$/.test(wanted) ? [...new Set([...named(text, entries, nameOf), ...found])] : found;
}
