import { has, hasTurn, isEnemy, isHelpless } from "../../engine/fight";
import { matching } from "../../engine/matching";
import { meanOf } from "../../engine/odds";
import type { Choice } from "../../engine/procedure";
import { better, IN_SIGHT, type Intent, type Prospect, type TacticalView, type Tactics } from "../../engine/tactics";
import { sum } from "../../engine/terms";
import { type Alternative, bestUse, hasUsables } from "../common/ability-tactics";
import { gapTo } from "../common/distance";
import { advance, backOff, nearestFoe } from "../common/footwork";
import { patientOf, worthOfHealing } from "../common/healing-tactics";
import type { Referee } from "../common/referee";
import { isRanged } from "./attack";
import type { Fighter } from "./character";
import type { HairoruEvent } from "./events";
import { MATERIALS } from "./healing";
import { ACTIONS_A_TURN, feetOf } from "./ledger";
import { matchupOf } from "./matchup";
import { movesOf } from "./moves";
import { hpDie, speedTerms, statOf } from "./scores";
import { bestCombo, planOf, worthOfAnAction } from "./turn-plan";
import { feetToStand } from "./turn-verbs";

type Ground = TacticalView<Fighter>;

const STAND: Intent = { verb: "stand", args: {} };
const PATIENCE: Intent = { verb: "patience", args: {} };

export function tactics(game: Referee<Fighter, HairoruEvent>): Tactics<Fighter, HairoruEvent> {
  return {
    assumes: "All play the odds: Patience, combos, reactions. None flee. Traps need cues.",
    next(field, actor) {
      const { fight } = field;
      const { left, freshPacks } = actor.ledger;
      if (has(actor, "prone") && feetToStand(actor) > 0 && feetToStand(actor) <= feetOf(fight, actor)) return STAND;
      const gifted = hasUsables(actor.sheet);
      if (left === 0 && freshPacks === 0 && !gifted) return fight.placed ? keepDistance(field, actor) : undefined;

      const target = targetOf(field, actor);
      const aid = firstAid(field, actor, target);
      if (aid || gifted) {
        const blow = left > 0 ? worthOfAnAction(field, actor, target, true) : 0;
        const use = gifted ? bestUse(game, field, actor, alternativeOf(field, actor, target, blow)) : undefined;
        const other = better(use, aid);
        if (other && other.worth > blow) return other.intent;
      }

      const { worth, shot, banks } = planOf(field, actor, target);
      const combo = bestCombo(field, actor, target);
      if (combo && combo.worth > worth) return combo.intent;
      if (shot) return { verb: "attack", args: { target, with: shot.move.name } };
      const step = fight.placed && (shoots(actor) ? keepDistance(field, actor) : closer(field, actor, target));
      return step || (banks ? PATIENCE : undefined);
    },
    weigh: (field, choice) => (choice.name === "drr" ? reaction(field, choice) : undefined),
    choices: { drr: "none", fate: "detain", parry: "prone" },
    risks: {},
    supplies: {},
  };
}

function shoots(who: Fighter): boolean {
  return movesOf(who).some((move) => isRanged(who, move));
}

/** With no action left, an action is worth what it would be next turn. */
function alternativeOf(field: Ground, actor: Fighter, foe: Fighter, blow: number): Alternative<Fighter> {
  const { shots } = matchupOf(field, actor, foe);
  return {
    foe,
    blow: blow || planOf(field, actor, foe, false).worth / ACTIONS_A_TURN,
    attackWith(name = movesOf(actor)[0]?.name ?? "") {
      const [named] = matching(name, shots, ({ move }) => move.name);
      return named && [named.chance, Math.min(named.damage, foe.health + foe.temp)];
    },
  };
}

