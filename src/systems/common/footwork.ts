import type { Combatant } from "../../engine/fight";
import { isBloodied } from "../../engine/fight";
import type { Intent, TacticalView } from "../../engine/tactics";
import { awayFrom, gapTo } from "./distance";

// What tactics do about distance, in any game.

/** A healer looks this many friends over, however many there are. */
export const IN_SIGHT = 6;
/** How far the ground is taken to go, past where anyone was placed. */
const ROOM_BEHIND = 30;

export function nearestFoe<C extends Combatant>(field: TacticalView<C>, who: C): C {
  return field
    .foesOf(who)
    .reduce((nearest, other) => (Math.abs(other.at - who.at) < Math.abs(nearest.at - who.at) ? other : nearest));
}

export function advance({ fight }: TacticalView, who: Combatant, toward: Combatant, most: number): Intent | undefined {
  const feet = Math.min(most, gapTo(fight, who, toward));
  return feet > 0 ? { verb: "move", args: { feet, toward } } : undefined;
}

/** Out of the reach of one who could close `threat` feet and strike, if `most` feet and the ground allow it. */
export function backOff(
  { fight }: TacticalView,
  who: Combatant,
  away: Combatant,
  threat: number,
  most: number,
): Intent | undefined {
  const [low, high] = [fight.ground[0] - ROOM_BEHIND, fight.ground[1] + ROOM_BEHIND];
  const gap = gapTo(fight, who, away);
  const feet = threat + 10 - Math.abs(who.at - away.at);
  const to = awayFrom(who, away, feet);
  return gap <= threat && feet <= most && to >= low && to <= high ? { verb: "move", args: { feet, away } } : undefined;
}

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
