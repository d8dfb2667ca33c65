import { type Dice, faces, keptTotal, midpoint, type Pool, totalWhen } from "./dice";
import { memoize } from "./memoize";

type Spread = Map<number, number>;

const MOST_TOTALS = 1_000;
const MOST_THROWS = 50_000;

/** The exact chance that the dice show `least` or more; undefined when there are too many to count at a keystroke. */
export function chanceOf(dice: Dice, least: number): number | undefined {
  const [low, high] = faces(dice);
  if (least <= low) return 1;
  if (least > high) return 0;
  return spreadOf(dice)?.reduce((chance, [total, share]) => (total >= least ? chance + share : chance), 0);
}

/** The average of a roll with `bonus` added, where it counts for no less than 0 and no more than `most`. */
export function meanOf(dice: Dice, bonus = 0, most = Number.POSITIVE_INFINITY): number {
  let mean = 0;
  for (const [shown, share] of spreadOf(dice) ?? [[midpoint(dice), 1]])
    mean += share * Math.min(most, Math.max(0, totalWhen(dice, shown) + bonus));
  return mean;
}

const spreadOf: (dice: Dice) => (readonly [total: number, share: number])[] | null = memoize((dice) => {
  const [low, high] = faces(dice);
  if (high - low > MOST_TOTALS || dice.pools.some(({ keep, sides, count }) => keep && sides ** count > MOST_THROWS))
    return null;
  return [...dice.pools.flatMap(spreadsOf).reduce(together, new Map([[0, 1]]))];
});

function spreadsOf({ count, sides, keep, subtract }: Pool): Spread[] {
  const sign = subtract ? -1 : 1;
  const each = Array.from({ length: sides }, (_, index) => index + 1);
  if (!keep) return Array(count).fill(new Map(each.map((face) => [sign * face, 1 / sides])));
  let throws: number[][] = [[]];
  for (let die = 0; die < count; die++) throws = throws.flatMap((shown) => each.map((face) => [...shown, face]));
  const spread: Spread = new Map();
  for (const shown of throws) add(spread, sign * keptTotal(shown, keep), 1 / throws.length);
  return [spread];
}

function together(first: Spread, second: Spread): Spread {
  const spread: Spread = new Map();
  for (const [a, shareOfA] of first) for (const [b, shareOfB] of second) add(spread, a + b, shareOfA * shareOfB);
  return spread;
}

function add(spread: Spread, total: number, share: number): void {
  spread.set(total, (spread.get(total) ?? 0) + share);
}
