import { has, isPresent, STATS, type Stat, statusOf } from "../../engine/fight";
import { settingOf } from "../../engine/house-rules";
import { forbidden, giveUp, impossible, type Option, type Refusal } from "../../engine/procedure";
import { FLAG, type Scene, TARGET, type Verb } from "../../engine/verb";
import { percent } from "../../engine/words";
import {
  ACT,
  ATTACK_PARAMS,
  cannotAct,
  cannotAttack,
  cannotStand,
  edgeOf,
  friendlyFire,
  isFriend,
  MOVE,
  outOfReach,
  refuse,
  STAND,
  standUp,
} from "../common/actions";
import { applied } from "../common/conditions";
import { healed } from "../common/health";
import { pick } from "../common/look-up";
import { type Attack, chanceToHit, resolveAttack } from "./attack";
import type { Battle, Fighter } from "./character";
import { makeCheck, namedSkills, opposedBy, passed, spendHelp, testOf, UNOPPOSED } from "./checks";
import { type Edition, REVIVE_HEALTH, REVIVE_STAT } from "./edition";
import { action, type HabeltopEvent, type HabeltopProcedure, verb } from "./events";
import { INJURY_ASKS } from "./injuries";
import { statOf, stride } from "./stats";
import { describeDamage, packsFor, unusable, type Weapon, weaponsOf } from "./weapons";

export const CHECK_PARAMS = {
  skills: { kind: "words", named: true, optional: true, hint: "A,B" },
  adv: FLAG,
  dis: FLAG,
} as const;
export const STAT = { kind: "word", hint: "STAT", oneOf: STATS, ask: "which stat?" } as const;

/** Out of turn, or outside a fight, it costs no action. */
export function noAction(fight: Battle, actor: Fighter): Refusal | undefined {
  const refusal = cannotAct(actor);
  if (refusal || fight.turn !== actor.id) return refusal;
  if (actor.ledger.acted) return forbidden("One action a turn", `${actor.sheet.name} has already acted this turn.`);
  if (actor.ledger.moved > stride(actor))
    return forbidden("Movement", `${actor.sheet.name} moved more than ${stride(actor)} feet, which leaves no action.`);
}

function feetLeft(fight: Battle, actor: Fighter): number {
  const { acted, moved } = fight.turn === actor.id ? actor.ledger : { acted: false, moved: 0 };
  return Math.max(0, stride(actor) * (acted ? 1 : 2) - moved);
}

function* takeAction(fight: Battle, actor: Fighter): HabeltopProcedure {
  if (fight.turn === actor.id) yield { type: "actionTaken", who: actor.id };
}

export function* attack(blow: Attack): HabeltopProcedure {
  yield* refuse(cannotAttack(blow.attacker, blow.target), unusable(blow.attacker, blow.weapon, blow.range));
  yield* takeAction(blow.fight, blow.attacker);
  yield* resolveAttack(has(blow.attacker, "assisted") ? { ...blow, adv: yield* spendHelp(blow.attacker) } : blow);
}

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

function weaponOptions(edition: Edition, { fight, actor, target, args }: Scene<Fighter>): Option[] {
  if (!actor) return [];
  const { range, adv, dis } = args as Pick<Attack, "range" | "adv" | "dis">;
  return weaponsOf(actor.sheet).map((weapon) => {
    const chance =
      target &&
      chanceToHit({ edition, fight, attacker: actor, target, weapon, range, adv: adv || has(actor, "assisted"), dis });
    const facts = [
      describeDamage(actor, weapon),
      chance !== undefined && `${percent(chance)} to hit`,
      weapon.gear.range && `${weapon.gear.range} ft`,
    ];
    return {
      value: weapon.name,
      detail: facts.filter(Boolean).join(" · "),
      unavailable: unusable(actor, weapon, range),
    };
  });
}

export function attackVerb(edition: Edition): Verb<Fighter, HabeltopEvent> {
  const counter = ["with", "roll", "damage", "reload"].map((name) => `counter.${name}`);
  return action({
    name: "attack",
    group: "Actions",
    summary: "Attack with a weapon",
    key: "a",
    params: {
      ...ATTACK_PARAMS,
      with: {
        kind: "word",
        named: true,
        optional: true,
        hint: "WEAPON",
        options: (scene) => weaponOptions(edition, scene),
      },
      skills: CHECK_PARAMS.skills,
    },
    asks: ["roll", "damage", "reload", "defend", ...counter, ...INJURY_ASKS],
    picker: "with",
    fix: "damage",
    doubt: friendlyFire,
    unavailable: noAction,
    *play(fight, { target, with: name, range, adv, dis, skills }, attacker) {
      const weapons = weaponsOf(attacker.sheet);
      const weapon = name ? yield* pick(attacker, weapons, name, "weapon") : (weapons[0] as Weapon);
      yield* attack({
        edition,
        fight,
        attacker,
        target,
        weapon,
        range,
        adv,
        dis,
        skills: yield* namedSkills(edition, fight, attacker, skills),
      });
    },
  });
}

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
        target: { ...TARGET, prefer: (who, scene) => isFriend(who, scene) && who.health === 0 },
        ...CHECK_PARAMS,
      },
      asks: ["roll"],
      unavailable: (fight, actor) =>
        fight.combatants.some((one) => isPresent(one) && one.health === 0)
          ? noAction(fight, actor)
          : impossible("Nobody is downed."),
      *play(fight, { target, skills, adv, dis }, actor) {
        if (statusOf(target) !== "downed")
          yield forbidden("Reviving", `${target.sheet.name} is ${statusOf(target)}, not downed.`);
        yield* takeAction(fight, actor);
        const bonuses = yield* namedSkills(edition, fight, actor, skills);
        const test = testOf(
          actor,
          settingOf(REVIVE_STAT, fight),
          UNOPPOSED,
          bonuses,
          edgeOf((yield* spendHelp(actor)) || adv, dis),
        );
        const check = yield* makeCheck(test, "revive", `${actor.sheet.name} tries to revive ${target.sheet.name}`);
        if (passed(check)) yield healed(target, [[settingOf(REVIVE_HEALTH, fight), ""]], actor);
      },
    }),
    action({
      ...MOVE,
      summary: "Move: DEX x 2 feet and act, or DEX x 4",

      unavailable: (_, actor) => cannotAct(actor),
      *play(fight, { feet }, actor) {
        const left = feetLeft(fight, actor);
        if (feet > left)
          yield forbidden("Movement", `${actor.sheet.name} can move ${left} more feet this turn, not ${feet}.`);
        yield { type: "moved", who: actor.id, feet };
      },
    }),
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
        target: TARGET,
        stat: STAT,
        vs: { kind: "opposition", named: true, optional: true, hint: "N|NAME.STAT" },
        ...CHECK_PARAMS,
      },
      asks: ["roll"],
      fix: "roll",
      *play(fight, { target, stat, vs, skills, adv, dis }) {
        const bonuses = yield* namedSkills(edition, fight, target, skills);
        const opposition =
          typeof vs === "object"
            ? opposedBy(vs.who, vs.word as Stat)
            : vs === undefined
              ? UNOPPOSED
              : [[vs, ""] as const];
        const test = testOf(target, stat as Stat, opposition, bonuses, edgeOf((yield* spendHelp(target)) || adv, dis));
        yield* makeCheck(test, "check", `${target.sheet.name} checks ${stat.toUpperCase()}`);
      },
    }),
  ];
}
