import { type Test, tuned } from "../../engine/d20";
import { diceOnly, timesAsMany, writeDice } from "../../engine/dice";
import { has, isPresent, isUp } from "../../engine/fight";
import { chanceOf } from "../../engine/odds";
import { type Refusal, roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { cannotAttack, edgeOf, offerToReveal, refuse } from "../common/actions";
import { CLOSE, cannotClose, closeIn, distanceTo } from "../common/distance";
import type { Battle, Fighter, Move } from "./character";
import { defend } from "./defence";
import { afflict, unleash } from "./effects";
import type { HairoruProcedure, Throw } from "./events";
import { sufferDamage } from "./health";
import { barsToPaying, reach, spend } from "./ledger";
import { alreadyUsed, COST, chainSets, damageOf, describeDamage, toHitTerms, unusable } from "./moves";
import { testOf, throwD20, totalOf } from "./rolls";
import { acTerms, xtraOf } from "./scores";

export interface Attack {
  readonly fight: Battle;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly move: Move;
  readonly range?: number;
  readonly bonus?: number;
  readonly adv?: boolean;
  readonly dis?: boolean;
}

type Swing = Throw & { readonly hit: boolean };

export function isRanged({ sheet }: Fighter, { ranged = sheet.style === "range" }: Move): boolean {
  return ranged;
}

function closes({ attacker, move, range }: Attack): boolean {
  return range === undefined && !isRanged(attacker, move);
}

export function cannotReach(blow: Attack): Refusal | undefined {
  const { fight, attacker, target } = blow;
  return fight.placed && closes(blow) ? cannotClose(fight, attacker, target, reach(fight, attacker)) : undefined;
}

function edgeFor(blow: Attack): number {
  const { fight, attacker, target, range = distanceTo(fight, attacker, target), adv, dis } = blow;
  const down = has(target, "prone");
  const near = range === undefined ? !isRanged(attacker, blow.move) : range <= CLOSE || closes(blow);
  return edgeOf(adv || (down && near), dis || has(attacker, "prone") || (down && !near));
}

function testFor(blow: Attack): Test {
  const { attacker, target, move, bonus } = blow;
  const terms = bonus ? [...toHitTerms(attacker, move), [bonus, "bonus"] as const] : toHitTerms(attacker, move);
  return testOf(attacker, `attack ${move.name}`, terms, {
    against: sum(acTerms(target)),
    naturals: true,
    edge: edgeFor(blow),
  });
}

export function chanceToHit(blow: Attack): number {
  const { dice, needs = 0 } = tuned(testFor(blow));
  return chanceOf(dice, needs) ?? 0;
}

export function* attack(blow: Attack): HairoruProcedure {
  const swung = yield* swing(blow);
  yield* follow(blow, swung, chainSets(blow.attacker, blow.move), false);
}

/** All roll first. Each hit adds one set of Xtra dice, or as many as there are attackers when all of them hit. */
export function* combo(blows: Attack[]): HairoruProcedure {
  const swings: Swing[] = [];
  for (const blow of blows) swings.push(yield* swing(blow));
  const sets = swings.every(({ hit }) => hit) ? blows.length : 1;
  const wasUp = blows.every(({ target }) => isUp(target));
  for (const [index, blow] of blows.entries()) {
    const isTooLate = wasUp ? !isUp(blow.target) : !isPresent(blow.target);
    yield* follow(blow, swings[index] as Swing, sets, true, isTooLate);
  }
}

function* swing(blow: Attack): HairoruProcedure<Swing> {
  const { fight, attacker, target, move } = blow;
  yield* refuse(
    cannotAttack(attacker, target),
    unusable(fight, attacker, move),
    alreadyUsed(attacker, move),
    ...barsToPaying(fight, attacker, COST[move.type]),
  );
  if (attacker.hidden) yield* offerToReveal(fight, attacker);
  if (fight.placed && closes(blow)) yield* closeIn(fight, attacker, target, reach(fight, attacker));
  yield { type: "attacked", who: attacker.id, target: target.id, with: move.name };
  yield* spend(fight, attacker, COST[move.type]);

  const label = `${attacker.sheet.name} attacks ${target.sheet.name} with ${move.name}`;
  const [thrown, hit = false] = yield* throwD20(testFor(blow), { name: "roll", owner: attacker, label });
  const { die, terms, edge } = thrown;
  yield { type: "attackRolled", who: attacker.id, ac: acTerms(target), die, terms, edge, hit };
  return { die, terms, edge, hit };
}

function* follow(blow: Attack, swung: Swing, sets: number, inCombo: boolean, isTooLate = false): HairoruProcedure {
  const { fight, attacker, target, move } = blow;
  const defence = swung.hit
    ? yield* defend(fight, attacker, target, totalOf(swung), () => stakesOf(blow, swung, sets))
    : undefined;
  const landed = defence === "caught" || defence === "fumble";
  yield { type: "attackResolved", who: attacker.id, name: move.name, attack: move.type, landed, inCombo };
  if (landed) yield { type: "attackLanded", who: attacker.id, target: target.id };
  if (landed && !isTooLate) {
    const terms = yield* rollDamage(blow, swung.die === 20, sets + Number(has(attacker, "xtra")));
    if (defence === "fumble") terms.push([Math.max(0, sum(terms)), "doubled by the fumble"]);
    yield* sufferDamage(fight, target, terms, attacker);
    yield* afflict(fight, attacker, target, move);
  }
  if (move.type === "ultra") yield* unleash(fight, attacker, move);
}

function stakesOf({ fight, attacker, move }: Attack, { die }: Swing, sets: number): string {
  const all = sets + Number(has(attacker, "xtra"));
  const xtra = all > 0 ? ` + ${writeDice(timesAsMany(xtraOf(attacker.sheet), all))} Xtra` : "";
  return `${describeDamage(damageOf(fight, attacker, move))}${die === 20 ? " with its dice doubled" : ""}${xtra}`;
}

function* rollDamage(
  { fight, attacker, target, move }: Attack,
  critical: boolean,
  sets: number,
): HairoruProcedure<Term[]> {
  const { dice: usual, times, bonuses } = damageOf(fight, attacker, move);
  const dice = critical ? timesAsMany(usual, 2) : usual;
  const toDown =
    sets === 0 && target.health > 0 ? Math.ceil((target.health + target.temp - sum(bonuses)) / times) : undefined;
  const shown = yield* roll({
    ask: "roll",
    name: "damage",
    owner: attacker,
    label: `Damage of ${attacker.sheet.name}'s ${move.name}`,
    dice,
    needs: toDown,
    goal: "to down",
  });
  const terms: Term[] = [
    [shown * times, times > 1 ? `(${shown} on ${diceOnly(dice)} x ${times} level)` : `on ${diceOnly(dice)}`],
    ...bonuses,
  ];
  if (sets === 0) return terms;
  const xtra = timesAsMany(xtraOf(attacker.sheet), sets);
  const extra = yield* roll({
    ask: "roll",
    name: "xtra",
    owner: attacker,
    label: `${attacker.sheet.name}'s Xtra dice`,
    dice: xtra,
  });
  return [
    ...terms,
    [extra, `Xtra on ${diceOnly(xtra)}${sets > 1 ? `, ${sets} sets` : ""}`],
    ...nonZero([xtra.bonus, "Xtra"]),
  ];
}
