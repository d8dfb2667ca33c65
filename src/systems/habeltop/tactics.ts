import { midpoint, totalWhen } from "../../engine/dice";
import type { Tactics } from "../../engine/system";
import { sum } from "../../engine/terms";
import { memoize } from "../common/memoize";
import { attack, noAction, reload } from "./actions";
import { chanceToHit } from "./attack";
import type { Fighter, HabeltopSheet } from "./character";
import type { Edition } from "./edition";
import type { HabeltopEvent } from "./events";
import { scoresOf } from "./stats";
import { carriedWeapons, damageBonus, packsFor, type Weapon, weaponsOf } from "./weapons";

/** Bare hands are the last resort: a combatant would sooner reload. */
const worthUsing = memoize((sheet: HabeltopSheet): Weapon[] => {
  const usable = carriedWeapons(sheet).filter((weapon) => weapon.loaded || packsFor({ sheet }, weapon) !== 0);
  return usable.length > 0 ? usable : weaponsOf(sheet).slice(-1);
});

export function tactics(edition: Edition): Tactics<Fighter, HabeltopEvent> {
  return {
    *takeTurn(fight, attacker, pickTarget) {
      const target = pickTarget();
      if (!target || noAction(fight, attacker)) return;
      const worth = (weapon: Weapon): number => {
        const average =
          totalWhen(weapon.damage.dice, midpoint(weapon.damage.dice)) +
          sum(damageBonus(attacker, weapon)) -
          scoresOf(target.sheet).armor;
        // An empty weapon strikes every other turn at best.
        return (
          Math.max(average, 0.1) * chanceToHit({ edition, fight, attacker, target, weapon }) * (weapon.loaded ? 1 : 0.5)
        );
      };
      const weapon = worthUsing(attacker.sheet).reduce((best, other) => (worth(other) > worth(best) ? other : best));
      yield* weapon.loaded ? attack({ edition, fight, attacker, target, weapon }) : reload(fight, attacker, weapon);
    },
    choices: { defend: "dodge" },
    risks: { injured: "injured" },
    supplies: {
      ammo(who) {
        const packs = carriedWeapons(who.sheet).flatMap((weapon) => packsFor(who, weapon) ?? []);
        return packs.length > 0 ? packs.reduce((a, b) => a + b) : undefined;
      },
    },
  };
}
