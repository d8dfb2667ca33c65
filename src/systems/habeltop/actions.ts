import { has, hasTurn, isPresent, STATS, type Stat, statusOf } from "../../engine/fight";
import { settingOf } from "../../engine/house-rules";
import { forbidden, giveUp, impossible, type Option, type Refusal } from "../../engine/procedure";
import { FLAG, type Scene, TARGET, TARGETS, type Verb } from "../../engine/verb";
import { percent } from "../../engine/words";
import {
  ACT,
  ATTACK_PARAMS,
  BONUS,
  cannotAct,
  cannotAttack,
  cannotStand,
  edgeOf,
  friendlyFire,
  isFriend,
  MOVE,
  offerToReveal,
  outOfReach,
  refuse,
  STAND,
  standUp,
} from "../common/actions";
import { applied } from "../common/conditions";
import { CLOSE, cannotClose, closeIn, distanceTo, FEET, HEADING, move, tollOfClosing } from "../common/distance";
import { rollersAmong } from "../common/group-checks";
import { healed } from "../common/health";
import { pick } from "../common/look-up";
import { type Attack, chanceToHit, resolveAttack } from "./attack";
import type { Battle, Fighter } from "./character";
import { makeCheck, namedBonuses, opposedBy, passed, spendHelp, type Test, testOf, UNOPPOSED } from "./checks";
import { type Edition, REVIVE_HEALTH, REVIVE_STAT } from "./edition";
import { action, type HabeltopEvent, type HabeltopProcedure, verb } from "./events";
import { INJURY_ASKS } from "./injuries";
import { statOf, stride } from "./stats";
import { describeDamage, packsFor, rangePenalty, unusable, type Weapon, weaponsOf } from "./weapons";

export const CHECK_PARAMS = {
  skills: { kind: "words", named: true, optional: true, hint: "A,B" },
  bonus: BONUS,
  adv: FLAG,
  dis: FLAG,
} as const;
export const STAT = { kind: "word", hint: "STAT", oneOf: STATS, ask: "which stat?" } as const;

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

/** The attack as it would be made: a shot from where they stand, and a blow from as near as they can get. */
export function measured(blow: Attack): Attack {
  const { fight, attacker, target, weapon, range } = blow;
  const feet = range === undefined ? distanceTo(fight, attacker, target) : undefined;
  return feet === undefined ? blow : { ...blow, range: weapon.ranged ? feet : Math.min(feet, CLOSE) };
}

export function cannotStrike({ fight, attacker, target, weapon, range }: Attack): Refusal | undefined {
  const closes = range === undefined && !weapon.ranged;
  return (
    unusable(attacker, weapon, range) ??
    (closes ? cannotClose(fight, attacker, target, reach(fight, attacker)) : undefined)
  );
}

function tollOfAttack(target: Fighter, { fight, actor, args }: Scene<Fighter>): string | undefined {
  const weapon = actor && weaponsOf(actor.sheet).find(({ name }) => name === args.with);
  if (!weapon) return;
  if (!weapon.ranged) return tollOfClosing(fight, actor, target, reach(fight, actor));
  const penalty = rangePenalty(weapon, distanceTo(fight, actor, target));
  return penalty ? `${penalty} range` : undefined;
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
  const { range, adv, dis, bonus = 0 } = args as Pick<Attack, "range" | "adv" | "dis"> & { bonus?: number };
  return weaponsOf(actor.sheet).map((weapon) => {
    const blow = target && {
      edition,
      fight,
      attacker: actor,
      target,
      weapon,
      range,
      adv: adv || has(actor, "assisted"),
      dis,
      skills: [[bonus, ""] as const],
    };
    const chance = blow && chanceToHit(measured(blow));
    const facts = [
      describeDamage(actor, weapon),
      chance !== undefined && `${percent(chance)} to hit`,
      weapon.gear.range && `${weapon.gear.range} ft`,
    ];
    return {
      value: weapon.name,
      detail: facts.filter(Boolean).join(" · "),
      unavailable: blow ? cannotStrike(blow) : unusable(actor, weapon, range),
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
      target: { ...ATTACK_PARAMS.target, dealt: true, toll: tollOfAttack },
      with: {
        kind: "word",
        named: true,
        optional: true,
        hint: "WEAPON",
        options: (scene) => weaponOptions(edition, scene),
      },
      skills: CHECK_PARAMS.skills,
    },
    asks: ["roll", "damage", "reload", "defend", "reveal", ...counter, ...INJURY_ASKS],
    picker: "with",
    fix: "damage",
    doubt: friendlyFire,
    unavailable: noAction,
    *play(fight, { target, with: name, range, adv, dis, skills, bonus }, attacker) {
      const weapons = weaponsOf(attacker.sheet);
      const weapon =
        weapons.find((one) => !name || one.name === name) ?? (yield* pick(attacker, weapons, name ?? "", "weapon"));
      const named = skills || bonus ? yield* namedBonuses({ edition, fight }, attacker, { skills, bonus }) : undefined;
      const blow = measured({ edition, fight, attacker, target, weapon, range, adv, dis, skills: named });
      const [absent, unready] = [cannotAttack(attacker, target), unusable(attacker, weapon, range)];
      if (absent || unready) yield* refuse(absent, unready);
      if (attacker.hidden) yield* offerToReveal(fight, attacker);
      if (fight.placed && range === undefined && !weapon.ranged)
        yield* closeIn(fight, attacker, target, reach(fight, attacker));
      yield* takeAction(fight, attacker);
      yield* resolveAttack(has(attacker, "assisted") ? { ...blow, adv: yield* spendHelp(attacker) } : blow);
    },
  });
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
