import { type Combatant, isHelpless, isUp } from "../engine/fight";
import type { Choice } from "../engine/procedure";
import type { System } from "../engine/system";
import type { Intent } from "../engine/tactics";
import type { Battlefield } from "./battlefield";

/** More than any sheet has actions. It stops free abilities that set each other up. */
export const MOST_MOVES = 60;

/** Undefined passes the turn on. */
export function moveOf({ tactics }: System, field: Battlefield, actor: Combatant): Intent | undefined {
  return isUp(actor) && !isHelpless(actor) && !field.beaten ? tactics.next(field, actor) : undefined;
}

export function choiceOf({ tactics }: System, field: Battlefield, choice: Choice): string {
  const usual = tactics.weigh(field, choice) ?? tactics.choices[choice.name] ?? choice.fallback;
  if (usual !== undefined) return usual;
  const open = choice.options.filter(({ unavailable }) => !unavailable);
  return open[field.die(open.length) - 1]?.value ?? "";
}
