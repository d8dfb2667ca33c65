import { type About, withCommonTypes } from "../../engine/events";
import type { Procedure } from "../../engine/procedure";
import type { Stat } from "../../engine/sheet";
import type { Term } from "../../engine/terms";
import { type VerbMakers, verbMakers } from "../../engine/verb";
import type { AttackType, Fighter, Move } from "./character";

export interface Throw {
  readonly die: number;
  readonly terms: Term[];
  /** 1 when the die was the better of two, -1 the worse. */
  readonly edge?: number;
}

export type Defence = "dodged" | "caught" | "fumble" | "parry" | "hard block" | "easy block";

/** These are stored: changing one needs a new format, though adding one does not. */
export type HairoruEvent = About &
  (
    | ({ type: "initiativeRolled" } & Throw)
    | ({ type: "checked"; against?: number; passed?: boolean } & Throw)
    | ({ type: "attackRolled"; ac: Term[]; hit: boolean } & Throw)
    | ({ type: "defended"; how: "dodge" | "block"; against: number; result: Defence } & Throw)
    | ({ type: "argued"; how: string } & Throw)
    | ({ type: "trained"; exp: number } & Throw)
    | { type: "actionsSpent" | "actionsGranted" | "actionsBanked"; count: number }
    | { type: "attackResolved"; name: string; attack: AttackType; landed: boolean; inCombo: boolean }
    | { type: "effectRolled"; effect: string; die: number; inVain?: string }
    | { type: "freeMoveGained"; feet: number }
    | { type: "fableMoved"; by: number; reason: string }
    | { type: "materialsLost"; count: number }
    | { type: "packMade"; grade: number }
    | { type: "packUsed" | "disputeWon" | "detained" }
    | { type: "milestonePassed"; exp: number; stats: Partial<Record<Stat, number>> }
    | { type: "pickOwed" | "pickTaken"; exp: number }
    | { type: "learned"; move: Move }
  );

export const EVENTS: ReadonlySet<string> = withCommonTypes<HairoruEvent>({
  initiativeRolled: true,
  checked: true,
  attackRolled: true,
  defended: true,
  argued: true,
  trained: true,
  actionsSpent: true,
  actionsGranted: true,
  actionsBanked: true,
  attackResolved: true,
  effectRolled: true,
  freeMoveGained: true,
  fableMoved: true,
  materialsLost: true,
  packMade: true,
  packUsed: true,
  disputeWon: true,
  milestonePassed: true,
  learned: true,
  pickOwed: true,
  pickTaken: true,
  detained: true,
});

export type HairoruProcedure<T = void> = Procedure<HairoruEvent, T>;

export const { verb, action }: VerbMakers<Fighter, HairoruEvent> = verbMakers();
