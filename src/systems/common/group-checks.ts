import type { Test } from "../../engine/d20";
import { type Combatant, isUp } from "../../engine/fight";
import type { Roll } from "../../engine/procedure";

/** Of several, those who cannot roll are passed over. */
export function rollersAmong<C extends Combatant>(targets: readonly C[]): readonly C[] {
  return targets.some(isUp) ? targets.filter(isUp) : targets;
}

/** What one roll of a group check says of those still to come. */
export function groupFrom(index: number, rollers: readonly Combatant[], tests: readonly Test[]): Roll["group"] {
  return tests.length > 1 ? tests.map((test, at) => ({ who: rollers[at]?.id ?? "", test })).slice(index) : undefined;
}
