import { type Dice, d, diceOnly } from "../../engine/dice";
import { hasTurn } from "../../engine/fight";
import { type HouseRule, settingOf } from "../../engine/house-rules";
import { forbidden, type Refusal } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { signed } from "../../engine/words";
import type { AttackType, Battle, Fighter, Ledger, Move } from "./character";
import { cannotPay } from "./ledger";
import { fableBonus, statTerm, termsFor } from "./scores";

export const COST: Readonly<Record<AttackType, number>> = { light: 1, medium: 2, heavy: 3, ultra: 4 };

/** Dice, and what the character's level does to them. */
type Row = readonly [dice: Dice, level?: "+" | "x"];

type Table = "overview" | "sections";

export const DAMAGE_TABLE: HouseRule<Table> = {
  name: "damage-table",
  summary: "Which of the text's two damage tables is used",
  values: ["overview", "sections"],
};

const LIGHT: Row[] = [[d(4)], [d(6)], [d(8)]];
const DAMAGE_TABLES: Record<Table, Record<AttackType, Row[]>> = {
  overview: {
    light: LIGHT,
    medium: [[d(8)], [d(10), "+"], [d(12), "+"]],
    heavy: [[d(12, 2)], [d(12, 2), "+"], [d(12, 4), "+"]],
    ultra: [
      [d(20), "x"],
      [d(20, 2), "x"],
      [d(20, 3), "x"],
    ],
  },
  sections: {
    light: LIGHT,
    medium: [[d(8)], [d(10)], [d(12)]],
    heavy: [[d(12, 2)], [d(12, 3)], [d(12, 4)]],
    ultra: [
      [d(20), "x"],
      [d(20), "x"],
      [d(20), "x"],
    ],
  },
};

const STRIKE: readonly Move[] = [{ name: "Strike", type: "light", level: 1, stat: "str" }];

/** One with no attacks on their sheet can still strike. */
export function movesOf({ sheet }: Fighter): readonly Move[] {
  return sheet.attacks.length > 0 ? sheet.attacks : STRIKE;
}

export interface Damage {
  readonly dice: Dice;
  readonly times: number;
  readonly bonuses: Term[];
}

export function damageOf(fight: Battle, who: Fighter, move: Move): Damage {
  const table = DAMAGE_TABLES[settingOf(DAMAGE_TABLE, fight)];
  const [dice, byLevel] = table[move.type][move.level - 1] as Row;
  const { level } = who.sheet;
  const bonuses = nonZero([byLevel === "+" ? level : 0, "level"], statTerm(who, move.stat), [
    move.fable ? fableBonus(who.sheet) : 0,
    "Fable",
  ]);
  return { dice, times: byLevel === "x" ? level : 1, bonuses: termsFor(who, "extra", bonuses) };
}

export function describeDamage({ dice, times, bonuses }: Damage): string {
  return `${diceOnly(dice)}${times > 1 ? `x${times}` : ""}${sum(bonuses) ? signed(sum(bonuses)) : ""}`;
}

export function toHitTerms(who: Fighter, move: Move): Term[] {
  return termsFor(who, "attack", nonZero(statTerm(who, move.stat), [move.toHit ?? 0, "proficiency"]));
}

/** The sets of Xtra dice that this attack would add by landing next in the chain. */
export function chainSets({ ledger }: Fighter, move: Move): number {
  return setsInChain(ledger.chain, move);
}

export function setsInChain(chain: Ledger["chain"], move: Move): number {
  if (chain?.type !== move.type) return 0;
  return move.type === "light" ? Math.min(3, chain.length) : move.type === "medium" ? 2 : 0;
}

export function alreadyUsed({ ledger: { used, ultras } }: Fighter, move: Move): Refusal | undefined {
  if (ultras.includes(move.name))
    return forbidden("One use of an ultra a fight", `${move.name} has been used this fight.`);
  if (used.includes(move.name)) return forbidden("No repeats", `${move.name} has been used this turn.`);
}

/** Being unable to react at all comes first, as no other attack would do either. */
export function unusable(fight: Battle, who: Fighter, move: Move): Refusal | undefined {
  const unpaid = cannotPay(fight, who, COST[move.type]);
  return !hasTurn(fight, who.id) && cannotPay(fight, who, 1) ? unpaid : (alreadyUsed(who, move) ?? unpaid);
}
