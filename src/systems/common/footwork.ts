import type { Combatant } from "../../engine/fight";
import type { Intent, TacticalView } from "../../engine/tactics";
import { awayFrom, gapTo } from "./distance";

// What tactics do about distance, in any game.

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
