import { isPresent, statusOf } from "../../engine/fight";
import { settingOf } from "../../engine/house-rules";
import { forbidden, giveUp, impossible } from "../../engine/procedure";
import type { Stat } from "../../engine/sheet";
import { TARGET, TARGETS, type Verb } from "../../engine/verb";
import { ACT, cannotAct, cannotStand, edgeOf, isFriend, MOVE, outOfReach, STAND, standUp } from "../common/actions";
import { applied } from "../common/conditions";
import { closeIn, FEET, HEADING, move, tollOfClosing } from "../common/distance";
import { rollersAmong } from "../common/group-checks";
import { healed } from "../common/health";
import { pick } from "../common/look-up";
import type { Battle, Fighter } from "./character";
import {
  CHECK_PARAMS,
  makeCheck,
  namedBonuses,
  opposedBy,
  passed,
  STAT,
  spendHelp,
  type Test,
  testOf,
  UNOPPOSED,
} from "./checks";
import { type Edition, REVIVE_HEALTH, REVIVE_STAT } from "./edition";
import { action, type HabeltopEvent, type HabeltopProcedure, verb } from "./events";
import { feetLeft, noAction, reach, takeAction } from "./ledger";
import { statOf } from "./stats";
import { packsFor, type Weapon, weaponsOf } from "./weapons";

export function* reload(fight: Battle, actor: Fighter, weapon: Weapon): HabeltopProcedure {
  const { ammo } = weapon.gear;
  const packs = packsFor(actor, weapon);
  if (weapon.loaded) yield* giveUp(`${actor.sheet.name}'s ${weapon.name} is not empty.`);
  if (packs === 0) yield forbidden("Reloading", `${actor.sheet.name} has no ${ammo} left.`);
  yield* takeAction(fight, actor);
  yield { type: "reloaded", who: actor.id, weapon: weapon.name };
  if (ammo && packs) yield { type: "itemLost", who: actor.id, name: ammo, count: 1 };
}

function emptyWeapons(actor: Fighter): Weapon[] {
  return weaponsOf(actor.sheet).filter((weapon) => !weapon.loaded);
}

export const moveVerb: Verb<Fighter, HabeltopEvent> = action({
  ...MOVE,
  summary: "Move: DEX x 2 feet and act, or DEX x 4",
  params: {
    feet: { ...FEET, usual: ({ fight, actor }) => (actor ? reach(fight, actor) || feetLeft(fight, actor) : 0) },
    ...HEADING,
  },
  unavailable: (_, actor) => cannotAct(actor),
  play: (fight, heading, actor) => move(fight, actor, heading, feetLeft(fight, actor)),
});

export function actionVerbs(edition: Edition): Verb<Fighter, HabeltopEvent>[] {
  return [
    action({
      name: "reload",
      group: "Actions",
      summary: "Reload an empty weapon, using up a pack",
      key: "r",
      campKey: "o",
      doers: ({ combatants }) =>
        combatants.flatMap((who) =>
          emptyWeapons(who)
            .slice(0, 1)
            .map(({ name }) => ({ value: who.sheet.name, detail: name })),
        ),
      params: { weapon: { kind: "word", optional: true, rest: true } },
      unavailable: (fight, actor) =>
        emptyWeapons(actor).length > 0
          ? noAction(fight, actor)
          : impossible(`${actor.sheet.name} has nothing to reload.`),
      *play(fight, { weapon: name }, actor) {
        yield* reload(
          fight,
          actor,
          name ? yield* pick(actor, weaponsOf(actor.sheet), name, "weapon") : (emptyWeapons(actor)[0] as Weapon),
        );
      },
    }),
    action({
      name: "stance",
      group: "Actions",
      summary: "Take a defensive stance, until attacked",
      key: "s",
      params: {},
      unavailable: noAction,
      *play(fight, _, actor) {
        yield* takeAction(fight, actor);
        yield applied(actor, { name: "stance" });
      },
    }),
    action({
      name: "assist",
      group: "Actions",
      summary: "Give another advantage on their next attack or check",
      key: "h",
      params: { target: { ...TARGET, prefer: isFriend } },
      unavailable: noAction,
      *play(fight, { target }, actor) {
        const refusal = target === actor ? impossible("Nobody can assist themselves.") : outOfReach(target);
        if (refusal) yield refusal;
        yield* takeAction(fight, actor);
        yield { type: "acted", who: actor.id, text: "assists" };
        yield applied(target, { name: "assisted", until: actor.id });
      },
    }),
    action({
      name: "revive",
      group: "Actions",
      summary: "Try to bring round one who is downed",
      key: "v",
      params: {
        target: {
          ...TARGET,
          prefer: (who, scene) => isFriend(who, scene) && who.health === 0,
          toll: (who, { fight, actor }) => actor && tollOfClosing(fight, actor, who, reach(fight, actor)),
        },
        ...CHECK_PARAMS,
      },
      asks: ["roll"],
      unavailable: (fight, actor) =>
        fight.combatants.some((one) => isPresent(one) && one.health === 0)
          ? noAction(fight, actor)
          : impossible("Nobody is downed."),
      *play(fight, { target, adv, dis, ...named }, actor) {
        if (statusOf(target) !== "downed")
          yield forbidden("Reviving", `${target.sheet.name} is ${statusOf(target)}, not downed.`);
        yield* closeIn(fight, actor, target, reach(fight, actor));
        yield* takeAction(fight, actor);
        const bonuses = yield* namedBonuses({ edition, fight }, actor, named);
        const edge = edgeOf((yield* spendHelp(actor)) || adv, dis);
        const test = testOf({ edition, fight }, actor, "revive", settingOf(REVIVE_STAT, fight), { bonuses, edge });
        const check = yield* makeCheck(test, `${actor.sheet.name} tries to revive ${target.sheet.name}`);
        if (passed(check)) yield healed(target, [[settingOf(REVIVE_HEALTH, fight), ""]], actor);
      },
    }),
    moveVerb,
    action({
      ...STAND,
      summary: "Get up from prone, for DEX feet of movement",
      unavailable: (_, actor) => cannotStand(actor),
      play: (fight, _, actor) => standUp(actor, statOf(actor, "dex"), feetLeft(fight, actor)),
    }),
    action({
      ...ACT,
      summary: "Spend the action on anything else",

      unavailable: noAction,
      *play(fight, { text }, actor) {
        yield* takeAction(fight, actor);
        yield { type: "acted", who: actor.id, text };
      },
    }),
    verb({
      name: "check",
      group: "Table",
      summary: "Make a check, plain or opposed",
      key: "k",
      params: {
        target: TARGETS,
        stat: STAT,
        vs: { kind: "opposition", named: true, optional: true, hint: "N|NAME.STAT" },
        ...CHECK_PARAMS,
      },
      asks: ["roll"],
      fix: "roll",
      *play(fight, { target, stat, vs, adv, dis, ...named }) {
        const against =
          typeof vs === "object"
            ? opposedBy(vs.who, vs.word as Stat)
            : vs === undefined
              ? UNOPPOSED
              : [[vs, ""] as const];
        const rollers = rollersAmong(target);
        const tests: Test[] = [];
        for (const who of rollers) {
          const bonuses = yield* namedBonuses({ edition, fight }, who, named, rollers);
          const edge = edgeOf((yield* spendHelp(who)) || adv, dis);
          tests.push(testOf({ edition, fight }, who, "check", stat as Stat, { against, bonuses, edge }));
        }
        for (const test of tests)
          yield* makeCheck(test, `${test.who.sheet.name} checks ${stat.toUpperCase()}`, { together: tests.length > 1 });
      },
    }),
  ];
}
