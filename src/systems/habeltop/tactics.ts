import { midpoint, totalWhen } from "../../engine/dice";
import type { Tactics } from "../../engine/system";
import { sum } from "../../engine/terms";
import { move } from "../common/distance";
import { memoize } from "../common/memoize";
import { attack, cannotStrike, feetLeft, measured, noAction, reload } from "./actions";
import { type Attack, chanceToHit } from "./attack";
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
      for (let target = pickTarget(); target && !noAction(fight, attacker); target = pickTarget()) {
        const blowWith = (weapon: Weapon): Attack => ({ edition, fight, attacker, target: target as Fighter, weapon });
        const worth = (weapon: Weapon): number => {
          const average =
            totalWhen(weapon.damage.dice, midpoint(weapon.damage.dice)) +
            sum(damageBonus(attacker, weapon)) -
            scoresOf((target as Fighter).sheet).armor;
          // One that is empty, or out of reach, strikes every other turn at best.
          return (
            Math.max(average, 0.1) *
            chanceToHit(measured(blowWith(weapon))) *
            (cannotStrike(blowWith(weapon)) ? 0.5 : 1)
          );
        };
        const weapon = worthUsing(attacker.sheet).reduce((best, other) => (worth(other) > worth(best) ? other : best));
        if (!weapon.loaded) yield* reload(fight, attacker, weapon);
        else if (!cannotStrike(blowWith(weapon))) yield* attack(blowWith(weapon));
        else
          return yield* move(
            fight,
            attacker,
            { feet: feetLeft(fight, attacker), toward: target },
            feetLeft(fight, attacker),
          );
        if (fight.turn !== attacker.id || attacker.ledger.acted >= (attacker.sheet.actions ?? 1)) return;
      }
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
