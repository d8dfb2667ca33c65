import { has } from "../../engine/fight";
import { meanOf } from "../../engine/odds";
import type { TacticalView } from "../../engine/tactics";
import { sum } from "../../engine/terms";
import { chanceToHit } from "./attack";
import { ATTACK_TYPES, type AttackType, type Fighter, type Ledger, type Move } from "./character";
import { tickDice } from "./effects";
import { actionsWith, bankable, keepsAnActionAfter, MOST_ACTIONS } from "./ledger";
import { COST, damageOf, movesOf, setsInChain } from "./moves";
import { hpDie, statOf, xtraOf } from "./scores";

/** One attack against one target, as tactics weigh it. */
export interface Shot {
  readonly move: Move;
  readonly bit: number;
  readonly chance: number;
  /** Averages: of a hit with what follows from it, and of what an ultra does to its user. */
  readonly damage: number;
  readonly backlash: number;
}

/** A point in a turn. The masks are of `Shot.bit`. */
export interface Position {
  readonly left: number;
  readonly chain: Ledger["chain"];
  /** Those that cannot be used now, and those that cannot be in the next turn either. */
  readonly barred: number;
  readonly spent: number;
  /** What the next turn counts for beside this one; 0 when nothing can be banked for it. */
  readonly later: number;
}

export interface TurnPlan {
  readonly worth: number;
  /** With neither, the turn is over. */
  readonly shot?: Shot;
  readonly banks?: boolean;
}

/** No turn has room for more of each type. */
const WORTH_WEIGHING: Readonly<Record<AttackType, number>> = { light: 4, medium: 2, heavy: 2, ultra: 4 };
const BACKLASH_COUNTS = 0.7;
const MOST_SETS = 3;
const OVER: TurnPlan = { worth: 0 };

/** The best way for one to spend a turn on another, on average: with chains, the action that a miss leaves, and Patience. */
export class Matchup {
  readonly shots: readonly Shot[];
  /** The average of one set of Xtra dice. */
  readonly xtra: number;
  private readonly sheet: Fighter["sheet"];
  /** From this health up, no blow is wasted. */
  private readonly topGrade: number;
  private readonly plans = new Map<number, TurnPlan>();

  constructor({ fight }: TacticalView<Fighter>, attacker: Fighter, target: Fighter) {
    this.sheet = attacker.sheet;
    this.xtra = meanOf(xtraOf(attacker.sheet));
    const hpDice = meanOf(hpDie(attacker.sheet), statOf(attacker, "int"));
    const all = movesOf(attacker).map((move) => {
      const { dice, times, bonuses } = damageOf(fight, attacker, move);
      const chance = chanceToHit({ fight, attacker, target, move });
      const criticals = (meanOf(dice) * times) / 20 / chance;
      const bleeding = move.effect === "bleed" && !has(target, "bleed") ? meanOf(tickDice(move.level)) * move.level : 0;
      const hit = meanOf(dice, sum(bonuses) / times) * times + (has(attacker, "xtra") ? this.xtra : 0);
      const damage = hit + criticals + 0.7 * bleeding + (move.effect ? 0.5 : 0);
      return { move, chance, damage, backlash: move.type === "ultra" ? move.level * hpDice : 0 };
    });
    this.shots = ATTACK_TYPES.flatMap((type) =>
      all
        .filter(({ move }) => move.type === type)
        .sort((a, b) => b.chance * b.damage - a.chance * a.damage)
        .slice(0, WORTH_WEIGHING[type]),
    ).map((shot, index) => ({ ...shot, bit: 1 << index }));
    this.topGrade = gradeOf(Math.max(...all.map(({ damage }) => damage)) + MOST_SETS * this.xtra) + 1;
  }

  /** No blow counts for more than the `health` of its target, which is rounded so that plans can be used again. */
  plan(health: number, position: Position): TurnPlan {
    return this.search(Math.min(this.topGrade, gradeOf(health)), position);
  }

  private search(grade: number, position: Position): TurnPlan {
    const { chain, barred, spent, later } = position;
    const left = Math.min(position.left, MOST_ACTIONS);
    if (left <= 0) return OVER;
    const link = chain ? ATTACK_TYPES.indexOf(chain.type) * 4 + Math.min(3, chain.length) : 0;
    const masks = 1 << this.shots.length;
    const key = ((((grade * 11 + Math.round(later * 10)) * 16 + link) * 5 + left) * masks + barred) * masks + spent;
    let best = this.plans.get(key);
    if (best) return best;

    const most = 2 ** (grade / 3);
    best = OVER;
    if (later > 0) {
      const coming = (banked: number): number =>
        this.search(grade, { left: actionsWith(this.sheet, banked), chain: null, barred: spent, spent, later: 0 })
          .worth;
      const worth = later * (coming(bankable(left)) - coming(0));
      if (worth > 0) best = { worth, banks: true };
    }
    for (const shot of this.shots) {
      const { move, bit, chance, damage, backlash } = shot;
      const { type } = move;
      if (barred & bit || COST[type] > left) continue;
      const after = {
        left: left - COST[type],
        barred: barred | bit,
        spent: type === "ultra" ? spent | bit : spent,
        later,
      };
      const length = chain?.type === type ? chain.length + 1 : 1;
      const hit =
        Math.min(most, damage + setsInChain(chain, move) * this.xtra) +
        this.search(grade, { ...after, chain: { type, length } }).worth;
      const kept = Math.max(after.left, Number(keepsAnActionAfter(type)));
      const miss = this.search(grade, { ...after, left: kept, chain: null }).worth;
      const worth = chance * hit + (1 - chance) * miss - BACKLASH_COUNTS * backlash;
      if (worth > best.worth) best = { worth, shot };
    }
    this.plans.set(key, best);
    return best;
  }
}

export function matchupOf(field: TacticalView<Fighter>, attacker: Fighter, target: Fighter): Matchup {
  return field.recall(attacker, target, () => new Matchup(field, attacker, target));
}

function gradeOf(health: number): number {
  return Math.round(Math.log2(Math.max(1, health)) * 3);
}
