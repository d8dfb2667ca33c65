import { type Combatant, conditionOf } from "../../engine/fight";
import type { Measure } from "../../engine/sheet";
import { sum, type Term } from "../../engine/terms";
import { levelOf } from "./conditions";

/** What one of a game's own conditions adds to a total, given its level and the total so far. */
export interface Modifier {
  readonly condition: string;
  readonly measure: Measure;
  adds(level: number, soFar: number): number;
}

/** Completes a total: the rule gives its own terms, and all that bears on the combatant adds the rest. */
export type Pipeline = (who: Combatant, measure: Measure, own?: Term[]) => Term[];

/** Every roll and stat of a game passes through its one pipeline: rulings first, and then `modifiers` in order. */
export function pipelineOf(modifiers: readonly Modifier[]): Pipeline {
  return (who, measure, own = []) => {
    if (who.conditions.length === 0) return own;
    const terms = [...own];
    const add = (value: number | undefined, label: string): void => void (value && terms.push([value, label]));
    for (const condition of who.conditions) add(condition[measure], condition.name);
    for (const { condition, measure: modified, adds } of modifiers) {
      const level = modified === measure && levelOf(conditionOf(who, condition));
      if (level) add(adds(level, sum(terms)), condition);
    }
    return terms;
  };
}
