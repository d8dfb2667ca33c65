import { D20, d, diceOnly } from "../../engine/dice";
import { isEnemy, isPresent, isUp } from "../../engine/fight";
import { roll } from "../../engine/procedure";
import type { Term } from "../../engine/terms";
import { applied } from "../common/conditions";
import { healed } from "../common/health";
import type { AttackType, Battle, Fighter, Move } from "./character";
import type { Rule } from "./events";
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
  grabbed: "no speed",
  routed: "flees, and loses its next turn",
  ...EFFECTS.heavy,
  ...EFFECTS.ultra,
};

export function* afflict(attacker: Fighter, target: Fighter, { type, effect, level }: Move): Rule {
  if (!effect) return;
  if (type === "heavy" && isPresent(target)) yield applied(target, { name: effect, turns: level, level });
  if (type !== "medium") return;
  const die = yield* roll({
    type: "roll",
    name: "effect",
    owner: attacker,
    label: `Combat effect: ${effect}`,
    dice: D20,
    needs: EFFECT_NEEDS,
  });
  yield { type: "effectRolled", who: attacker.id, effect, die };
  if (die < EFFECT_NEEDS) return;
  if (effect === "dash") yield { type: "freeMoveGained", who: attacker.id, feet: DASH_FEET };
  if (effect === "kick" && target.sheet.materials > 0)
    yield { type: "materialsLost", who: target.id, count: target.sheet.materials };
  if (!isPresent(target)) return;
  if (effect === "prone") yield applied(target, { name: "prone" });
  if (effect === "disarm") yield applied(target, { name: "disarmed" });
  if (effect === "grab") yield applied(target, { name: "grabbed" });
  if (effect === "rout" && (target.sheet.tier ?? 3) <= 2) yield applied(target, { name: "routed", turns: 1 });
}

/** What an ultra does, hit or miss: its effect for the team, and its backlash for the user. */
export function* unleash(fight: Battle, user: Fighter, { name, effect, level }: Move): Rule {
  for (const mate of fight.combatants) {
    if (effect && mate !== user && isUp(mate) && isEnemy(mate) === isEnemy(user))
      yield applied(mate, { name: effect, turns: level, level });
  }
  yield* sufferDamage(
    fight,
    user,
    yield* rollHpDice(user, "backlash", `${name}'s backlash on ${user.sheet.name}`, level),
  );
}

export function* beginTurn(fight: Battle, who: Fighter): Rule {
  if (effectLevel(who, "bleed")) yield* sufferDamage(fight, who, yield* tick(who, "bleed"));
  if (effectLevel(who, "regen") && isUp(who)) yield healed(who, yield* tick(who, "regen"));
}

function* tick(who: Fighter, name: "bleed" | "regen"): Rule<Term[]> {
  const dice = d(2 + 2 * effectLevel(who, name));
  return [
    [
      yield* roll({ type: "roll", name, owner: who, label: `${who.sheet.name}'s ${name}`, dice }),
      `${name} on ${diceOnly(dice)}`,
    ],
  ];
}
