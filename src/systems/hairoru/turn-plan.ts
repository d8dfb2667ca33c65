import { has, isHelpless } from "../../engine/fight";
import { IN_SIGHT, type Prospect, type TacticalView } from "../../engine/tactics";
import { gapTo } from "../common/distance";
import { isRanged } from "./attack";
import type { Fighter } from "./character";
import { comingActions, reach } from "./ledger";
import { type Matchup, matchupOf, type Position, type Shot, type TurnPlan } from "./matchup";
import { PATIENCE_EXP } from "./milestones";
import { expOf } from "./scores";

type Ground = TacticalView<Fighter>;

/** What a banked action counts for beside one used now: to one who is safe, and to one who may not live to use it. */
const [LATER, LATER_IN_DANGER] = [0.8, 0.5];
/** A friend's reaction must bring this much more in a combo than it would in their own turn. */
const TEAMWORK = 1.5;
const MOST_IN_A_COMBO = 4;

/** Where one stands in the present turn, or will at the start of their next. */
function positionOf(field: Ground, who: Fighter, target: Fighter, { shots }: Matchup, now: boolean): Position {
  const { fight } = field;
  const { left, chain, used, ultras, patience } = who.ledger;
  const far = now && fight.placed && gapTo(fight, who, target) > reach(fight, who);
  let [barred, spent] = [0, 0];
  for (const { move, bit, backlash } of shots) {
    const fatal = backlash >= who.health && field.foesOf(who).length > 1;
    if (move.type === "ultra" && (fatal || ultras.includes(move.name))) spent |= bit;
    else if (now && (used.includes(move.name) || (far && !isRanged(who, move)))) barred |= bit;
  }
  const canBank = expOf(who.sheet) >= PATIENCE_EXP && (now ? patience === "ready" : patience !== "used");
  const later = !canBank ? 0 : who.health * 4 <= who.maxHealth ? LATER_IN_DANGER : LATER;
  return { left: now ? left : comingActions(who), chain: now ? chain : null, barred: barred | spent, spent, later };
}

export function planOf(field: Ground, who: Fighter, target: Fighter, now = true): TurnPlan {
  const matchup = matchupOf(field, who, target);
  return matchup.plan(target.health + target.temp, positionOf(field, who, target, matchup, now));
}

/** What is lost by having one action fewer: in the present turn, or the next. */
export function worthOfAnAction(field: Ground, who: Fighter, target: Fighter, now: boolean): number {
  const matchup = matchupOf(field, who, target);
  const position = positionOf(field, who, target, matchup, now);
  const health = target.health + target.temp;
  return matchup.plan(health, position).worth - matchup.plan(health, { ...position, left: position.left - 1 }).worth;
}

interface Striker {
  readonly who: Fighter;
  readonly shot: Shot;
  readonly xtra: number;
}

function strikerOf(field: Ground, who: Fighter, target: Fighter): Striker | undefined {
  const matchup = matchupOf(field, who, target);
  const { barred } = positionOf(field, who, target, matchup, true);
  const shot = matchup.shots.find(({ move, bit }) => move.type === "light" && !(barred & bit));
  return shot && { who, shot, xtra: matchup.xtra };
}

function worthTogether(strikers: readonly Striker[], health: number): number {
  let [apart, all, none, xtra] = [0, 1, 1, 0];
  for (const { shot, xtra: set } of strikers) {
    apart += shot.chance * (shot.damage + set);
    all *= shot.chance;
    none *= 1 - shot.chance;
    xtra += set;
  }
  return Math.min(apart + all * (strikers.length - 1) * xtra, health * (1 - none));
}

/** A light attack each, with whichever friends can best spare an action. Its worth is that of the whole turn. */
export function bestCombo(field: Ground, actor: Fighter, target: Fighter): Prospect | undefined {
  const friends = field.friendsOf(actor);
  const leader = friends.length > 1 && actor.ledger.left > 0 && strikerOf(field, actor, target);
  if (!leader) return;
  const health = target.health + target.temp;
  const strikers = [leader];
  let [worth, spent] = [Number.NEGATIVE_INFINITY, 0];
  for (let place = 0; place < IN_SIGHT && place < friends.length && strikers.length < MOST_IN_A_COMBO; place++) {
    const friend = friends[place] as Fighter;
    const unwilling = friend.sheet.reacts === false || friend.hidden || friend.surprised || isHelpless(friend);
    if (friend === actor || unwilling || comingActions(friend) === 0 || has(friend, "routed")) continue;
    const striker = strikerOf(field, friend, target);
    if (!striker) continue;
    const cost = TEAMWORK * worthOfAnAction(field, friend, target, false);
    const together = worthTogether([...strikers, striker], health) - spent - cost;
    if (together <= Math.max(worth, worthTogether([{ ...leader, xtra: 0 }], health))) continue;
    strikers.push(striker);
    worth = together;
    spent += cost;
  }
  if (strikers.length < 2) return;
  const matchup = matchupOf(field, actor, target);
  const { left, barred, spent: gone, later } = positionOf(field, actor, target, matchup, true);
  const after = matchup.plan(health, {
    left: left - 1,
    chain: null,
    barred: barred | leader.shot.bit,
    spent: gone,
    later,
  });
  const attackers = strikers.map(({ who, shot }) => ({ who, word: shot.move.name }));
  return { intent: { verb: "combo", args: { target, attackers } }, worth: worth + after.worth };
}
