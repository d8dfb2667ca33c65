import type { Item } from "./fight";
import { fold } from "./words";

export function itemNamed<I extends Item>(items: readonly I[], name: string): I | undefined {
  const folded = fold(name);
  return items.find((item) => fold(item.name) === folded);
}

export function countOf(item: Item | undefined): number {
  return item ? (item.count ?? 1) : 0;
}

export function withItem(items: readonly Item[], gained: Item): Item[] {
  const held = itemNamed(items, gained.name);
  if (!held) return [...items, gained];
  const stacked = { ...held, ...gained, name: held.name, count: countOf(held) + countOf(gained) };
  return items.map((item) => (item === held ? stacked : item));
}

export function withoutItem(items: readonly Item[], name: string, count: number): Item[] {
  const held = itemNamed(items, name);
  const left = countOf(held) - count;
  return items.flatMap((item) => (item !== held ? [item] : left > 0 ? [{ ...item, count: left }] : []));
}

export function describeItem(item: Item): string {
  return countOf(item) === 1 ? item.name : `${item.name} x${item.count}`;
}
