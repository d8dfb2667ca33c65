import { copyOf } from "./copies";
import { followRenaming, followSheet, retire, setCue } from "./cues";
import { healthAfter, type LoggedEvent } from "./events";
import { type Combatant, type Fight, get, isEnemy, spentOf } from "./fight";
import { countOf, withItem, withoutItem } from "./inventory";
import { meet } from "./meeting";
import { kindOf, noteNumber } from "./numbering";
import { describeEffects, remember, rulingFor } from "./rulings";
import type { Character, Sheet } from "./sheet";
import type { System } from "./system";
import { beginTurn, leaveTurn, reorder, runDownTimers } from "./turn-order";

const UNSPENT = {};
/** Only in a fight do these bring anyone before the players. */
const INTRODUCTIONS = new Set(["fightBegan", "joined", "revealed", "returned", "refreshed", "sheetChanged"]);

/** The only source of state. Old saves fold through this, so what an event means never changes. */
export function reduce(system: System, fight: Fight, event: LoggedEvent): void {
  evolve(system, fight, event);
  system.evolve(fight, event);
  if (fight.phase === "fight" && INTRODUCTIONS.has(event.type))
    meet(fight, "who" in event ? [get(fight, event.who)] : fight.combatants);
}

/** A copy, as these events would leave it. */
export function fightAfter(system: System, before: Fight, events: readonly LoggedEvent[]): Fight {
  const fight = copyOf(before);
  for (const event of events) reduce(system, fight, event);
  return fight;
}

function evolve(system: System, fight: Fight, event: LoggedEvent): void {
  switch (event.type) {
    case "joined":
      join(system, fight, event);
      settleIn(fight, get(fight, event.who));
      break;
    case "refreshed": {
      const who = get(fight, event.who);
      Object.assign(
        who,
        stateOf(system, event.character),
        { member: event.member ?? who.member },
        who.hidden && { hidden: true },
        who.surprised && { surprised: true },
      );
      settleIn(fight, who);
      break;
    }
    case "removed":
      if (get(fight, event.who).hidden) fight.removedHidden = [...fight.removedHidden, event.who];
      fight.combatants = fight.combatants.filter((one) => one.id !== event.who);
      fight.passed = 0;
      fight.awaiting = fight.awaiting.filter((id) => id !== event.who);
      fight.sharing = fight.sharing.filter((id) => id !== event.who);
      fight.cues = fight.cues.filter(({ names }) => names["@self"]?.[0] !== event.who);
      break;
    case "left":
      get(fight, event.who).away = true;
      break;
    case "returned": {
      const who = get(fight, event.who);
      who.away = false;
      if (who.fate !== "dead") who.fate = null;
      break;
    }
    case "hid":
    case "revealed":
      get(fight, event.who).hidden = event.type === "hid";
      break;
    case "surprised":
      get(fight, event.who).surprised = true;
      break;
    case "sheetChanged": {
      const who = get(fight, event.who);
      if ("name" in event.patch) followRenaming(fight, who);
      const formerKind = kindOf(fight, who.sheet.name);
      const byOwnName = !isEnemy(who) && who.knownAs === who.sheet.name;
      const sheet = { ...who.sheet, ...event.patch };
      // JSON has no undefined, so a patch erases a field with null.
      for (const field in event.patch) if (event.patch[field] === null) Reflect.deleteProperty(sheet, field);
      replaceSheet(system, who, sheet);
      if ("cues" in event.patch) followSheet(fight, who);
      if ("alias" in event.patch) who.knownAs = null;
      if (!("name" in event.patch)) break;
      fight.numbered = noteNumber(fight.numbered, who.sheet.name);
      if (!who.sheet.alias && (byOwnName || kindOf(fight, who.sheet.name) !== formerKind)) who.knownAs = null;
      break;
    }
    case "itemGained": {
      const who = get(fight, event.who);
      replaceSheet(system, who, { ...who.sheet, items: withItem(who.sheet.items, event.item) });
      break;
    }
    case "itemLost": {
      const who = get(fight, event.who);
      replaceSheet(system, who, { ...who.sheet, items: withoutItem(who.sheet.items, event.name, event.count) });
      break;
    }
    case "dropped":
      fight.dropped = withItem(fight.dropped, event.item);
      break;
    case "pickedUp":
      fight.dropped = withoutItem(fight.dropped, event.item.name, countOf(event.item));
      break;
    case "moved":
      if (event.to !== undefined) get(fight, event.who).at = event.to;
      break;
    case "placed":
      fight.placed = true;
      if (!event.by) fight.ground = [Math.min(fight.ground[0], event.at), Math.max(fight.ground[1], event.at)];
      get(fight, event.who).at = event.at;
      break;
    case "unplaced":
      fight.placed = false;
      fight.ground = [0, 0];
      for (const one of fight.combatants) one.at = 0;
      break;
    case "stocked": {
      const { shelf, entry } = event;
      fight.stock = [
        { shelf, entry },
        ...fight.stock.filter((one) => one.shelf !== shelf || one.entry.name !== entry.name),
      ];
      break;
    }
    case "cueSet":
      setCue(fight, { ...event.trigger, names: event.names });
      break;
    case "cueCancelled":
    case "cueFell": {
      const on = fight.cues.find(({ number }) => number === event.number)?.on;
      if (event.type === "cueCancelled" || (on !== "turn" && on !== "every round")) retire(fight, event.number);
      break;
    }
    case "used":
    case "rechargeRolled": {
      const who = get(fight, event.who);
      const change = event.type === "used" ? Number(!event.item) : -Number(event.die >= event.needs);
      if (change) who.spent = { ...who.spent, [event.name]: spentOf(who, event.name) + change };
      break;
    }
    case "bolstered": {
      const who = get(fight, event.who);
      who.temp = Math.max(who.temp, event.temp);
      break;
    }
    case "ruleSet":
      fight.houseRules = { ...fight.houseRules, [event.name]: event.value };
      break;
    case "fightBegan":
      fight.phase = "fight";
      fight.round = 0;
      for (const one of fight.combatants) {
        one.rank = null;
        one.spent = UNSPENT;
      }
      break;
    case "roundBegan":
      fight.round += 1;
      fight.passed = 0;
      for (const one of fight.combatants) one.hadTurn = false;
      break;
    case "fightEnded":
      fight.phase = "ended";
      fight.turn = null;
      fight.sharing = [];
      for (const one of fight.combatants) Object.assign(one, { surprised: false, spent: {} });
      fight.cues = fight.cues.map((cue) => ({ ...cue, done: false }));
      break;
    case "reordered":
      reorder(
        fight,
        event.order.map((id) => get(fight, id)),
      );
      break;
    case "turnBegan":
    case "turnSkipped":
      fight.turn = event.who;
      beginTurn(fight, get(fight, event.who));
      break;
    case "turnShared":
      fight.sharing = [...fight.sharing, event.who];
      beginTurn(fight, get(fight, event.who));
      break;
    case "turnEnded":
      leaveTurn(fight, event.who);
      runDownTimers(get(fight, event.who));
      break;
    case "damaged":
    case "healed": {
      const who = get(fight, event.who);
      const room = event.type === "healed" ? Math.min(who.maxHealth, who.healthBeforeCap ?? 0) - who.health : 0;
      if (event.amount > room) who.healthBeforeCap = null;
      who.health = healthAfter(who, event);
      if (event.type === "damaged") who.temp = Math.max(0, who.temp - event.amount);
      if (who.fate === "dead" && who.health > 0) who.fate = null;
      break;
    }
    case "died":
      Object.assign(get(fight, event.who), { health: 0, temp: 0, healthBeforeCap: null, fate: "dead" });
      break;
    case "conditionApplied": {
      const who = get(fight, event.who);
      who.conditions = [...who.conditions.filter(({ name }) => name !== event.condition.name), event.condition];
      noteAwaiting(fight, who);
      if (event.ruled) remember(fight, event.condition);
      break;
    }
    case "conditionCleared": {
      const who = get(fight, event.who);
      who.conditions = who.conditions.filter(({ name }) => name !== event.name);
      break;
    }
  }
}

