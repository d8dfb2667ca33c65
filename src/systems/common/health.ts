import type { CommonEvent, HealthChange } from "../../engine/events";
import type { Combatant } from "../../engine/fight";
import { forbidden, type Procedure } from "../../engine/procedure";
import { sum, type Term } from "../../engine/terms";

export function damaged(who: Combatant, terms: Term[], by?: Combatant): HealthChange {
  return { type: "damaged", who: who.id, amount: Math.max(0, sum(terms)), terms, by: by?.id };
}

export function healed(who: Combatant, terms: Term[], by?: Combatant): CommonEvent {
  return { type: "healed", who: who.id, amount: Math.max(0, sum(terms)), terms, by: by?.id };
}

/** One who is up gains as much health as their maximum has risen. */
export function grown(who: Combatant, formerMaximum: number): CommonEvent[] {
  const gain = who.maxHealth - formerMaximum;
  return who.health > 0 && gain > 0 ? [healed(who, [[gain, "higher maximum"]])] : [];
}

/** A group passes over its dead; naming only the dead is a mistake. */
export function* living<C extends Combatant>(targets: C[]): Procedure<never, C[]> {
  const alive = targets.filter((who) => who.fate !== "dead");
  if (alive.length > 0) return alive;
  yield forbidden("Death", `${targets[0]?.sheet.name} is dead.`);
  return targets;
}
