import { hasTurn } from "../../engine/fight";
import { forbidden, type Refusal } from "../../engine/procedure";
import { cannotAct } from "../common/actions";
import type { Battle, Fighter } from "./character";
import type { HabeltopProcedure } from "./events";
import { stride } from "./stats";

export const ONE_ACTION = "One action a turn";

/** Out of turn, or outside a fight, it costs no action. */
export function noAction(fight: Battle, actor: Fighter): Refusal | undefined {
  const refusal = cannotAct(actor);
  if (refusal || !hasTurn(fight, actor.id) || actionsLeft(actor) > 0) return refusal;
  const { name, actions = 1 } = actor.sheet;
  if (actor.ledger.acted >= actions)
    return forbidden(
      ONE_ACTION,
      `${name} has already ${actions > 1 ? `taken ${actions} actions` : "acted"} this turn.`,
    );
  return forbidden("Movement", `${actor.sheet.name} moved more than ${stride(actor)} feet, which leaves no action.`);
}

/** In one's own turn. */
export function actionsLeft(actor: Fighter): number {
  const { acted, moved } = actor.ledger;
  return moved > 0 && moved > stride(actor) ? 0 : Math.max(0, (actor.sheet.actions ?? 1) - acted);
}

export function feetLeft(fight: Battle, actor: Fighter): number {
  const { acted, moved } = hasTurn(fight, actor.id) ? actor.ledger : { acted: 0, moved: 0 };
  return Math.max(0, stride(actor) * (acted ? 1 : 2) - moved);
}

export function reach(fight: Battle, actor: Fighter): number {
  return Math.max(0, stride(actor) - (hasTurn(fight, actor.id) ? actor.ledger.moved : 0));
}

export function* takeAction(fight: Battle, actor: Fighter): HabeltopProcedure {
  if (hasTurn(fight, actor.id)) yield { type: "actionTaken", who: actor.id };
}
