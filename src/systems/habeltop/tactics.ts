import { chanceOnD20 } from "../../engine/d20";
import { has, isEnemy, isHelpless } from "../../engine/fight";
import { settingOf } from "../../engine/house-rules";
import { matching } from "../../engine/matching";
import type { Choice } from "../../engine/procedure";
import { better, type Intent, type Prospect, type TacticalView, type Tactics } from "../../engine/tactics";
import { type Alternative, bestUse, hasUsables } from "../common/ability-tactics";
import { CLOSE, distanceTo, gapTo } from "../common/distance";
import { advance, backOff, nearestFoe } from "../common/footwork";
import { patientOf, worthOfHealing } from "../common/healing-tactics";
import type { Referee } from "../common/referee";
import type { Fighter } from "./character";
import { needed, testOf } from "./checks";
import { type Edition, REVIVE_HEALTH, REVIVE_STAT } from "./edition";
import type { HabeltopEvent } from "./events";
import { actionsLeft, feetLeft, reach } from "./ledger";
import { blowsOf, type WeaponOdds } from "./matchup";
import { statOf, stride } from "./stats";
import { carriedWeapons, packsFor, rangePenalty, unusable, weaponsOf } from "./weapons";

type Ground = TacticalView<Fighter>;

const STAND: Intent = { verb: "stand", args: {} };
const STANCE: Intent = { verb: "stance", args: {} };
/** What a blow counts for when it must wait a turn, for reloading or for getting there. */
const DEFERRED = 0.5;
/** Striking back must be this much the better trade, as wounds outlast the fight. */
const CAUTION = 1.25;

export function tactics(edition: Edition, game: Referee<Fighter, HabeltopEvent>): Tactics<Fighter, HabeltopEvent> {
  return {
    assumes: "All play the odds: stance, revives, abilities. None flee. Traps need cues.",
    next(field, actor) {
      const { fight } = field;
      if (has(actor, "prone") && statOf(actor, "dex") <= feetLeft(fight, actor)) return STAND;
      const canAct = actionsLeft(actor) > 0;
      const gifted = hasUsables(actor.sheet);
      if (!canAct && !gifted) return fight.placed ? keepDistance(field, actor) : undefined;
      let foe = field.targetFor(actor);
      if (gapTo(fight, actor, foe) > reach(fight, actor) && !shoots(actor)) foe = nearestFoe(field, actor);
      const strike = bestStrike(edition, field, actor, foe);
      const use = gifted
        ? bestUse(game, field, actor, alternativeOf(edition, field, actor, foe, strike.worth))
        : undefined;
      if (!canAct) return use?.intent ?? (fight.placed ? keepDistance(field, actor) : undefined);
      return better(better(strike, use), revival(edition, field, actor, strike.worth))?.intent;
    },
    weigh(field, choice) {
      if (choice.name === "defend") return defence(edition, field, choice);
      if (choice.name !== "counter.with") return;
      return bestCounter(edition, field, choice.answerer as Fighter, choice.owner as Fighter, choice)?.weapon.name;
    },
    choices: { defend: "dodge" },
    risks: { injured: "injured" },
    supplies: {
      ammo(who) {
        let total: number | undefined;
        for (const weapon of weaponsOf(who.sheet))
          if (weapon.gear.ammo) total = (total ?? 0) + (packsFor(who, weapon) ?? 0);
        return total;
      },
    },
  };
}

function alternativeOf(
  edition: Edition,
  field: Ground,
  actor: Fighter,
  foe: Fighter,
  blow: number,
): Alternative<Fighter> {
  const blows = blowsOf(edition, field, actor, foe);
  return {
    foe,
    blow,
    attackWith(name) {
      const [named] = name ? matching(name, blows, ({ weapon }) => weapon.name) : blows;
      return named && [named.chance, named.damageTo(foe)];
    },
  };
}

function shoots({ sheet }: Fighter): boolean {
  return weaponsOf(sheet).some(({ ranged, loaded }) => ranged && loaded);
}

