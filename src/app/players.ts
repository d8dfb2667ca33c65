import { healthAfter, type LoggedEvent } from "../engine/events";
import {
  type Combatant,
  type Condition,
  copyOf,
  type Fight,
  find,
  isEnemy,
  isHazard,
  onDeck,
  type Status,
  statusOf,
} from "../engine/fight";
import { meet } from "../engine/meeting";
import type { System } from "../engine/system";
import { type Line, span } from "../engine/text";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";
import { describeCondition } from "./narration";
import { isRoutine, type Passage, type Teller, tell } from "./passages";

/** All that the players may know. It is built from what is allowed, never by taking secrets out. */
export interface PlayersView {
  readonly name: string;
  readonly phase: Fight["phase"];
  readonly round: number;
  readonly turn: string | undefined;
  readonly next: string | undefined;
  readonly rows: readonly PlayersRow[];
}

export type Look = "unhurt" | "hurt" | "bloodied" | "down";

export interface PlayersRow {
  readonly name: string;
  readonly enemy: boolean;
  readonly state: Look | Status;
  /** Only for the party's side. */
  readonly health?: readonly [now: number, most: number];
  readonly conditions: readonly string[];
}

export function looksOf({ health, maxHealth, fate }: Combatant): Look {
  if (health <= 0 || fate) return "down";
  return health >= maxHealth ? "unhurt" : health * 2 > maxHealth ? "hurt" : "bloodied";
}

/** Everyone whom the players can see. Outside a fight, what the GM does to the enemies is preparation for the next. */
export function inView({ fight, history }: Encounter): Combatant[] {
  const isVisible = (who: Combatant): boolean => !who.hidden && !who.away;
  if (fight.phase === "fight") return fight.combatants.filter(isVisible);
  const now = copyOf(fight);
  const own = now.combatants.filter((who) => !isEnemy(who));
  meet(now, own);
  const ending = history.line.findLast(({ step }) => step.events.some(({ type }) => type === "fightEnded"));
  const fought = history.stateAt(ending).combatants.flatMap((then) => {
    const present = find(now, then.id);
    if (present && !isEnemy(present)) return [present];
    return present?.hidden || now.removedHidden.includes(then.id) || !(present || isEnemy(then)) ? [] : [then];
  });
  return [...new Set([...fought, ...own])].filter(isVisible);
}

export function nameKnown({ knownAs, sheet }: Combatant): string {
  return knownAs ?? sheet.name;
}

/** What the players call each of their own side, those who are away included. */
export function ownNames(encounter: Encounter): (who: Combatant) => string | undefined {
  const seen = new Map(inView(encounter).map((who) => [who.id, who]));
  return (who) => (isEnemy(who) || who.hidden ? undefined : nameKnown(seen.get(who.id) ?? who));
}

export function playersView(encounter: Encounter): PlayersView {
  const { name, system, history, fight } = encounter;
  const seen = inView(encounter);
  const among = (id: string | null): Combatant | undefined => seen.find((who) => who.id === id);
  // While a hidden one acts, the players go on seeing the turn before it.
  let moment = history.head;
  let shown = fight;
  while (moment && shown.turn !== null && (find(shown, shown.turn)?.hidden || !among(shown.turn))) {
    moment = moment.parent;
    shown = history.stateAt(moment);
  }
  // When there was no turn before it, the first of those in view seems to be up already.
  const opening = shown.phase !== fight.phase;
  const acting = opening ? onDeck({ ...fight, combatants: seen }) : among(shown.turn);
  const next = onDeck({
    ...fight,
    combatants: seen.map((who) => (opening && who === acting ? { ...who, hadTurn: true } : who)),
  });
  return {
    name,
    phase: fight.phase,
    round: opening ? 1 : shown.round,
    turn: acting && nameKnown(acting),
    next: next && nameKnown(next),
    rows: seen.map((who) => rowOf(system, fight, who)),
  };
}

export function isOpen(system: System, who: Combatant, condition: Condition): boolean {
  return condition.public === true || (!isEnemy(who) && Object.hasOwn(system.presentation.conditions, condition.name));
}