function join(system: System, fight: Fight, event: Extract<LoggedEvent, { type: "joined" }>): void {
  const { who: id, batch = id, member = id, character } = event;
  const number = fight.joined++;
  const place = { rank: null, seat: number, hadTurn: false, knownAs: null, at: 0, spent: {} };
  fight.combatants.push({
    id,
    number,
    batch,
    member,
    ...stateOf(system, character),
    ...place,
    ledger: system.newLedger(),
  });
  fight.numbered = noteNumber(fight.numbered, character.name);
}

function noteAwaiting(fight: Fight, { id, conditions }: Combatant): void {
  if (conditions.some(({ until }) => until) && !fight.awaiting.includes(id)) fight.awaiting = [...fight.awaiting, id];
}

function settleIn(fight: Fight, who: Combatant): void {
  noteAwaiting(fight, who);
  followSheet(fight, who);
  for (const condition of who.conditions)
    if (describeEffects(condition) && !rulingFor(fight, condition.name)) remember(fight, condition);
}

type Bearing = Pick<
  Combatant,
  | "sheet"
  | "health"
  | "maxHealth"
  | "temp"
  | "healthBeforeCap"
  | "fate"
  | "away"
  | "hidden"
  | "surprised"
  | "conditions"
>;

function stateOf(system: System, character: Character): Bearing {
  const {
    count: _,
    health,
    temp = 0,
    status,
    conditions = [],
    hidden = character.side === "hazard",
    surprised = false,
    ...sheet
  } = character;
  const maxHealth = system.maxHealth(sheet);
  const fate = status === undefined || ["up", "downed", "away"].includes(status) ? null : status;
  return {
    sheet,
    health: status === "dead" || status === "downed" ? 0 : Math.min(health ?? maxHealth, maxHealth),
    maxHealth,
    temp,
    healthBeforeCap: null,
    fate,
    away: status === "away",
    hidden,
    surprised,
    conditions: conditions.map((condition) => ({ ...condition, innate: true })),
  };
}

/** Gives a combatant a new sheet, and keeps health within the maximum that follows from it. */
export function replaceSheet<S extends Sheet>(
  system: { maxHealth(sheet: S): number },
  who: Combatant<S>,
  sheet: S,
): void {
  const wounded = who.health < who.maxHealth;
  who.sheet = sheet;
  who.maxHealth = system.maxHealth(sheet);
  if (wounded && who.health >= who.maxHealth) who.healthBeforeCap ??= who.health;
  who.health = Math.min(who.health, who.maxHealth);
}