/** Banked actions are for whoever can take the most. */
function targetOf(field: Ground, actor: Fighter): Fighter {
  const { fight } = field;
  const reaches = (foe: Fighter): boolean =>
    !fight.placed || gapTo(fight, actor, foe) <= feetOf(fight, actor) || shoots(actor);
  let target = field.targetFor(actor);
  if (!reaches(target)) target = nearestFoe(field, actor);
  if (actor.ledger.left <= ACTIONS_A_TURN) return target;
  for (const foe of field.foesOf(actor).slice(0, IN_SIGHT))
    if (
      foe.health > target.health &&
      reaches(foe) &&
      planOf(field, actor, foe).worth > 1.25 * planOf(field, actor, target).worth
    )
      target = foe;
  return target;
}

function closer(field: Ground, actor: Fighter, target: Fighter): Intent | undefined {
  return advance(field, actor, target, feetOf(field.fight, actor));
}

function keepDistance(field: Ground, actor: Fighter): Intent | undefined {
  if (!movesOf(actor).every((move) => isRanged(actor, move))) return;
  const foe = nearestFoe(field, actor);
  return shoots(foe) ? undefined : backOff(field, actor, foe, sum(speedTerms(foe)), feetOf(field.fight, actor));
}

/** With a med-pack if there is one, or materials for one, or else by hand. Bare hands are for the party and for the fallen. */
function firstAid(field: Ground, healer: Fighter, foe: Fighter): Prospect | undefined {
  const { medpacks, materials } = healer.sheet;
  const { left, freshPacks } = healer.ledger;
  const makes = MATERIALS.findLastIndex((cost) => materials >= cost) + 1;
  const grade = medpacks.at(-1) ?? makes;
  const target =
    (left > 0 || freshPacks > 0) &&
    patientOf(field, healer, field.fight.placed ? feetOf(field.fight, healer) : 0, grade > 0);
  if (!target) return;
  if (freshPacks > 0 && medpacks.length > 0)
    return { intent: { verb: "medpack", args: { target } }, worth: Number.POSITIVE_INFINITY };
  if (left === 0 || (grade === 0 && isEnemy(healer) && target.health > 0)) return;
  const amount = meanOf(hpDie(healer.sheet), statOf(healer, "int")) * Math.max(1, grade);
  const worth = worthOfHealing(field, target, amount, target.health > 0 ? 0 : planOf(field, target, foe, false).worth);
  if (grade === 0 || (grade === 1 && target !== healer)) return { intent: { verb: "mend", args: { target } }, worth };
  return {
    intent:
      medpacks.length > 0 ? { verb: "medpack", args: { target } } : { verb: "craft", args: { grade: `${makes}` } },
    worth,
  };
}

/** A dodge or a block, when what it may stop is worth more than the action that it costs. */
function reaction(field: Ground, { owner, answerer, options }: Choice): string {
  const [attacker, who] = [owner as Fighter, answerer as Fighter];
  const [, dodge, block] = options;
  if (who.sheet.reacts === false || isHelpless(who) || !dodge || !block || block.unavailable) return "none";
  const made = field.events.findLast((event) => event.type === "attacked" && event.who === attacker.id);
  const { shots, xtra } = matchupOf(field, attacker, who);
  const coming = shots.find(({ move }) => move.name === Object(made).with)?.damage ?? 0;
  const damage = coming + (attacker.ledger.chain || !hasTurn(field.fight, attacker.id) ? xtra : 0);
  const health = who.health + who.temp;
  const saved = Math.min(damage, health) * field.priceOfHealth(who);
  // A block can riposte, and can fumble for double.
  const riposte =
    Math.max(0, (block.chance ?? 0) - 0.1) * meanOf(hpDie(who.sheet), statOf(who, "int") + statOf(who, "str"));
  const blocking = ((block.chance ?? 0) - 0.1) * saved + riposte;
  const dodging = dodge.unavailable ? 0 : (dodge.chance ?? 0) * saved;
  // One who would be downed has no use for the action.
  if (damage < health && Math.max(blocking, dodging) <= worthOfAnAction(field, who, attacker, false)) return "none";
  return dodge.unavailable || blocking > dodging ? "block" : "dodge";
}
