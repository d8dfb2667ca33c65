import type { CommonEvent } from "../../engine/events";
import { type Combatant, conditionOf, type Fight } from "../../engine/fight";
import type { Procedure } from "../../engine/procedure";
import type { Condition } from "../../engine/sheet";
import { foldKeyword } from "../../engine/words";

/** A condition with a strength, which is 1 if left out. */
export interface Levelled extends Condition {
  readonly level?: number;
}

export function levelOf(condition: Levelled | undefined): number {
  return condition ? (condition.level ?? 1) : 0;
}

export function nameWithLevel(condition: Levelled): string {
  return levelOf(condition) > 1 ? `${condition.name} ${condition.level}` : condition.name;
}

export function applied(who: Combatant, condition: Condition): CommonEvent {
  return { type: "conditionApplied", who: who.id, condition };
}

/** A weaker effect never replaces a stronger. */
export function appliedUnlessWeaker(
  who: Combatant,
  condition: Levelled,
): Extract<CommonEvent, { condition: Condition }> {
  const weaker = levelOf(conditionOf(who, condition.name)) > levelOf(condition);
  return { type: weaker ? "conditionOutweighed" : "conditionApplied", who: who.id, condition };
}

/** A game's own spelling of a condition, from any case or any of its other names. */
export function conditionNamed(
  typed: string,
  known: readonly string[],
  synonyms: Readonly<Record<string, string>> = {},
): string {
  const spellings = [...Object.entries(synonyms), ...known.map((name) => [name, name])];
  return spellings.find(([spelling = ""]) => foldKeyword(spelling) === foldKeyword(typed))?.[1] ?? typed;
}

export function cleared(who: Combatant, name: string): CommonEvent {
  return { type: "conditionCleared", who: who.id, name };
}

export function* clearWhere(fight: Fight, ends: (condition: Condition) => boolean): Procedure {
  for (const who of fight.combatants)
    for (const condition of who.conditions) if (ends(condition)) yield cleared(who, condition.name);
}
