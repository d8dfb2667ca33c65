import { type Combatant, isUp } from "../../engine/fight";

/** Of several, those who cannot roll are passed over. */
export function rollersAmong<C extends Combatant>(targets: readonly C[]): readonly C[] {
  return targets.some(isUp) ? targets.filter(isUp) : targets;
}
