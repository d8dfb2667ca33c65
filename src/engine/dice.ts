import { LIMITS } from "./limits";
import { Problem } from "./problem";
import { signed } from "./words";

export interface Pool {
  readonly count: number;
  readonly sides: number;
  /** How many to keep: the highest when positive, the lowest when negative. */
  readonly keep?: number;
  readonly subtract?: boolean;
}

export interface Dice {
  readonly pools: readonly Pool[];
  readonly bonus: number;
}

export function d(sides: number, count = 1, keep?: number): Dice {
  return { pools: [{ count, sides, keep }], bonus: 0 };
}

export const D20: Dice = d(20);

const TERM = /^([+-]*)(?:(\d*)d(\d+|%)(?:k([hl])(\d*))?|(\d+))/;

export function parseDice(text: string): Dice {
  const unreadable = (): Problem => new Problem(`"${text}" is not a roll. Write one like 2d6+1, d8+d4, 4d6kh3 or d%.`);
  let rest = text
    .trim()
    .toLowerCase()
    .replace(/\s*([+-])\s*/g, "$1");
  const pools: Pool[] = [];
  let bonus = 0;
  do {
    const [term, signs = "", count, sides, keepEnd, keepCount, flat] = TERM.exec(rest) ?? [];
    if (!term) throw unreadable();
    const subtract = signs.split("-").length % 2 === 0;
    const kept = keepEnd ? Number(keepCount || 1) * (keepEnd === "h" ? 1 : -1) : undefined;
    if (flat) bonus += subtract ? -Number(flat) : Number(flat);
    else pools.push({ count: Number(count || 1), sides: sides === "%" ? 100 : Number(sides), keep: kept, subtract });
    rest = rest.slice(term.length);
    if (/^[^+-]/.test(rest)) throw unreadable();
  } while (rest);
  return withinLimits({ pools, bonus }, text);
}

function withinLimits(dice: Dice, text: string): Dice {
  for (const { count, sides, keep } of dice.pools) {
    if (count < 1 || sides < 1) throw new Problem(`"${text}" needs at least one die with at least one side.`);
    if (sides > LIMITS.sides) throw new Problem(`A die has at most ${LIMITS.sides} sides.`);
    if (keep === 0 || Math.abs(keep ?? 0) > count) throw new Problem(`"${text}" must keep 1 to ${count} of its dice.`);
  }
  if (countDice(dice) > LIMITS.dice) throw new Problem(`A roll has at most ${LIMITS.dice} dice.`);
  if (!(Math.abs(dice.bonus) <= LIMITS.number)) throw new Problem(`Numbers go up to ${LIMITS.number}.`);
  return dice;
}

export function countDice(dice: Dice): number {
  return dice.pools.reduce((total, pool) => total + pool.count, 0);
}

/** The dice alone, as the GM picks them up. */
export function diceOnly({ pools }: Dice): string {
  return pools
    .map(({ count, sides, keep, subtract }, index) => {
      const kept = keep ? `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}` : "";
      return `${subtract ? "-" : index > 0 ? "+" : ""}${count === 1 && sides >= 20 ? "" : count}d${sides}${kept}`;
    })
    .join("");
}

export function writeDice(dice: Dice): string {
  if (dice.pools.length === 0) return `${dice.bonus}`;
  return diceOnly(dice) + (dice.bonus ? signed(dice.bonus) : "");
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
