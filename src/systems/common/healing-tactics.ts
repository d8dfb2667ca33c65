import { type Combatant, isBloodied } from "../../engine/fight";
import { IN_SIGHT, type TacticalView } from "../../engine/tactics";
import { gapTo } from "./distance";

/** Whoever most needs healing of those whom a healer can get to: the fallen, and then the one with least of their health left. */
export function patientOf<C extends Combatant>(
  field: TacticalView<C>,
  healer: C,
  reach: number,
  self: boolean,
): C | undefined {
  let neediest: C | undefined;
  for (const some of [field.fallenOf(healer), field.friendsOf(healer)])
    for (let place = 0; place < IN_SIGHT && place < some.length; place++) {
      const who = some[place] as C;
      if (who.fate || !isBloodied(who) || (who === healer && !self) || gapTo(field.fight, healer, who) > reach)
        continue;
      if (!neediest || who.health / who.maxHealth < neediest.health / neediest.maxHealth) neediest = who;
    }
  return neediest;
}

/** One who gets up again also strikes again: `blow` is what one action is worth. */
export function worthOfHealing<C extends Combatant>(
  field: TacticalView<C>,
  patient: C,
  amount: number,
  blow: number,
): number {
  const gain = Math.min(amount, patient.maxHealth - patient.health);
  return 0.8 * gain * field.priceOfHealth(patient) + (patient.health === 0 ? Math.min(1, gain) * blow : 0);
}
