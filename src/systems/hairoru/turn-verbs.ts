import { hasTurn } from "../../engine/fight";
import { forbidden, type Refusal } from "../../engine/procedure";
import { sum } from "../../engine/terms";
import { TARGET, type Verb } from "../../engine/verb";
import { ACT, cannotAct, cannotStand, MOVE, STAND, standUp } from "../common/actions";
import { FEET, HEADING, move } from "../common/distance";
import type { Battle, Fighter } from "./character";
import { action, type HairoruEvent, verb } from "./events";
import { bankable, cannotPay, feetOf, pay, reach } from "./ledger";
import { PATIENCE_EXP } from "./milestones";
import { expOf, speedTerms } from "./scores";

function noPatience(fight: Battle, who: Fighter): Refusal | undefined {
  const { name } = who.sheet;
  if (!hasTurn(fight, who.id)) return forbidden("Patience", `It is not ${name}'s turn.`);
  if (expOf(who.sheet) < PATIENCE_EXP) return forbidden("Patience", `${name} learns it at ${PATIENCE_EXP} EXP.`);
  if (who.ledger.patience !== "ready") return forbidden("Patience", `${name} cannot use it on two turns running.`);
  return who.ledger.left > 0 ? cannotAct(who) : forbidden("Patience", `${name} has no action left to bank.`);
}

export function feetToStand(who: Fighter): number {
  return Math.floor(sum(speedTerms(who)) / 2);
}

export const moveVerb: Verb<Fighter, HairoruEvent> = action({
  ...MOVE,
  summary: "Move; out of turn it comes off the next turn's speed",
  params: { feet: { ...FEET, usual: ({ fight, actor }) => (actor ? feetOf(fight, actor) : 0) }, ...HEADING },
  unavailable: (_, who) => cannotAct(who),
  play: (fight, heading, who) => move(fight, who, heading, reach(fight, who)),
});

export const turnVerbs: Verb<Fighter, HairoruEvent>[] = [
  action({
    name: "patience",
    group: "Actions",
    summary: "Bank up to 2 unused actions for the next turn",
    key: "p",
    params: {},
    unavailable: noPatience,
    *play(_, __, who) {
      yield { type: "actionsBanked", who: who.id, count: bankable(who.ledger.left) };
    },
  }),
  verb({
    name: "grant",
    group: "Table",
    summary: "Give extra actions for the next turn",
    params: { target: TARGET, count: { kind: "number", optional: true, range: [1, 4] } },
    *play(_, { target, count = 1 }) {
      yield { type: "actionsGranted", who: target.id, count };
    },
  }),
  moveVerb,
  action({
    ...STAND,
    summary: "Get up from prone, for half of one's speed",
    unavailable: (_, who) => cannotStand(who),
    *play(fight, _, who) {
      if (sum(speedTerms(who)) === 0) yield forbidden("Movement", `${who.sheet.name} has no speed to stand with.`);
      yield* standUp(who, feetToStand(who), feetOf(fight, who));
    },
  }),
  action({
    ...ACT,
    summary: "Spend 1 action on anything else",

    unavailable: (fight, who) => cannotPay(fight, who, 1),
    *play(fight, { text }, who) {
      yield { type: "acted", who: who.id, text };
      yield* pay(fight, who, 1);
    },
  }),
];
