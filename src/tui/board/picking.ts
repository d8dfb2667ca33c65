import { rosterOf } from "../../app/roster";
import { type Combatant, type Fight, isUp } from "../../engine/fight";
import { groupOf } from "../../engine/groups";
import { withLetter } from "../../engine/letters";
import { Problem } from "../../engine/problem";
import { direction } from "../keymap";
import type { Key } from "../terminal/keyboard";
import type { Board } from "./board";
import { folded, rowsOf } from "./folds";

export function lettered(fight: Fight, letter: string): Combatant {
  const who = withLetter(fight, letter.toUpperCase());
  if (!who) throw new Problem(`Nobody has the letter ${letter.toUpperCase()}.`);
  return who;
}

/** Up and down go by rows, so that a group is one stop. Left and right go one by one. */
export function neighbour({ session, fight }: Board, of: string | undefined, key: Key): string | undefined {
  const rows = folded(rosterOf(session.encounter.system, fight)).map(rowsOf);
  const stops = key.name === "up" || key.name === "down" ? rows : rows.flat().map((row) => [row]);
  const stop = stops.at((stops.findIndex((some) => some.some(({ id }) => id === of)) + direction(key)) % stops.length);
  return (stop?.find(({ up }) => up) ?? stop?.[0])?.id;
}

/** With all who are up in that one's group, or if they are marked already, without them. */
export function toggledGroup(fight: Fight, marked: readonly string[], who: Combatant): string[] {
  const group = groupOf(fight, who)
    .filter((one) => one === who || isUp(one))
    .map(({ id }) => id);
  const others = marked.filter((id) => !group.includes(id));
  return marked.length - others.length === group.length ? others : [...others, ...group];
}

export function toggled(marked: readonly string[], id: string): string[] {
  return marked.includes(id) ? marked.filter((other) => other !== id) : [...marked, id];
}
