import { isDeepStrictEqual } from "node:util";
import { type Combatant, type Fight, find, statusOf } from "../engine/fight";
import type { System } from "../engine/system";
import { plain } from "../engine/text";
import { describeCondition } from "./narration";

/** How one combatant differs between two fights. */
export interface Difference {
  /** In health, status and conditions, such as "downed → 6/9". */
  readonly standing?: string;
  /** The rows of the sheet that are new. */
  readonly sheet?: string;
}

export function changeIn(system: System, before: Fight, after: Fight, id: string): Difference {
  const [was, is] = [find(before, id), find(after, id)];
  const [from, to] = [standingOf(system, before, was), standingOf(system, after, is)];
  const standing = from === to ? undefined : `${from} → ${to}`;
  if (!was || !is || isDeepStrictEqual(was.sheet, is.sheet)) return { standing };
  const former = sheetRows(system, before, was);
  const fresh = sheetRows(system, after, is).filter((row) => !former.includes(row));
  return { standing, sheet: `now ${fresh.join("; ") || "with a changed sheet"}` };
}

function standingOf(system: System, fight: Fight, who: Combatant | undefined): string {
  if (!who) return "not here";
  const status = statusOf(who);
  const conditions = who.conditions.map((condition) => describeCondition(system, fight, condition));
  return [
    status === "up" ? `${who.health}/${who.maxHealth}${who.temp ? ` +${who.temp}` : ""}` : status,
    ...conditions,
    ...(fight.placed ? [`at ${who.at}`] : []),
  ].join(", ");
}

function sheetRows(system: System, fight: Fight, who: Combatant): string[] {
  const [_health, ...rows] = system.presentation.sheet(fight, who);
  return rows.map(({ label, value }) => `${label} ${plain(value)}`.replace(/\s+/g, " ").trim());
}

export function changesBetween(system: System, before: Fight, after: Fight): string[] {
  const everyone = new Map([...before.combatants, ...after.combatants].map(({ id, sheet }) => [id, sheet.name]));
  const changes = [...everyone].flatMap(([id, name]) => {
    const { standing, sheet } = changeIn(system, before, after, id);
    return standing || sheet ? [`${name}: ${[standing, sheet].filter(Boolean).join("; ")}`] : [];
  });
  const turn = (fight: Fight): string =>
    fight.phase === "fight" ? `${find(fight, fight.turn)?.sheet.name ?? "nobody"}, round ${fight.round}` : fight.phase;
  return turn(before) === turn(after) ? changes : [...changes, `Turn: ${turn(before)} → ${turn(after)}`];
}