function rowOf(system: System, fight: Fight, who: Combatant): PlayersRow {
  const name = nameKnown(who);
  // A label of the GM's own could name a secret, and so could the one whose turns end it.
  const conditions = who.conditions
    .filter((condition) => isOpen(system, who, condition))
    .map(({ turns, until, ...condition }) =>
      describeCondition(system, fight, { ...condition, turns: until ? undefined : turns }),
    );
  if (isEnemy(who))
    return { name, enemy: true, state: isHazard(who) && !who.sheet.hp ? "hazard" : looksOf(who), conditions };
  return { name, enemy: false, state: statusOf(who), health: [who.health, who.maxHealth], conditions };
}

/** What one step's audience can see of it. */
export interface Sight {
  readonly events: readonly LoggedEvent[];
  seen(id: string, fight: Fight): Combatant | undefined;
  /** Says whether an enemy looks other than they last did. */
  looksChange(who: Combatant, look: Look): boolean;
}

/** The fight as the players saw it, latest first, back to its start. A round that only a hidden one has begun is not yet in it. */
export function* playersStory(
  encounter: Encounter,
  tellerOf: (sight: Sight, moment: Moment) => Teller = (sight) => (event, fight) => tellPlayers(event, fight, sight),
): Generator<Passage> {
  const { system, fight, history } = encounter;
  let unseenRound = playersView(encounter).round < fight.round;
  const first = history.line.find(({ step }) => step.events.some(({ type }) => type === "fightBegan"));
  for (let moment = history.head; first && moment && moment.number >= first.number; moment = moment.parent) {
    const { events } = moment.step;
    if (events.every(isRoutine)) continue;
    const before = history.stateAt(moment.parent);
    for (const passage of tell(system, before, events, tellerOf(sightOf(before, events, fight), moment)).reverse()) {
      if (passage.round && unseenRound) unseenRound = false;
      else yield passage;
    }
  }
}

export function isSecret(fight: Fight, id: string): boolean {
  return find(fight, id)?.hidden === true || fight.removedHidden.includes(id);
}

/** Someone hidden then, or hidden now, has no part in a step. */
function sightOf(before: Fight, events: readonly LoggedEvent[], present: Fight): Sight {
  const looks = new Map<string, string>();
  return {
    events,
    seen(id, fight) {
      const who = find(fight, id);
      if (!who?.knownAs || who.hidden || who.away || (isEnemy(who) && fight.phase !== "fight")) return;
      return isSecret(present, id) ? undefined : who;
    },
    // Against what they last saw: a maximum that is raised and then filled must look like no change.
    looksChange(who, look) {
      const former = looks.get(who.id) ?? looksOf(find(before, who.id) ?? who);
      looks.set(who.id, look);
      return look !== former;
    },
  };
}

function tellPlayers(event: LoggedEvent, fight: Fight, { events: step, seen, looksChange }: Sight): Line {
  if (event.type === "fightBegan" || event.type === "fightEnded")
    return [span(`The fight ${event.type === "fightBegan" ? "begins" : "ends"}.`, "strong")];
  const who = "who" in event ? seen(event.who, fight) : undefined;
  if (!who) return [];
  const name = nameKnown(who);
  switch (event.type) {
    case "attacked": {
      const target = seen(event.target, fight)?.knownAs;
      const lands = step.some((other) => other.type === "attackLanded" && other.who === event.who);
      return target ? [span(`${name} attacks ${target} and ${lands ? "hits" : "misses"}.`)] : [];
    }
    case "damaged":
    case "healed": {
      const health = healthAfter(who, event);
      const tone = event.type === "healed" ? "good" : "bad";
      if (health === who.health) return [];
      if (!isEnemy(who)) return [span(`${name}'s health: ${who.health} → ${health}.`, tone)];
      const look = looksOf({ ...who, health });
      return looksChange(who, look) ? [span(`${name} is ${look}.`, tone)] : [];
    }
    case "died":
      return isEnemy(who) && who.health === 0 ? [] : [span(`${name} is ${isEnemy(who) ? "down" : "dead"}.`, "bad")];
    default:
      return [];
  }
}
