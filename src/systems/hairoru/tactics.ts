import { midpoint } from "../../engine/dice";
import { isUp } from "../../engine/fight";
import type { Tactics } from "../../engine/system";
import { sum } from "../../engine/terms";
import { attack } from "./attack";
import type { Battle, Fighter, Move } from "./character";
import type { HairoruEvent } from "./events";
import { damageOf, movesOf, unusable } from "./moves";

function averageDamage(fight: Battle, who: Fighter, move: Move): number {
  const { dice, times, bonuses } = damageOf(fight, who, move);
  return midpoint(dice) * times + sum(bonuses);
}

export const tactics: Tactics<Fighter, HairoruEvent> = {
  *takeTurn(fight, attacker, pickTarget) {
    for (let target = pickTarget(); target && isUp(attacker) && attacker.ledger.left > 0; target = pickTarget()) {
      const usable = movesOf(attacker).filter((move) => !unusable(fight, attacker, move));
      if (usable.length === 0) return;
      const move = usable.reduce((best, other) =>
        averageDamage(fight, attacker, other) > averageDamage(fight, attacker, best) ? other : best,
      );
      yield* attack({ fight, attacker, target, move });
    }
  },
  choices: { drr: "none", fate: "detain" },
  risks: {},
  supplies: {},
};