/** An attack, or what must come before one. */
function bestStrike(edition: Edition, field: Ground, actor: Fighter, target: Fighter): Prospect {
  const { fight } = field;
  const [gap, most] = fight.placed ? [gapTo(fight, actor, target), reach(fight, actor)] : [0, 0];
  let best: WeaponOdds | undefined;
  let worth = -1;
  for (const blow of blowsOf(edition, field, actor, target)) {
    const { loaded, ranged } = blow.weapon;
    const turnsAway = !loaded
      ? 1
      : ranged || gap <= most
        ? 0
        : Math.ceil((gap - most) / Math.max(1, 2 * stride(actor)));
    const its = blow.worthOn(target) * (turnsAway > 0 ? DEFERRED / turnsAway : 1);
    if (its > worth) [best, worth] = [blow, its];
  }
  const { weapon } = best as WeaponOdds;
  const guard = has(actor, "stance") ? undefined : STANCE;
  const strike = { verb: "attack", args: { target, with: weapon.name } };
  if (worth === 0 && gap === 0) return { worth, intent: guard ?? (weapon.loaded ? strike : STANCE) };
  if (!weapon.loaded) return { worth, intent: { verb: "reload", args: { weapon: weapon.name } } };
  if (gap === 0) return { worth, intent: strike };
  if (weapon.ranged) {
    const feet = distanceTo(fight, actor, target) ?? 0;
    const helps = rangePenalty(weapon, feet) < rangePenalty(weapon, feet - most);
    const closer = helps ? advance(field, actor, target, Math.min(most, feet - (weapon.gear.range ?? 0))) : undefined;
    return { worth, intent: closer ?? strike };
  }
  if (gap <= most) return { worth, intent: strike };
  // One who will arrive next turn either way comes on guarded.
  const feet = gap - most <= stride(actor) ? most : feetLeft(fight, actor);
  return { worth, intent: advance(field, actor, target, feet) ?? STANCE };
}

/** One who has shot backs away from a blade, as far as their weapon carries. */
function keepDistance(field: Ground, actor: Fighter): Intent | undefined {
  const [main] = carriedWeapons(actor.sheet);
  const feet = feetLeft(field.fight, actor);
  if (!main?.ranged || !main.loaded || feet === 0) return;
  const foe = nearestFoe(field, actor);
  const carries = rangePenalty(main, stride(foe) + 2 * CLOSE) === 0;
  return carries && !shoots(foe) ? backOff(field, actor, foe, stride(foe), feet) : undefined;
}

/** The enemies leave their fallen. */
function revival(edition: Edition, field: Ground, actor: Fighter, blow: number): Prospect | undefined {
  const { fight } = field;
  if (isEnemy(actor) || field.fallenOf(actor).length === 0) return;
  const target = patientOf(field, actor, reach(fight, actor), false);
  if (target?.health !== 0) return;
  const chance = chanceOnD20(needed(testOf({ edition, fight }, actor, "revive", settingOf(REVIVE_STAT, fight))));
  const foe = field.foesOf(actor)[0] as Fighter;
  // They strike once more, and draw a blow that would have gone to another.
  const [theirs, drawn] = [bestStrike(edition, field, target, foe).worth, bestStrike(edition, field, foe, actor).worth];
  const worth = worthOfHealing(field, target, settingOf(REVIVE_HEALTH, fight), Math.max(theirs, blow / 2)) + drawn / 2;
  return { intent: { verb: "revive", args: { target } }, worth: chance * worth };
}

function bestCounter(
  edition: Edition,
  field: Ground,
  who: Fighter,
  foe: Fighter,
  { name, options }: Choice,
): WeaponOdds | undefined {
  const feet = distanceTo(field.fight, who, foe);
  let best: WeaponOdds | undefined;
  for (const blow of blowsOf(edition, field, who, foe)) {
    const { weapon } = blow;
    const barred =
      name === "defend" ? unusable(who, weapon, feet) : options.find(({ value }) => value === weapon.name)?.unavailable;
    if (!barred && (!best || blow.worthOn(foe) > best.worthOn(foe))) best = blow;
  }
  return best;
}

/** Nobody takes a blow on purpose that could down them. */
function defence(edition: Edition, field: Ground, choice: Choice): string {
  const [attacker, who] = [choice.owner as Fighter, choice.answerer as Fighter];
  const [dodge, retaliate] = choice.options;
  const made = field.events.findLast(({ type }) => type === "attacked");
  const coming = blowsOf(edition, field, attacker, who).find(({ weapon }) => weapon.name === Object(made).with);
  if (retaliate?.unavailable || isHelpless(who) || !coming || coming.most >= who.health + who.temp) return "dodge";
  const cost = (dodge?.chance ?? 0) * coming.damageTo(who) * field.priceOfHealth(who);
  const gain = bestCounter(edition, field, who, attacker, choice)?.worthOn(attacker) ?? 0;
  return gain > cost * CAUTION ? "retaliate" : "dodge";
}
