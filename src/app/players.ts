import { type CommonEvent, healthAfter } from "../engine/events";
import { type Combatant, type Fight, find, isEnemy, onDeck, statusOf } from "../engine/fight";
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

export interface PlayersRow {
  readonly name: string;
  readonly enemy: boolean;
  readonly state: string;
  /** Only for the party's side. */
  readonly health?: readonly [now: number, most: number];
  readonly conditions: readonly string[];
}

function looksOf(health: number, maxHealth: number): string {
  if (health <= 0) return "down";
  return health >= maxHealth ? "unhurt" : health * 2 > maxHealth ? "hurt" : "bloodied";
}

export function playersView({ name, system, history, fight }: Encounter): PlayersView {
  const seen = fight.combatants.filter((one) => !one.hidden && !one.away);
  // While a hidden one acts, the players go on seeing the turn before it.
  let moment = history.head;
  let shown = fight;
  const isSecret = ({ turn }: Fight): boolean =>
    turn !== null && (find(shown, turn)?.hidden === true || !seen.some(({ id }) => id === turn));
  while (moment && isSecret(shown)) {
    moment = moment.parent;
    shown = history.stateAt(moment);
  }
  const rows = seen.map((who) => {
    if (isEnemy(who))
      return {
        name: who.sheet.name,
        enemy: true,
        state: looksOf(who.fate ? 0 : who.health, who.maxHealth),
        conditions: [],
      };
    // A label of the GM's own could name a secret, and so could the one whose turn ends it.
    const known = who.conditions.filter((condition) => Object.hasOwn(system.portrayal.conditions, condition.name));
    const conditions = known.map((condition) => describeCondition(fight, { ...condition, until: undefined }));
    return {
      name: who.sheet.name,
      enemy: false,
      state: statusOf(who),
      health: [who.health, who.maxHealth] as const,
      conditions,
    };
  });
  return {
    name,
    phase: fight.phase,
    round: shown.phase === fight.phase ? shown.round : 1,
    turn: find(fight, shown.turn)?.sheet.name,
    next: onDeck({ ...fight, combatants: seen })?.sheet.name,
    rows,
  };
}

/** The fight as the players saw it, latest first. A round that only a hidden one has begun is not yet in it. */
export function* playersStory(encounter: Encounter): Generator<Passage> {
  const { fight, history } = encounter;
  let unseenRound = playersView(encounter).round < fight.round;
  for (let moment = history.head; moment; moment = moment.parent) {
    for (const passage of playersPassages(encounter, moment, fight).reverse()) {
      if (passage.round && unseenRound) unseenRound = false;
      else yield passage;
    }
  }
}

/** Someone hidden then, or hidden now, has no part in a step. */
function playersPassages(encounter: Encounter, moment: Moment, present: Fight): Passage[] {
  const teller: Teller = (event, fight) => {
    const seen = (id: string): Combatant | undefined =>
      find(fight, id)?.hidden || find(present, id)?.hidden || present.removedHidden.includes(id)
        ? undefined
        : find(fight, id);
    return tellPlayers(event as CommonEvent, seen, moment.step.events as CommonEvent[]);
  };
  return tell(encounter.system, encounter.history.stateAt(moment.parent), moment.step.events, teller);
}

function tellPlayers(event: CommonEvent, seen: (id: string) => Combatant | undefined, step: CommonEvent[]): Line {
  if (event.type === "fightBegan" || event.type === "fightEnded")
    return [span(`The fight ${event.type === "fightBegan" ? "begins" : "ends"}.`, "strong")];
  const who = "who" in event ? seen(event.who) : undefined;
  if (!who) return [];
  const { name } = who.sheet;
  switch (event.type) {
    case "attacked": {
      const target = seen(event.target)?.sheet.name;
      const lands = step.some((other) => other.type === "attackLanded" && other.who === event.who);
      return target ? [span(`${name} attacks ${target} and ${lands ? "hits" : "misses"}.`)] : [];
    }
    case "damaged":
    case "healed": {
      const health = healthAfter(who, event);
      const tone = event.type === "healed" ? "good" : "bad";
      if (health === who.health) return [];
      if (!isEnemy(who)) return [span(`${name}'s health: ${who.health} → ${health}.`, tone)];
      const looks = looksOf(health, who.maxHealth);
      return looks === looksOf(who.health, who.maxHealth) ? [] : [span(`${name} is ${looks}.`, tone)];
    }
    case "died":
      return isEnemy(who) && who.health === 0 ? [] : [span(`${name} is ${isEnemy(who) ? "down" : "dead"}.`, "bad")];
    default:
      return [];
  }
}
