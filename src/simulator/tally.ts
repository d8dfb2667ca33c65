import type { LoggedEvent } from "../engine/events";
import { type Fight, find, isEnemy, isPresent } from "../engine/fight";
import type { CombatantId } from "../engine/sheet";
import type { System } from "../engine/system";
import type { Battlefield } from "./battlefield";

type Counts = Record<string, number>;

/** Whole numbers only, so that tallies come to the same in whatever order they are added. */
export interface Tally {
  runs: number;
  wins: number;
  stalemates: number;
  /** The fights in which any of the party's side died, and in which any was downed. */
  deaths: number;
  downings: number;
  refusals: number;
  readonly rounds: Counts;
  readonly characters: { readonly id: CombatantId; readonly chances: Counts; readonly left: Counts }[];
}

const TOTALS = ["runs", "wins", "stalemates", "deaths", "downings", "refusals"] as const;

export function emptyTally({ tactics }: System, { combatants }: Fight): Tally {
  const chances = Object.fromEntries(["downed", ...Object.keys(tactics.risks), "killed"].map((risk) => [risk, 0]));
  const characters = combatants
    .filter((who) => !isEnemy(who) && isPresent(who))
    .map(({ id }) => ({ id, chances: { ...chances }, left: {} }));
  return { runs: 0, wins: 0, stalemates: 0, deaths: 0, downings: 0, refusals: 0, rounds: {}, characters };
}

export function count({ tactics: { risks, supplies } }: System, tally: Tally, field: Battlefield): void {
  const { fight, events, felled, beaten } = field;
  tally.runs += 1;
  if (beaten === "enemies") tally.wins += 1;
  if (beaten) add(tally.rounds, fight.round, 1);
  else tally.stalemates += 1;
  let [died, downed] = [0, 0];
  for (const { id, chances, left } of tally.characters) {
    const who = find(fight, id);
    if (!who) continue;
    if (felled.includes(who)) downed = add(chances, "downed", 1);
    if (who.fate === "dead") died = add(chances, "killed", 1);
    add(left, "health", who.health);
    for (const supply in supplies) add(left, supply, supplies[supply]?.(who));
  }
  tally.deaths += died;
  tally.downings += downed;
  // Nobody comes to worse harm without being downed.
  if (downed) for (const risk in risks) countBearers(tally, risk, risks[risk], events);
}

function countBearers(
  { characters }: Tally,
  risk: string,
  type: string | undefined,
  events: readonly LoggedEvent[],
): void {
  const bearers = new Set<CombatantId>();
  for (const event of events) if (event.type === type && "who" in event) bearers.add(event.who);
  for (const { id, chances } of characters) if (bearers.has(id)) add(chances, risk, 1);
}

export function addTally(tally: Tally, more: Tally): void {
  for (const total of TOTALS) tally[total] += more[total];
  addAll(tally.rounds, more.rounds);
  for (const [index, { chances, left }] of tally.characters.entries()) {
    addAll(chances, more.characters[index]?.chances);
    addAll(left, more.characters[index]?.left);
  }
}

function addAll(counts: Counts, more: Counts | undefined): void {
  for (const key in more) add(counts, key, more[key]);
}

function add(counts: Counts, key: string | number, amount: number | undefined): number {
  if (amount !== undefined) counts[key] = (counts[key] ?? 0) + amount;
  return amount ?? 0;
}
