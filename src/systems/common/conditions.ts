import type { CommonEvent } from "../../engine/events";
import type { Combatant, Condition, Fight } from "../../engine/fight";
import type { Procedure } from "../../engine/procedure";

export function applied(who: Combatant, condition: Condition): CommonEvent {
  return { type: "conditionApplied", who: who.id, condition };
}

export function cleared(who: Combatant, name: string): CommonEvent {
  return { type: "conditionCleared", who: who.id, name };
}

export function* clearWhere(fight: Fight, ends: (condition: Condition) => boolean): Procedure {
  for (const who of fight.combatants)
    for (const condition of who.conditions) if (ends(condition)) yield cleared(who, condition.name);
}
