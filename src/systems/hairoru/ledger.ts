import { has, hasTurn, isHazard } from "../../engine/fight";
import { forbidden, type Refusal } from "../../engine/procedure";
import { sum } from "../../engine/terms";
import { counted } from "../../engine/words";
import { cannotAct } from "../common/actions";
import type { AttackType, Battle, Fighter, Ledger } from "./character";
import type { HairoruEvent, HairoruProcedure } from "./events";
import { speedTerms } from "./scores";

export const ACTIONS_A_TURN = 2;
export const MOST_ACTIONS = 4;

export function newLedger(): Ledger {
  return {
    left: 0,
    moved: 0,
    banked: 0,
    owed: 0,
    feetOwed: 0,
    defences: 0,
    patience: "ready",
    used: [],
    chain: null,
    freeFeet: 0,
    freshPacks: 0,
    ultras: [],
    initiative: null,
    lastHurtBy: null,
  };
}

export function actionsWith({ actions = ACTIONS_A_TURN }: Fighter["sheet"], banked: number): number {
  return Math.min(Math.max(MOST_ACTIONS, actions), actions + banked);
}

export function comingActions({ sheet, ledger: { banked, owed } }: Fighter): number {
  return Math.max(0, actionsWith(sheet, banked) - owed);
}

/** How many of those left Patience keeps. */
export function bankable(left: number): number {
  return Math.min(ACTIONS_A_TURN, left);
}

/** Left now, in one's own turn; else what the next turn will have, from which reactions are paid. */
export function actionsOf(fight: Battle, who: Fighter): number {
  return hasTurn(fight, who.id) ? who.ledger.left : comingActions(who);
}

export function feetOf(fight: Battle, who: Fighter): number {
  const { moved, feetOwed, freeFeet } = who.ledger;
  return Math.max(0, sum(speedTerms(who)) - (hasTurn(fight, who.id) ? moved : feetOwed)) + freeFeet;
}

/** Outside a fight nothing is counted. */
export function reach(fight: Battle, who: Fighter): number {
  return fight.phase === "fight" ? feetOf(fight, who) : Number.POSITIVE_INFINITY;
}

/** All that stands in the way of paying. Outside a fight nothing is counted. */
export function barsToPaying(fight: Battle, who: Fighter, cost: number): Refusal[] {
  const downed = cannotAct(who);
  const bars = downed ? [downed] : [];
  if (fight.phase !== "fight" || isHazard(who)) return bars;
  const { name } = who.sheet;
  const held = actionsOf(fight, who);
  const reacting = !hasTurn(fight, who.id);
  if (reacting && has(who, "routed")) bars.push(forbidden("Routed", `${name} is fleeing, and takes no reactions.`));
  if (cost <= held) return bars;
  const takes = `That takes ${counted(cost, "action")}, and ${name}`;
  return [
    ...bars,
    reacting
      ? forbidden("Reactions", `${takes}'s next turn has ${held}.`)
      : forbidden("Actions", `${takes} has ${held} left.`),
  ];
}

export function cannotPay(fight: Battle, who: Fighter, cost: number): Refusal | undefined {
  return barsToPaying(fight, who, cost)[0];
}

export function* pay(fight: Battle, who: Fighter, cost: number): HairoruProcedure {
  yield* barsToPaying(fight, who, cost);
  yield* spend(fight, who, cost);
}

/** For a cost that has already been allowed. */
export function* spend(fight: Battle, who: Fighter, cost: number): HairoruProcedure {
  if (fight.phase === "fight" && cost > 0 && !isHazard(who)) yield { type: "actionsSpent", who: who.id, count: cost };
}

/** A medium or heavy attack that fails in one's own turn leaves at least one action. */
export function keepsAnAction(
  fight: Battle,
  { who, attack, landed }: Extract<HairoruEvent, { type: "attackResolved" }>,
): boolean {
  return !landed && hasTurn(fight, who) && keepsAnActionAfter(attack);
}

export function keepsAnActionAfter(miss: AttackType): boolean {
  return miss === "medium" || miss === "heavy";
}
