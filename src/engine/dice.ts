import { sum, type Term } from "./terms";
import { signed } from "./words";

export interface Pool {
  readonly count: number;
  readonly sides: number;
  /** How many to keep: the highest when positive, the lowest when negative. */
  readonly keep?: number;
  readonly subtract?: boolean;
}

/** Division rounds down. */
export type Operation = readonly [operator: "+" | "*" | "/", by: number];

export interface Dice {
  readonly pools: readonly Pool[];
  readonly bonus: number;
  /** Done in turn to the total of the pools and the bonus. */
  readonly scaling?: readonly Operation[];
  /** The kind of damage, such as slashing. */
  readonly kind?: string;
}

export function d(sides: number, count = 1, keep?: number): Dice {
  return { pools: [{ count, sides, keep }], bonus: 0 };
}

export const D20: Dice = d(20);

export function countDice(dice: Dice): number {
  return dice.pools.reduce((total, pool) => total + pool.count, 0);
}

/** The dice alone, as the GM picks them up. */
export function diceOnly({ pools }: Dice): string {
  let text = "";
  for (const { count, sides, keep, subtract } of pools) {
    const kept = keep ? `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}` : "";
    text += `${subtract ? "-" : text && "+"}${count === 1 && sides >= 20 ? "" : count}d${sides}${kept}`;
  }
  return text;
}

export function writeDice(dice: Dice): string {
  const plain = dice.pools.length === 0 ? `${dice.bonus}` : diceOnly(dice) + (dice.bonus ? signed(dice.bonus) : "");
  const scaled = (dice.scaling ?? []).reduce(
    (text, [operator, by]) =>
      operator === "+" ? text + signed(by) : `${/[+-][^)]*$/.test(text) ? `(${text})` : text}${operator}${by}`,
    plain,
  );
  return dice.kind ? `${scaled} ${dice.kind}` : scaled;
}

export function operate(total: number, [operator, by]: Operation): number {
  return operator === "+" ? total + by : operator === "*" ? total * by : Math.floor(total / by);
}

/** What a roll comes to when its dice show that much, part by part. */
export function termsOf(dice: Dice, shown: number): Term[] {
  const { pools, bonus, scaling = [], kind = "" } = dice;
  if (pools.length === 0) return [[bonus, kind]];
  const terms: Term[] = [[shown, `${kind}${kind && " "}on ${diceOnly(dice)}`]];
  if (bonus) terms.push([bonus, ""]);
  for (const operation of scaling) {
    const [operator, by] = operation;
    const label = operator === "+" ? "" : `from ${operator === "*" ? "x" : "/"}${by}`;
    terms.push([operate(sum(terms), operation) - sum(terms), label]);
  }
  return terms;
}

export function totalWhen({ bonus, scaling = [] }: Dice, shown: number): number {
  return scaling.reduce(operate, shown + bonus);
}

/** The least that the dice must show for the roll to come to `total`. */
export function leastFor({ bonus, scaling = [] }: Dice, total: number): number {
  const undone = (least: number, [operator, by]: Operation): number =>
    operator === "+" ? least - by : operator === "*" ? Math.ceil(least / by) : least * by;
  return scaling.reduceRight(undone, total) - bonus;
}

/** The lowest and highest total that the dice can show, before the bonus. */
export function faces(dice: Dice): [low: number, high: number] {
  let low = 0;
  let high = 0;
  for (const { count, sides, keep, subtract } of dice.pools) {
    const kept = Math.abs(keep ?? count);
    low += subtract ? -kept * sides : kept;
    high += subtract ? -kept : kept * sides;
  }
  return [low, high];
}

/** Halfway between those, which is the average unless some dice are dropped. */
export function midpoint(dice: Dice): number {
  const [low, high] = faces(dice);
  return (low + high) / 2;
}

/** Gives a face from 1 to `sides`. */
export type Die = (sides: number) => number;

export function keptTotal(shown: number[], keep: number): number {
  const sorted = shown.toSorted((a, b) => b - a);
  return (keep > 0 ? sorted.slice(0, keep) : sorted.slice(keep)).reduce((a, b) => a + b, 0);
}

/** The total showing, before the bonus. */
export function throwDice(dice: Dice, die: Die): number {
  let total = 0;
  for (const { count, sides, keep, subtract } of dice.pools) {
    let shown = 0;
    if (keep)
      shown = keptTotal(
        Array.from({ length: count }, () => die(sides)),
        keep,
      );
    else for (let thrown = 0; thrown < count; thrown++) shown += die(sides);
    total += subtract ? -shown : shown;
  }
  return total;
}

export function timesAsMany(dice: Dice, times: number): Dice {
  return {
    pools: dice.pools.map((pool) => ({ ...pool, count: pool.count * times, keep: pool.keep && pool.keep * times })),
    bonus: dice.bonus * times,
  };
}

/** As they would be asked for at the table. */
export function nameOfDice(dice: Dice): string {
  const [pool, another] = dice.pools;
  const isEdge = pool?.count === 2 && Math.abs(pool.keep ?? 0) === 1 && !another;
  return isEdge ? `${Number(pool.keep) > 0 ? "better" : "worse"} of 2d${pool.sides}` : diceOnly(dice);
}
