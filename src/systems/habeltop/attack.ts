import { chanceOnD20 } from "../../engine/d20";
import { d, leastFor, termsOf } from "../../engine/dice";
import { has, isEnemy, isUp } from "../../engine/fight";
import { memoize } from "../../engine/memoize";
import { type Choice, choose, forbidden, type Option, type Roll, roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { fold } from "../../engine/words";
import { edgeOf } from "../common/actions";
import { cleared } from "../common/conditions";
import type { Battle, Fighter, HabeltopSheet } from "./character";
import { makeCheck, needed, opposedBy, passed, type Test, testOf } from "./checks";
import { type Edition, skillBonus } from "./edition";
import type { HabeltopProcedure } from "./events";
import { sufferDamage } from "./injuries";
import { scoresOf, termsFor } from "./stats";
import { attackStat, damageBonus, describeDamage, rangePenalty, unusable, type Weapon, weaponsOf } from "./weapons";

const D12 = d(12);
const RETALIATING = "take the hit, then strike back";

export interface Attack {
  readonly edition: Edition;
  readonly fight: Battle;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly weapon: Weapon;
  readonly range?: number;
  readonly adv?: boolean;
  readonly dis?: boolean;
  /** The skills that the GM named, beyond the weapon's own, and any bonus. */
  readonly skills?: Term[];
  /** Whose attack this answers. Its rolls are named `counter.…`, and it cannot be answered in turn. */
  readonly provokedBy?: Fighter;
}

/** Only the party's side rolls: to hit an enemy, or else to dodge. */
function testFor(attack: Attack): Test {
  const { edition, attacker, target, weapon } = attack;
  const stat = attackStat(edition, attacker, weapon);
  const bonuses = aim(attack);
  const edge = edgeOf(attack.adv || has(target, "prone"), attack.dis || has(target, "stance"));
  if (isEnemy(target)) {
    const against = termsFor(target, "defence", opposedBy(target, "dex"));
    return testOf(attack, attacker, "attack", stat, { against, bonuses, edge, measure: "attack" });
  }
  const against = termsFor(attacker, "attack", opposedBy(attacker, stat).concat(bonuses));
  return testOf(attack, target, "dodge", "dex", { against, edge: -edge, measure: "defence" });
}

/** The sheet's skills that each of its weapons lists. */
const trainingOf = memoize((sheet: HabeltopSheet) => {
  const listedBy = ({ gear }: Weapon): string[] =>
    Object.keys(sheet.skills).filter((skill) => gear.skills?.some((name) => fold(name) === fold(skill)));
  return new Map(weaponsOf(sheet).map((weapon) => [weapon.name, listedBy(weapon)]));
});

function aim({ edition, fight, attacker, weapon, range, skills }: Attack): Term[] {
  const terms = skills ? nonZero(...skills) : [];
  if (weapon.gear.skills)
    for (const skill of trainingOf(attacker.sheet).get(weapon.name) ?? []) {
      const bonus = skillBonus(edition, fight, attacker.sheet, skill);
      if (bonus && !terms.some(([, label]) => label === skill)) terms.push([bonus, skill]);
    }
  const penalty = rangePenalty(weapon, range);
  if (penalty) terms.push([penalty, "range"]);
  return terms;
}

export function chanceToHit(attack: Attack): number {
  if (attack.target.health === 0) return 1;
  const passing = chanceOnD20(needed(testFor(attack)));
  return isEnemy(attack.target) ? passing : 1 - passing;
}

export function* resolveAttack(attack: Attack): HabeltopProcedure {
  const { attacker, target, weapon } = attack;
  const braced = has(target, "stance");
  const test = testFor(attack);
  yield { type: "attacked", who: attacker.id, target: target.id, with: weapon.name };

  const defends = target.health > 0 && !isEnemy(target) && !attack.provokedBy;
  const retaliates = defends && (yield* choose(defenceAgainst(attack, test))) === "retaliate";
  if (retaliates) yield { type: "retaliated", who: target.id };
  const dodging = test.who === target;
  const lands =
    retaliates ||
    target.health === 0 ||
    passed(yield* makeCheck(test, labelOf(attack, dodging), naming(attack, "roll"))) !== dodging;
  if (braced) yield cleared(target, "stance");
  if (lands) {
    yield { type: "attackLanded", who: attacker.id, target: target.id };
    const { dice } = weapon.damage;
    const terms = damageBonus(attacker, weapon).concat(nonZero([-scoresOf(target.sheet).armor, "armor"]));
    const shown = dice.pools.length > 0 ? Number(yield damageRoll(attack, terms)) : 0;
    yield* sufferDamage(attack, target, termsOf(dice, shown).concat(terms), attacker);
  }
  if (weapon.reloadRate > 0) yield* rollReload(attack);
  if (retaliates && isUp(target)) yield* retaliate(attack, braced);
}

function naming({ attacker, provokedBy }: Attack, name: string): { name: string; owner: Fighter } {
  return provokedBy ? { name: `counter.${name}`, owner: provokedBy } : { name, owner: attacker };
}

function labelOf({ attacker, target, weapon }: Attack, dodging: boolean): string {
  return dodging
    ? `${target.sheet.name} dodges ${attacker.sheet.name}`
    : `${attacker.sheet.name} attacks ${target.sheet.name} with ${weapon.name}`;
}

function damageRoll(attack: Attack, terms: Term[]): Roll {
  const { attacker, target, weapon } = attack;
  const { dice } = weapon.damage;
  const { name, owner } = naming(attack, "damage");
  const needs = target.health > 0 ? leastFor(dice, target.health + target.temp - sum(terms)) : undefined;
  return {
    ask: "roll",
    name,
    label: `Damage to ${target.sheet.name}`,
    owner,
    answerer: attacker,
    dice,
    needs,
    goal: "to down",
  };
}

function* rollReload(attack: Attack): HabeltopProcedure {
  const { attacker, weapon } = attack;
  const { name, owner } = naming(attack, "reload");
  const label = `Reload die (${weapon.name})`;
  const die = yield* roll({
    ask: "roll",
    name,
    label,
    owner,
    answerer: attacker,
    dice: D12,
    needs: weapon.reloadRate + 1,
    goal: "to stay loaded",
  });
  yield { type: "reloadRolled", who: attacker.id, weapon: weapon.name, die, rate: weapon.reloadRate };
}

function defenceAgainst({ attacker, target, range }: Attack, dodge: Test): Choice {
  const reaches = weaponsOf(target.sheet).some((weapon) => !unusable(target, weapon, range));
  const options: Option[] = [
    { value: "dodge", chance: chanceOnD20(needed(dodge)), detail: "to avoid it", gloss: "roll to avoid it" },
    {
      value: "retaliate",
      detail: RETALIATING,
      gloss: RETALIATING,
      unavailable: reaches
        ? undefined
        : forbidden("Retaliating", `${target.sheet.name} has nothing loaded that reaches ${range} feet.`),
    },
  ];
  return {
    ask: "choice",
    name: "defend",
    owner: attacker,
    answerer: target,
    label: `How does ${target.sheet.name} defend?`,
    forAll: true,
    options,
  };
}

function* retaliate(
  { edition, fight, attacker: target, target: attacker, range }: Attack,
  braced: boolean,
): HabeltopProcedure {
  const weapons = weaponsOf(attacker.sheet);
  const options = weapons.map((weapon) => ({
    value: weapon.name,
    detail: describeDamage(attacker, weapon),
    unavailable: unusable(attacker, weapon, range),
  }));
  const fallback = (options.find((option) => !option.unavailable) ?? options.at(-1))?.value;
  const label = `${attacker.sheet.name} strikes back with what?`;
  const name = yield* choose({
    ask: "choice",
    name: "counter.with",
    owner: target,
    answerer: attacker,
    label,
    options,
    fallback,
  });
  const weapon = weapons.find((one) => one.name === name) as Weapon;
  yield* resolveAttack({
    edition,
    fight,
    attacker,
    target,
    weapon,
    range,
    adv: braced,
    dis: has(attacker, "prone"),
    provokedBy: target,
  });
}
