import { has } from "../../engine/fight";
import type { Option, Refusal } from "../../engine/procedure";
import type { Scene, Verb } from "../../engine/verb";
import { percent } from "../../engine/words";
import { ATTACK_PARAMS, cannotAttack, friendlyFire, offerToReveal, refuse } from "../common/actions";
import { CLOSE, cannotClose, closeIn, distanceTo, tollOfClosing } from "../common/distance";
import { pick } from "../common/look-up";
import { type Attack, chanceToHit, resolveAttack } from "./attack";
import type { Fighter } from "./character";
import { CHECK_PARAMS, namedBonuses, spendHelp } from "./checks";
import type { Edition } from "./edition";
import { action, type HabeltopEvent } from "./events";
import { INJURY_ASKS } from "./injuries";
import { noAction, reach, takeAction } from "./ledger";
import { describeDamage, rangePenalty, unusable, weaponsOf } from "./weapons";

/** The attack as it would be made: a shot from where they stand, and a blow from as near as they can get. */
export function measured(blow: Attack): Attack {
  const { fight, attacker, target, weapon, range } = blow;
  const feet = range === undefined ? distanceTo(fight, attacker, target) : undefined;
  return feet === undefined ? blow : { ...blow, range: weapon.ranged ? feet : Math.min(feet, CLOSE) };
}

function cannotStrike({ fight, attacker, target, weapon, range }: Attack): Refusal | undefined {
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
