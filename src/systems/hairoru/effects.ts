import { D20, type Dice, d, diceOnly } from "../../engine/dice";
import type { CommonEvent } from "../../engine/events";
import { conditionOf, isEnemy, isPresent, isUp, statusOf } from "../../engine/fight";
import { choose, roll } from "../../engine/procedure";
import type { Term } from "../../engine/terms";
import { applied, appliedUnlessWeaker, levelOf } from "../common/conditions";
import { awayFrom } from "../common/distance";
import { healed } from "../common/health";
import type { AttackType, Battle, Fighter, Move } from "./character";
import type { HairoruProcedure } from "./events";
import { sufferDamage } from "./health";
import { rollHpDice } from "./rolls";
import { effectLevel } from "./scores";

export const EFFECT_NEEDS = 15;
const DASH_FEET = 20;
const UNDEFINED = "the text does not say: the GM rules on it";

/** The effects that each type of attack can carry, and what they do. */
export const EFFECTS: Readonly<Record<AttackType, Readonly<Record<string, string>>>> = {
  light: {},
  medium: {
    prone: "knocks the target down",
    push: "pushes the target 10 to 20 feet",
    disarm: "one hand comes off the weapon",
    dash: "20 free feet",
    kick: "the target drops all materials",
    grab: "the target is held",
    rout: "a tier 1 or 2 enemy loses its next turn",
  },
  heavy: {
    sunder: "A/C down by its level",
    root: "no speed",
    bleed: "damage as each turn starts",
    nerfed: UNDEFINED,
    "blinding-sight": UNDEFINED,
    "lunch-money": UNDEFINED,
  },
  ultra: {
    guard: "A/C up by its level",
    haste: "speed times its level + 1",
    regen: "healing as each turn starts",
    xtra: "one more set of Xtra dice on each landed attack",
    "dyer-sight": UNDEFINED,
    payday: UNDEFINED,
  },
};

export const AUTHORS_NAMES: Readonly<Record<string, string>> = {
  "kick it out": "kick",
  "bitched em": "rout",
  "no speed": "root",
  "bleed out": "bleed",
  "-a/c": "sunder",
  "+a/c": "guard",
  speed: "haste",
  heal: "regen",
  "xtra damage dice": "xtra",
  "xtra damage": "xtra",
};

export const CONDITIONS: Readonly<Record<string, string>> = {
  prone: "attacks with disadvantage; easier to hit from close by",
  disarmed: "one hand is off the weapon",
  grabbed: "no speed, and no dodging",
  routed: "flees: no reactions, and no next turn",
  ...EFFECTS.heavy,
  ...EFFECTS.ultra,
};

/** These change what others roll against, so they last while the attacker's turns do. */
const TIMED_BY_ATTACKER = ["sunder", "guard"];

function timedEffect(attacker: Fighter, bearer: Fighter, name: string, level: number): CommonEvent {
  const condition = { name, turns: level, level, ...(TIMED_BY_ATTACKER.includes(name) && { until: attacker.id }) };
  const held = conditionOf(bearer, name);
  const outlasted = held && levelOf(held) === level && !held.until && (held.turns ?? Number.POSITIVE_INFINITY) > level;
  return outlasted
    ? { type: "conditionOutweighed", who: bearer.id, condition }
    : appliedUnlessWeaker(bearer, condition);
}

function whyInVain(effect: string, target: Fighter): string | undefined {
  const { name, tier, materials } = target.sheet;
  if (effect === "dash") return;
  if (effect === "kick") return materials > 0 ? undefined : `${name} has no materials`;
  if (!isPresent(target)) return `${name} is ${statusOf(target)}`;
  if (effect === "rout" && !(tier && tier <= 2))
    return `only tiers 1 and 2 flee, and ${name} ${tier ? `is tier ${tier}` : "has no tier"}`;
}

export function* afflict(
  fight: Battle,
  attacker: Fighter,
  target: Fighter,
  { type, effect, level }: Move,
): HairoruProcedure {
  if (!effect) return;
  if (type === "heavy" && isPresent(target)) yield timedEffect(attacker, target, effect, level);
  if (type !== "medium") return;
  const die = yield* roll({
    ask: "roll",
    name: "effect",
    owner: attacker,
    label: `Combat effect: ${effect}`,
    dice: D20,
    needs: EFFECT_NEEDS,
  });
  const inVain = die < EFFECT_NEEDS ? undefined : whyInVain(effect, target);
  yield { type: "effectRolled", who: attacker.id, effect, die, inVain };
  if (die < EFFECT_NEEDS || inVain) return;
  if (effect === "dash") yield { type: "freeMoveGained", who: attacker.id, feet: DASH_FEET };
  if (effect === "kick") {
    const count = target.sheet.materials;
    yield { type: "materialsLost", who: target.id, count };
    yield { type: "dropped", item: { name: "materials", count } };
  }
  if (effect === "push" && fight.placed) yield* push(attacker, target);
  if (effect === "prone") yield applied(target, { name: "prone" });
  if (effect === "disarm") yield applied(target, { name: "disarmed" });
  if (effect === "grab") yield applied(target, { name: "grabbed" });
  if (effect === "rout") yield applied(target, { name: "routed", turns: 1 });
}

function* push(owner: Fighter, target: Fighter): HairoruProcedure {
  const label = `How many feet is ${target.sheet.name} pushed?`;
  const options = Array.from({ length: 11 }, (_, more) => ({ value: `${10 + more}` }));
  const feet = Number(yield* choose({ ask: "choice", name: "push", owner, label, options, fallback: "10" }));
  yield { type: "placed", who: target.id, at: awayFrom(target, owner, feet), by: owner.id };
}

/** What an ultra does, hit or miss: its effect for the team, and its backlash for the user. */
export function* unleash(fight: Battle, user: Fighter, { name, effect, level }: Move): HairoruProcedure {
  for (const mate of fight.combatants) {
    if (effect && mate !== user && isUp(mate) && isEnemy(mate) === isEnemy(user))
      yield timedEffect(user, mate, effect, level);
  }
  yield* sufferDamage(
    fight,
    user,
    yield* rollHpDice(user, "backlash", `${name}'s backlash on ${user.sheet.name}`, level),
  );
}

export function* beginTurn(fight: Battle, who: Fighter): HairoruProcedure {
  // Dice that the GM has ruled for these take the place of the book's.
  if (effectLevel(who, "bleed") && !conditionOf(who, "bleed")?.damage)
    yield* sufferDamage(fight, who, yield* tick(who, "bleed"));
  if (effectLevel(who, "regen") && !conditionOf(who, "regen")?.heal && isUp(who))
    yield healed(who, yield* tick(who, "regen"));
}

export function tickDice(level: number): Dice {
  return d(2 + 2 * level);
}

function* tick(who: Fighter, name: "bleed" | "regen"): HairoruProcedure<Term[]> {
  const dice = tickDice(effectLevel(who, name));
  return [
    [
      yield* roll({ ask: "roll", name, owner: who, label: `${who.sheet.name}'s ${name}`, dice }),
      `${name} on ${diceOnly(dice)}`,
    ],
  ];
}
