import { TARGET, type Verb } from "../../engine/verb";
import { edgeOf } from "../common/actions";
import type { Fighter } from "./character";
import { CHECK_PARAMS, makeCheck, namedBonuses, testOf } from "./checks";
import type { Edition } from "./edition";
import { type HabeltopEvent, verb } from "./events";
import { modifier, statOf } from "./stats";

export function moraleVerb(edition: Edition): Verb<Fighter, HabeltopEvent> {
  return verb({
    name: "morale",
    group: "Table",
    summary: "A follower's WIS check, plus the leader's CHA modifier",
    params: { target: TARGET, leader: { ...TARGET, named: true, ask: "who leads them?" }, ...CHECK_PARAMS },
    asks: ["roll"],
    *play(fight, { target, leader, adv, dis, ...named }) {
      const bonuses = yield* namedBonuses({ edition, fight }, target, named);
      bonuses.push([modifier(statOf(leader, "cha")), `${leader.sheet.name}'s CHA`]);
      const test = testOf({ edition, fight }, target, "morale", "wis", { bonuses, edge: edgeOf(adv, dis) });
      yield* makeCheck(test, `${target.sheet.name} checks morale`);
    },
  });
}
