import { groupedBy, runsOf } from "../engine/grouping";
import { SMALLEST_GROUP } from "../engine/groups";
import { splitNumber } from "../engine/numbering";
import type { PlayersRow, PlayersView } from "./players";

/** Enemies of one kind who stand side by side share a row, as they do for the GM. */
export interface Bunch {
  readonly kind: string;
  readonly members: readonly PlayersRow[];
}

const isStanding = ({ state }: PlayersRow): boolean => ["up", "unhurt", "hurt", "bloodied"].includes(state);

export function bunched(rows: readonly PlayersRow[]): Entry[] {
  const kindOf = ({ name }: PlayersRow): string => splitNumber(name)[0];
  return runsOf(rows, (first, row) => first.enemy && row.enemy && kindOf(first) === kindOf(row)).flatMap<Entry>(
    (members) => (members.length < SMALLEST_GROUP ? members : { kind: kindOf(members[0]), members }),
  );
}

/** How many look which way, and how many bear each condition. */
export function census({ members }: Bunch): [what: string, count: number][] {
  const facts = [...members.map(({ state }) => state), ...members.flatMap(({ conditions }) => conditions)];
  return [...groupedBy(facts, String)].map(([fact, all]) => [fact, all.length]);
}

/** Where they stand: `20 ft`, or `20 to 45 ft`. */
export function placeOf(rows: readonly PlayersRow[]): string {
  const places = rows.flatMap(({ at }) => at ?? []);
  const [nearest, furthest] = [Math.min(...places), Math.max(...places)];
  return places.length === 0 ? "" : `at ${nearest}${furthest > nearest ? ` to ${furthest}` : ""} ft`;
}

export type Entry = PlayersRow | Bunch;

export function rowsOf(entry: Entry): readonly PlayersRow[] {
  return "members" in entry ? entry.members : [entry];
}

export function includes(entry: Entry, name: string | undefined): boolean {
  return rowsOf(entry).some((row) => row.name === name);
}

export function titleOf(entry: Entry): string {
  return "members" in entry
    ? `${entry.kind} ×${entry.members.filter(isStanding).length || entry.members.length}`
    : entry.name;
}

/** The titles of who is up and who is next, where a group counts once. */
export function upAndNext(view: Pick<PlayersView, "rows" | "turn" | "next">): { turn?: string; next?: string } {
  const entries = bunched(view.rows);
  const [up, following] = [view.turn, view.next].map((name) => entries.find((entry) => includes(entry, name)));
  const canAct = (entry: Entry): boolean => rowsOf(entry).some(isStanding);
  const next =
    up && up === following ? [...entries.slice(entries.indexOf(up) + 1), ...entries].find(canAct) : following;
  return { turn: up && titleOf(up), next: next && next !== up ? titleOf(next) : undefined };
}

export function progressOf({
  name,
  phase,
  round,
}: Partial<Pick<PlayersView, "name" | "phase" | "round">> = {}): string {
  // Only a camp has a name that they know before any fight.
  if (phase === "setup" && name) return "In camp";
  return phase === "fight" ? `Round ${round}` : phase === "ended" ? "The fight is over" : "Getting ready";
}
