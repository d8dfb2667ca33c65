import { type Combatant, type Fight, find, hasTurn, isHazard } from "./fight";
import { groupedBy } from "./grouping";
import { splitNumber } from "./numbering";

/** A pair is as easy to run, and to read, one by one. */
export const SMALLEST_GROUP = 3;

/** Copies that were added together, and have not since been told apart by a name or a side. */
export function areAlike(one: Combatant, other: Combatant): boolean {
  return (
    one.batch === other.batch &&
    one.sheet.side === other.sheet.side &&
    one.sheet.side !== "party" &&
    !isHazard(one) &&
    splitNumber(one.sheet.name)[0] === splitNumber(other.sheet.name)[0]
  );
}

/** The copies that stand beside one in the order, if they are enough to be a group, and else that one alone. */
export function groupOf<C extends Combatant>({ combatants }: Fight<C>, who: C): C[] {
  const isCopy = (other: C | undefined): boolean => other !== undefined && areAlike(who, other);
  let first = combatants.indexOf(who);
  let last = first;
  while (isCopy(combatants[first - 1])) first--;
  while (isCopy(combatants[last + 1])) last++;
  return last - first + 1 >= SMALLEST_GROUP ? combatants.slice(first, last + 1) : [who];
}

/** Whoever has the turn, with those of their group who have yet to have one. */
export function groupUp<C extends Combatant>(fight: Fight<C>): C[] {
  const acting = find(fight, fight.turn);
  const waiting = new Set(acting ? groupOf(fight, acting).filter(({ hadTurn }) => !hadTurn) : []);
  return fight.combatants.filter((who) => waiting.has(who) || hasTurn(fight, who.id));
}

/** `Rat 1–3, 7`, for names that differ only in their numbers. */
export function inShort(names: readonly string[]): string {
  return byKind(names, (kind, numbers) => `${kind} ${asRanges(numbers)}`);
}

/** `Rat ×4`, for where it does not matter which. */
export function inNumber(names: readonly string[]): string {
  return byKind(names, (kind, numbers) =>
    numbers.length < SMALLEST_GROUP ? `${kind} ${asRanges(numbers)}` : `${kind} ×${numbers.length}`,
  );
}

function byKind(names: readonly string[], write: (kind: string, numbers: readonly number[]) => string): string {
  return [...groupedBy(names, (name) => splitNumber(name)[0])]
    .flatMap(([kind, kin]) => {
      const numbers = kin.filter((name) => name !== kind).map((name) => splitNumber(name)[1]);
      return [...(kin.includes(kind) ? [kind] : []), ...(numbers.length > 0 ? [write(kind, numbers)] : [])];
    })
    .join(", ");
}

export function namesOf(some: readonly Combatant[], write = inShort): string {
  return write(some.map(({ sheet }) => sheet.name));
}

export function asRanges(numbers: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges.map(([from, to]) => (from === to ? from : `${from}${to > from + 1 ? "–" : ", "}${to}`)).join(", ");
}
