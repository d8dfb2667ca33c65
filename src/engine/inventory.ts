import { isDeepStrictEqual } from "node:util";
import type { Item } from "./sheet";
import { fold, foldLetters } from "./words";

export function itemNamed<I extends Item>(items: readonly I[], name: string, spelling = fold): I | undefined {
  const folded = spelling(name);
  return items.find((item) => spelling(item.name) === folded);
}

export function countOf(item: Item | undefined): number {
  return item ? (item.count ?? 1) : 0;
}

export function withItem(items: readonly Item[], gained: Item): Item[] {
  const held = itemNamed(items, gained.name, foldLetters);
  if (!held) return [...items, gained];
  const stacked = { ...held, ...gained, name: held.name, count: countOf(held) + countOf(gained) };
  return items.map((item) => (item === held ? stacked : item));
}

export function withoutItem(items: readonly Item[], name: string, count: number): Item[] {
  const held = itemNamed(items, name, foldLetters);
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
  return { ...item, name: itemNamed(items, name)?.name ?? name };
}

export function stacked<I extends Item>(items: readonly I[]): I[] {
  return items.reduce<Item[]>((stacks, item) => withItem(stacks, keptApart(stacks, item)), []) as I[];
}

/** Makes a leading number part of the name, as in a 10 foot pole. */
const MEASURE = /^(foot|feet|ft|inch(es)?|yards?|m|met(er|re)s?|lbs?|pounds?|oz|kg|gallons?|lit(er|re)s?)\b/i;

/** `rope x2`, `2 ropes`, `2x rope`, `rope (2)`, `rope: 2` or `40gp`. */
export function readCount(text: string): Item {
  const after = /^(.*?\S)(?:\s+[x×*] ?(\d+)|\s*[([][x×]?(\d+)[x×]?[)\]]|:\s*(\d+))$/i.exec(text);
  if (after) return { name: after[1] ?? "", count: Number(after[2] ?? after[3] ?? after[4]) };
  const [, count, name = ""] = /^[x×]?(\d+)(?: ?[x×]\s+|\s+|(?=gp?$))(\D.*)$/i.exec(text) ?? [];
  return count && !MEASURE.test(name) ? { name, count: Number(count) } : { name: text };
}
