import { isDeepStrictEqual } from "node:util";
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

/** The item under a name of its own if one of that name is held and differs, so that stacking never changes either. */
export function keptApart<I extends Item>(items: readonly Item[], item: I): I {
  const traits = ({ name: _, count: __, ...rest }: Item): object => rest;
  const clashes = (name: string): boolean => {
    const held = itemNamed(items, name);
    return held !== undefined && Object.keys(traits(item)).length > 0 && !isDeepStrictEqual(traits(held), traits(item));
  };
  let { name } = item;
  for (let number = 2; clashes(name); number++) name = `${item.name} ${number}`;
  return { ...item, name };
}

export function stacked<I extends Item>(items: readonly I[]): I[] {
  return items.reduce<Item[]>((stacks, item) => withItem(stacks, keptApart(stacks, item)), []) as I[];
}
