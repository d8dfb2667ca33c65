import { countDice, type Dice, faces, type Operation, operate, type Pool, totalWhen } from "./dice";
import { LIMITS } from "./limits";
import { Problem } from "./problem";

const POOL = /^(\d*)d(\d+|%)(?:(k[hl]?|d[hl]?)(\d*))?/;
const MOST_BRACKETS = 10;

/** Any other word after a roll is more likely a slip than a kind of damage. */
const KINDS =
  "acid|bleed|bleeding|bludgeoning|blunt|cold|electric|falling|fire|force|frost|healing|holy|ice|lightning|magic|magical|necrotic|physical|piercing|poison|psychic|radiant|slashing|sonic|thunder";
const KIND = new RegExp(`(?<=\\S)(?:\\s+\\(?(${KINDS})\\)?)?(?:\\s+(?:damage|dmg|hp))?$`);

/** Reads `2d6+1`, `4d6kh3`, `4d6dl1`, `(1d6+1)*2` or `1d8+3 slashing`. */
export function parseDice(text: string): Dice {
  const tidied = text.trim().toLowerCase().replace(/[−–]/g, "-").replace(/\s+/g, " ");
  const kind = KIND.exec(tidied)?.[1];
  const notation = tidied
    .replace(KIND, "")
    .replace(/(?<=[\d)%]) ?[x×](?= ?[\d(])/g, "*")
    .replaceAll("÷", "/")
    .replace(/ ?([-+*/()]) ?/g, "$1");
  return withinLimits({ ...new Notation(text, notation).whole(), ...(kind && { kind }) }, text);
}

class Notation {
  constructor(
    private readonly typed: string,
    private rest: string,
  ) {}

  whole(): Dice {
    const dice = this.sum(0);
    if (/^(!|r[o<=]?\d)/.test(this.rest))
      throw new Problem(
        `"${this.typed}" has dice that explode or reroll, which Fray cannot roll. Roll them, and give the number.`,
      );
    if (this.rest) throw this.unreadable();
    return dice;
  }

  private sum(depth: number): Dice {
    let total: Dice | undefined;
    do {
      const signs = this.take(/^[+-]*/)?.[0] ?? "";
      const term = this.product(depth);
      const signed = signs.split("-").length % 2 === 0 ? this.negated(term) : term;
      total = total ? this.added(total, signed) : signed;
    } while (/^[+-]/.test(this.rest));
    return total;
  }

  private product(depth: number): Dice {
    let dice = this.atom(depth);
    for (let sign = this.take(/^[*/]/); sign; sign = this.take(/^[*/]/)) {
      const other = this.atom(depth);
      const [scaled, factor] = sign[0] === "*" && isNumber(dice) ? [other, dice] : [dice, other];
      if (!isNumber(factor) || factor.bonus < 1)
        throw new Problem(`"${this.typed}" can only multiply or divide by a number, of 1 or more.`);
      dice = after(scaled, [sign[0] === "*" ? "*" : "/", factor.bonus]);
    }
    return dice;
  }

  private atom(depth: number): Dice {
    if (depth < MOST_BRACKETS && this.take(/^\(/)) {
      const inside = this.sum(depth + 1);
      if (!this.take(/^\)/)) throw this.unreadable();
      return inside;
    }
    const pool = this.take(POOL);
    if (pool) return { pools: [poolOf(pool)], bonus: 0 };
    const number = this.take(/^\d+/);
    if (!number) throw this.unreadable();
    return { pools: [], bonus: Number(number[0]) };
  }

  private added(one: Dice, other: Dice): Dice {
    if (!one.scaling && !other.scaling)
      return { pools: [...one.pools, ...other.pools], bonus: one.bonus + other.bonus };
    if (isNumber(other)) return after(one, ["+", other.bonus]);
    if (isNumber(one)) return after(other, ["+", one.bonus]);
    throw this.partlyScaled();
  }

  private negated({ pools, bonus, scaling }: Dice): Dice {
    if (scaling) throw this.partlyScaled();
    return { pools: pools.map((pool) => ({ ...pool, subtract: !pool.subtract })), bonus: 0 - bonus };
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    this.rest = this.rest.slice(match?.[0].length);
    return match;
  }

  private unreadable(): Problem {
    return new Problem(`"${this.typed}" is not a roll. Write one like 2d6+1, d8+d4, 4d6kh3, (1d6+1)*2 or d%.`);
  }

  /** The table calls out one total for a roll, so all of its dice must count alike. */
  private partlyScaled(): Problem {
    return new Problem(
      `"${this.typed}" multiplies or divides only part of a roll. Scale all of it, as in (1d6+1d4)*2, or make two rolls.`,
    );
  }
}

function poolOf([, written, sides, choice, chosen]: RegExpExecArray): Pool {
  const count = Number(written || 1);
  const kept = choice?.startsWith("d") ? Math.max(0, count - Number(chosen || 1)) : Number(chosen || 1);
  const keep = choice === undefined ? undefined : choice === "kl" || choice === "dh" ? -kept : kept;
  return { count, sides: sides === "%" ? 100 : Number(sides), keep, subtract: false };
}

function isNumber({ pools }: Dice): boolean {
  return pools.length === 0;
}

function after(dice: Dice, operation: Operation): Dice {
  if (isNumber(dice)) return { pools: [], bonus: operate(dice.bonus, operation) };
  return { ...dice, scaling: [...(dice.scaling ?? []), operation] };
}

function withinLimits(dice: Dice, text: string): Dice {
  for (const { count, sides, keep } of dice.pools) {
    if (count < 1 || sides < 1) throw new Problem(`"${text}" needs at least one die with at least one side.`);
    if (sides > LIMITS.sides) throw new Problem(`A die has at most ${LIMITS.sides} sides.`);
    if (keep === 0 || Math.abs(keep ?? 0) > count) throw new Problem(`"${text}" must keep 1 to ${count} of its dice.`);
  }
  if (countDice(dice) > LIMITS.dice) throw new Problem(`A roll has at most ${LIMITS.dice} dice.`);
  const numbers = [
    dice.bonus,
    ...(dice.scaling?.flatMap(([, by]) => [by, ...faces(dice).map((face) => totalWhen(dice, face))]) ?? []),
  ];
  if (!numbers.every((number) => Math.abs(number) <= LIMITS.number))
    throw new Problem(`Numbers go up to ${LIMITS.number}.`);
  return dice;
}
