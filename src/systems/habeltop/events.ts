import { type About, withCommonTypes } from "../../engine/events";
import type { Procedure } from "../../engine/procedure";
import type { Stat } from "../../engine/sheet";
import type { Term } from "../../engine/terms";
import { type VerbMakers, verbMakers } from "../../engine/verb";
import type { Fighter, Injury } from "./character";

export type Purpose = "order" | "attack" | "dodge" | "injury" | "revive" | "treat" | "save" | "morale" | "check";

export interface Check {
  readonly die: number;
  readonly terms: Term[];
  readonly against: Term[];
}

/** These are stored: changing one needs a new format, though adding one does not. */
export type HabeltopEvent = About &
  (
    | { type: "checked"; purpose: Purpose; check: Check }
    | { type: "enemyPlaced" | "actionTaken" | "retaliated" }
    | { type: "reloadRolled"; weapon: string; die: number; rate: number }
    | { type: "reloaded"; weapon: string }
    | { type: "scarred"; note: string }
    | { type: "injured"; injury: Injury }
    | { type: "cured"; stat: Stat }
    | { type: "levelled"; dice: Record<Stat, number> }
    | { type: "skillTested"; skill: string; die: number }
  );

export const EVENTS: ReadonlySet<string> = withCommonTypes<HabeltopEvent>({
  checked: true,
  enemyPlaced: true,
  actionTaken: true,
  retaliated: true,
  reloadRolled: true,
  reloaded: true,
  scarred: true,
  injured: true,
  cured: true,
  levelled: true,
  skillTested: true,
});

export type HabeltopProcedure<T = void> = Procedure<HabeltopEvent, T>;

export const { verb, action }: VerbMakers<Fighter, HabeltopEvent> = verbMakers();
