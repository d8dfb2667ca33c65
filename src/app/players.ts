import { healthAfter, type LoggedEvent } from "../engine/events";
import { type Combatant, copyOf, type Fight, find, isEnemy, onDeck, type Status, statusOf } from "../engine/fight";
import { meet } from "../engine/meeting";
import type { System } from "../engine/system";
import { type Line, span } from "../engine/text";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";
import { describeCondition, type Passage, type Teller, tell } from "./narration";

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

function looksOf({ health, maxHealth, fate }: Combatant): Look {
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

function rowOf(system: System, fight: Fight, who: Combatant): PlayersRow {
  const name = nameKnown(who);
  if (isEnemy(who)) return { name, enemy: true, state: looksOf(who), conditions: [] };
  // A label of the GM's own could name a secret, and so could the one whose turns end it.
  const conditions = who.conditions
    .filter((condition) => Object.hasOwn(system.presentation.conditions, condition.name))
    .map(({ turns, until, ...condition }) =>
      describeCondition(system, fight, { ...condition, turns: until ? undefined : turns }),
    );
  return { name, enemy: false, state: statusOf(who), health: [who.health, who.maxHealth], conditions };
}

/** The fight as the players saw it, latest first, back to its start. A round that only a hidden one has begun is not yet in it. */
export function* playersStory(encounter: Encounter): Generator<Passage> {
  const { fight, history } = encounter;
  let unseenRound = playersView(encounter).round < fight.round;
  for (let moment = history.head; moment && history.stateAt(moment).phase !== "setup"; moment = moment.parent) {
    for (const passage of playersPassages(encounter, moment, fight).reverse()) {
      if (passage.round && unseenRound) unseenRound = false;
      else yield passage;
    }
  }
}

/** Someone hidden then, or hidden now, has no part in a step. */
function playersPassages({ system, history }: Encounter, { parent, step }: Moment, present: Fight): Passage[] {
  const before = history.stateAt(parent);
  const looks = new Map<string, string>();
  const teller: Teller = (event, fight) => {
    const seen = (id: string): Combatant | undefined => {
      const who = find(fight, id);
      if (!who?.knownAs || who.hidden || who.away || (isEnemy(who) && fight.phase !== "fight")) return;
      return find(present, id)?.hidden || present.removedHidden.includes(id) ? undefined : who;
    };
    // Against what they last saw: a maximum that is raised and then filled must look like no change.
    const looksChange = (who: Combatant, look: string): boolean => {
      const former = looks.get(who.id) ?? looksOf(find(before, who.id) ?? who);
      looks.set(who.id, look);
      return look !== former;
    };
    return tellPlayers(event, step.events, seen, looksChange);
  };
  return tell(system, before, step.events, teller);
}

function tellPlayers(
  event: LoggedEvent,
  step: readonly LoggedEvent[],
  seen: (id: string) => Combatant | undefined,
  looksChange: (who: Combatant, look: string) => boolean,
): Line {
  if (event.type === "fightBegan" || event.type === "fightEnded")
    return [span(`The fight ${event.type === "fightBegan" ? "begins" : "ends"}.`, "strong")];
  const who = "who" in event ? seen(event.who) : undefined;
  if (!who) return [];
  const name = nameKnown(who);
  switch (event.type) {
    case "attacked": {
      const target = seen(event.target)?.knownAs;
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
