import { midpoint } from "../../engine/dice";
import { isUp } from "../../engine/fight";
import type { Tactics } from "../../engine/system";
import { sum } from "../../engine/terms";
import { move as walk } from "../common/distance";
import { attack, cannotReach } from "./attack";
import type { Battle, Fighter, Move } from "./character";
import type { HairoruEvent } from "./events";
import { feetOf } from "./ledger";
import { damageOf, movesOf, unusable } from "./moves";

function averageDamage(fight: Battle, who: Fighter, move: Move): number {
  const { dice, times, bonuses } = damageOf(fight, who, move);
  return midpoint(dice) * times + sum(bonuses);
}

export const tactics: Tactics<Fighter, HairoruEvent> = {
  *takeTurn(fight, attacker, pickTarget) {
    for (let target = pickTarget(); target && isUp(attacker) && attacker.ledger.left > 0; target = pickTarget()) {
      const affordable = movesOf(attacker).filter((move) => !unusable(fight, attacker, move));
      const usable = affordable.filter((move) => target && !cannotReach({ fight, attacker, target, move }));
      const feet = feetOf(fight, attacker);
      if (usable.length < affordable.length && usable.length === 0 && feet > 0)
        yield* walk(fight, attacker, { feet, toward: target }, feet);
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
