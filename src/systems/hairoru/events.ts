import type { About } from "../../engine/events";
import type { Stat } from "../../engine/fight";
import type { Procedure } from "../../engine/procedure";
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

/** These are stored: a change here needs a new format version. */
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
    | { type: "effectRolled"; effect: string; die: number }
    | { type: "freeMoveGained"; feet: number }
    | { type: "fableMoved"; by: number; reason: string }
    | { type: "materialsLost"; count: number }
    | { type: "packMade"; grade: number }
    | { type: "packUsed" | "disputeWon" }
    | { type: "milestonePassed"; exp: number; stats: Partial<Record<Stat, number>> }
    | { type: "learned"; move: Move }
  );

export type Rule<T = void> = Procedure<HairoruEvent, T>;

export const { verb, deed }: VerbMakers<Fighter, HairoruEvent> = verbMakers();
