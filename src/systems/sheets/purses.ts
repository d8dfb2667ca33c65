import { countOf } from "../../engine/inventory";
import type { Item, Sheet } from "../../engine/sheet";
import { foldKeyword } from "../../engine/words";

/** Something that a sheet counts in a field of its own, and that a GM hands out as if it were an item. */
export interface Purse<S> {
  readonly noun: string;
  /** What it can be called, folded. */
  readonly called: RegExp;
  /** Tells apart several of one name, as `grade=2` does. */
  readonly grade?: number;
  /** One makes sense when no count is given. */
  readonly single?: boolean;
  count(sheet: S): number;
  holding(sheet: S, count: number): Partial<S>;
}

export const MONEY: Purse<Pick<Sheet, "money">> = {
  noun: "money",
  called: /^(money|cash|gp?|coins?|gold(coins?|pieces?)?)$/,
  count: ({ money = 0 }) => money,
  holding: (_, money) => ({ money }),
};

export function pursesCalled<S>(purses: readonly Purse<S>[], name: string): Purse<S>[] {
  return purses.filter(({ called }) => called.test(foldKeyword(name)));
}

/** Moves "40 gold" from among the items to where it counts. One with fields of its own is an item after all. */
export function withPursesFilled<P, S extends P & { readonly items: readonly Item[] }>(
  sheet: S,
  purses: readonly Purse<P>[],
): S {
  let filled = sheet;
  for (const item of sheet.items) {
    const { name, count, ...traits } = item;
    const [purse] = Object.keys(traits).length > 0 ? [] : pursesCalled(purses, name);
    if (!purse || !(count || purse.single)) continue;
    const items = filled.items.filter((other) => other !== item);
    filled = { ...filled, ...purse.holding(filled, purse.count(filled) + countOf(item)), items };
  }
  return filled;
}
