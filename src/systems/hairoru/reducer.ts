import { writeDice } from "../../engine/dice";
import type { CommonEvent } from "../../engine/events";
import { find, get, hasTurn, isEnemy } from "../../engine/fight";
import { replaceSheet } from "../../engine/reducer";
import { STATS } from "../../engine/sheet";
import { sum } from "../../engine/terms";
import { takeRank } from "../../engine/turn-order";
import type { Battle, Fighter, HairoruSheet } from "./character";
import type { HairoruEvent } from "./events";
import { comingActions, keepsAnAction, newLedger } from "./ledger";
import { levelAt, MILESTONES, milestonesBetween } from "./milestones";
import { totalOf } from "./rolls";
import { expOf, fableLimit, healthTerms, xtraOf } from "./scores";

/** Leaves room within one point of initiative for any DEX to break a tie. */
const RANKS_A_POINT = 1_000;

const TURN_OVER = { used: [], chain: null, freeFeet: 0, freshPacks: 0 } as const;

export function maxHealth(sheet: HairoruSheet): number {
  return sum(healthTerms(sheet));
}

export function evolve(fight: Battle, event: HairoruEvent | CommonEvent): void {
  if (event.type === "fightBegan" || event.type === "fightEnded")
    for (const one of fight.combatants) one.ledger = newLedger();
  if (!("who" in event) || event.type === "removed") return;
  const who = get(fight, event.who);
  if (fight.phase === "fight") keepLedger(fight, who, event);
  keepSheet(fight, who, event);
}

function keepLedger(fight: Battle, who: Fighter, event: HairoruEvent | CommonEvent): void {
  const { ledger } = who;
  const ownTurn = hasTurn(fight, who.id);
  const lastsATurn = event.type === "attackResolved" || event.type === "freeMoveGained" || event.type === "packMade";
  if (lastsATurn && !fight.stirred.includes(who.id)) fight.stirred = [...fight.stirred, who.id];
  switch (event.type) {
    case "initiativeRolled":
      ledger.initiative = totalOf(event);
      takeRank(fight, who, -(ledger.initiative * RANKS_A_POINT + who.sheet.stats.dex));
      break;
    case "turnBegan":
    case "turnSkipped":
    case "turnShared":
      if (event.type !== "turnShared") forgetLastTurn(fight);
      beginTurn(who);
      // Without a timer, a rout would never end.
      if ("reason" in event && event.reason)
        who.conditions = who.conditions.filter(({ name, turns }) => name !== "routed" || turns);
      break;
    case "actionsSpent":
      if (ownTurn) ledger.left = Math.max(0, ledger.left - event.count);
      else ledger.owed += event.count;
      break;
    case "actionsBanked":
      ledger.banked += event.count;
      ledger.left = 0;
      ledger.patience = "used";
      break;
    case "actionsGranted":
      ledger.banked += event.count;
      break;
    case "defended":
      ledger.defences += 1;
      break;
    case "attackResolved": {
      const { name, attack: type, landed, inCombo } = event;
      ledger.used = [...ledger.used, name];
      if (type === "ultra") ledger.ultras = [...ledger.ultras, name];
      ledger.chain =
        landed && !inCombo ? { type, length: ledger.chain?.type === type ? ledger.chain.length + 1 : 1 } : null;
      if (keepsAnAction(fight, event)) ledger.left = Math.max(1, ledger.left);
      break;
    }
    case "freeMoveGained":
      ledger.freeFeet += event.feet;
      break;
    case "stood":
    case "moved": {
      const free = Math.min(event.feet, ledger.freeFeet);
      ledger.freeFeet -= free;
      ledger[ownTurn ? "moved" : "feetOwed"] += event.feet - free;
      break;
    }
    case "packMade":
      ledger.freshPacks += 1;
      break;
    case "packUsed":
      ledger.freshPacks = Math.max(0, ledger.freshPacks - 1);
      break;
  }
}

function forgetLastTurn(fight: Battle): void {
  for (const id of fight.stirred) {
    const any = find(fight, id)?.ledger;
    if (any) Object.assign(any, TURN_OVER);
  }
  fight.stirred = TURN_OVER.used;
}

function beginTurn(who: Fighter): void {
  const { ledger } = who;
  ledger.left = comingActions(who);
  ledger.moved = ledger.feetOwed;
  ledger.banked = ledger.owed = ledger.feetOwed = ledger.defences = 0;
  ledger.patience = ledger.patience === "used" ? "resting" : "ready";
}

function keepSheet(fight: Battle, who: Fighter, event: HairoruEvent | CommonEvent): void {
  const { sheet } = who;
  switch (event.type) {
    case "damaged": {
      const dealer = find(fight, event.by);
      if (dealer && !isEnemy(dealer) && event.amount > 0) who.ledger.lastHurtBy = dealer.id;
      break;
    }
    case "detained":
      who.fate = "detained";
      break;
    case "fableMoved":
      who.sheet = { ...sheet, fable: movedFable(sheet, event.by) };
      break;
    case "materialsLost":
      who.sheet = { ...sheet, materials: sheet.materials - event.count };
      break;
    case "packMade":
      who.sheet = { ...sheet, medpacks: [...sheet.medpacks, event.grade] };
      break;
    case "packUsed":
      who.sheet = { ...sheet, medpacks: sheet.medpacks.slice(0, -1) };
      break;
    case "trained":
      who.sheet = { ...sheet, exp: expOf(sheet) + event.exp };
      break;
    case "milestonePassed":
      replaceSheet({ maxHealth }, who, afterMilestone(sheet, event));
      break;
    case "pickOwed":
      who.sheet = { ...sheet, picks: [...(sheet.picks ?? []), event.exp] };
      break;
    case "pickTaken": {
      const { picks = [], ...rest } = sheet;
      const left = picks.filter((exp) => exp !== event.exp);
      who.sheet = left.length > 0 ? { ...rest, picks: left } : rest;
      break;
    }
    case "learned":
      who.sheet = { ...sheet, attacks: [...sheet.attacks, event.move] };
      break;
  }
}

export function movedFable(sheet: HairoruSheet, by: number): number {
  return Math.max(-fableLimit(sheet), Math.min(fableLimit(sheet), sheet.fable + by));
}

/** A sheet that leaves out its speed bonus or Xtra dice follows the table by itself. */
function afterMilestone(sheet: HairoruSheet, event: Extract<HairoruEvent, { type: "milestonePassed" }>): HairoruSheet {
  const { speed = 0, xtra = 0 } = MILESTONES.find(({ exp }) => exp === event.exp) ?? {};
  const stats = { ...sheet.stats };
  for (const stat of STATS) stats[stat] += event.stats[stat] ?? 0;
  const dice = xtraOf(sheet);
  const pools = dice.pools.map((pool, index) =>
    index === 0 ? { ...pool, count: Math.max(1, pool.count + xtra) } : pool,
  );
  const { milestone, ...rest } = sheet;
  return {
    ...rest,
    ...(milestone !== undefined && milestonesBetween(event.exp, expOf(sheet)).length > 0 && { milestone: event.exp }),
    stats,
    level: Math.max(sheet.level, levelAt(event.exp)),
    ...(sheet.speedBonus !== undefined && { speedBonus: sheet.speedBonus + speed }),
    ...(sheet.xtra !== undefined && { xtra: writeDice({ ...dice, pools }) }),
  };
}
