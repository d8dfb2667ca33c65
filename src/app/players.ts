import { copyOf } from "../engine/copies";
import { type Combatant, type Fight, find, isBloodied, isBodiless, isEnemy, onDeck, statusOf } from "../engine/fight";
import { meet } from "../engine/meeting";
import type { Condition, Status } from "../engine/sheet";
import type { System } from "../engine/system";
import { type Span, span } from "../engine/text";
import type { Encounter } from "./encounter";
import { describeCondition } from "./narration";

/** All that the players may know. It is built from what is allowed; only their own sheets are shown less their secrets. */
export interface PlayersView {
  /** Left out while it is only being prepared. */
  readonly name?: string;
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
  readonly badges?: readonly Span[];
  /** Feet along the line, once anyone is placed. */
  readonly at?: number;
  readonly conditions: readonly string[];
}

export function looksOf({ health, maxHealth, fate }: Combatant): Look {
  if (health <= 0 || fate) return "down";
  return health >= maxHealth ? "unhurt" : isBloodied({ health, maxHealth }) ? "bloodied" : "hurt";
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
  return knownAs ?? sheet.alias ?? sheet.name;
}

/** What the players call each of their own side, those who are away included. */
export function ownNames(encounter: Encounter): (who: Combatant) => string | undefined {
  const seen = new Map(inView(encounter).map((who) => [who.id, who]));
  return (who) => (isEnemy(who) || who.hidden ? undefined : nameKnown(seen.get(who.id) ?? who));
}

/** The name of one that is only being prepared could give it away. */
export function titleKnown({ name, fight }: Encounter): string | undefined {
  return fight.phase !== "setup" || fight.camp ? name : undefined;
}

/** While a hidden one acts, the players go on seeing the fight as it was in the turn before. */
export function lastSeenTurn({ history, fight }: Encounter, seen: readonly Combatant[]): Fight {
  const isUnseen = (then: Fight): boolean =>
    then.turn !== null && (find(then, then.turn)?.hidden === true || !seen.some(({ id }) => id === then.turn));
  let shown = fight;
  for (let moment = history.head; moment && isUnseen(shown); moment = moment.parent)
    shown = history.stateAt(moment.parent);
  return shown;
}

/** The fight and one of their own in it, with the turn and its bookkeeping as they are `shown`. */
export function asShown(system: System, fight: Fight, shown: Fight, who: Combatant): [Fight, Combatant] {
  const { ledger } = find(shown, who.id) ?? who;
  return [
    { ...fight, turn: shown.turn, sharing: shown.sharing, cues: [] },
    { ...asKnown(system, who), ledger },
  ];
}

/** The last turn that a player ended for themselves. They know that it is over, so it cannot seem to go on. */
export type Passed = Pick<Fight, "turn" | "round">;

export function playersView(encounter: Encounter, passed?: Passed): PlayersView {
  const { system, fight } = encounter;
  const seen = inView(encounter);
  const shown = lastSeenTurn(encounter, seen);
  // When there was no turn before it, the first of those in view seems to be up already.
  const opening = shown.phase !== fight.phase;
  const early = opening || (shown !== fight && shown.turn === passed?.turn && shown.round === passed.round);
  const acting = early ? onDeck({ ...fight, combatants: seen }) : seen.find(({ id }) => id === shown.turn);
  const next = onDeck({
    ...fight,
    combatants: seen.map((who) => (early && who === acting ? { ...who, hadTurn: true } : who)),
  });
  // That the GM has placed someone must not tell of one who is hidden.
  const placed = fight.placed && seen.some(({ at }) => at !== 0);
  return {
    name: titleKnown(encounter),
    phase: fight.phase,
    round: opening ? 1 : early ? fight.round + Number(acting?.hadTurn ?? false) : shown.round,
    turn: acting && nameKnown(acting),
    next: next && nameKnown(next),
    rows: seen.map((who) => rowOf(system, fight, shown, who, placed)),
  };
}

export function isOpen({ presentation }: System, who: Combatant, { name, public: open }: Condition): boolean {
  return (
    open === true || (isEnemy(who) ? presentation.visible.includes(name) : Object.hasOwn(presentation.conditions, name))
  );
}

/** A cue or a `do` is in the GM's own words, as a note is. Any other field of a sheet is its player's to see. */
const GMS_OWN = ["notes", "do", "cues", "alias"];

/** One of the party's side with nothing of the GM's on them, so that whatever is worked out from it is safe to show. */
export function asKnown(system: System, who: Combatant, name = nameKnown(who)): Combatant {
  const withoutSecrets = (key: string, value: unknown): unknown =>
    GMS_OWN.includes(key) && typeof value !== "number" ? undefined : value;
  const sheet = JSON.parse(JSON.stringify({ ...who.sheet, name }, withoutSecrets));
  return { ...who, sheet, conditions: openConditions(system, who) };
}

/** A label of the GM's own could name a secret, and so could the one whose turns end it. */
function openConditions(system: System, who: Combatant): Condition[] {
  return who.conditions
    .filter((condition) => isOpen(system, who, condition))
    .map(({ turns, until, ...condition }) => ({
      ...condition,
      turns: until || (isEnemy(who) && !condition.public) ? undefined : turns,
    }));
}

function rowOf(system: System, fight: Fight, shown: Fight, who: Combatant, placed: boolean): PlayersRow {
  const conditions = openConditions(system, who).map((condition) => describeCondition(system, fight, condition));
  const row = { name: nameKnown(who), conditions, at: placed ? who.at : undefined };
  if (isEnemy(who)) {
    const state = isBodiless(who) ? "hazard" : who.fate && who.fate !== "dead" ? who.fate : looksOf(who);
    return { ...row, enemy: true, state };
  }
  const badges = [
    ...(who.temp > 0 ? [span(`+${who.temp} temp`, "good")] : []),
    ...system.presentation.badges(...asShown(system, fight, shown, who), true),
  ];
  return { ...row, enemy: false, state: statusOf(who), health: [who.health, who.maxHealth], badges };
}

export function isSecret(fight: Fight, id: string): boolean {
  return find(fight, id)?.hidden === true || fight.removedHidden.includes(id);
}
