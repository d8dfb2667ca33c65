import { isDeepStrictEqual } from "node:util";
import { type Combatant, type Fight, find, statusOf } from "../engine/fight";
import type { System } from "../engine/system";
import { plain } from "../engine/text";
import { describeCondition } from "./narration";

function standing(fight: Fight, who: Combatant | undefined): string {
  if (!who) return "not here";
  const status = statusOf(who);
  const conditions = who.conditions.map((condition) => describeCondition(fight, condition));
  return [status === "up" ? `${who.health}/${who.maxHealth}` : status, ...conditions].join(", ");
}

/** How one combatant differs between two fights, such as "downed → 6/9". */
export function changeIn(system: System, before: Fight, after: Fight, id: string): string | undefined {
  const [was, is] = [find(before, id), find(after, id)];
  const parts =
    standing(before, was) === standing(after, is) ? [] : [`${standing(before, was)} → ${standing(after, is)}`];
  if (was && is && !isDeepStrictEqual(was.sheet, is.sheet)) {
    const rows = (fight: Fight, who: Combatant): string[] =>
      system.portrayal
        .sheet(fight, who)
        .slice(1)
        .map(({ label, value }) => `${label} ${plain(value)}`.replace(/\s+/g, " ").trim());
    const former = rows(before, was);
    parts.push(
      `now ${
        rows(after, is)
          .filter((row) => !former.includes(row))
          .join("; ") || "with a changed sheet"
      }`,
    );
  }
  return parts.join("; ") || undefined;
}

export function changesBetween(system: System, before: Fight, after: Fight): string[] {
  const everyone = new Map([...before.combatants, ...after.combatants].map(({ id, sheet }) => [id, sheet.name]));
  const changes = [...everyone].flatMap(([id, name]) => {
    const change = changeIn(system, before, after, id);
    return change ? [`${name}: ${change}`] : [];
  });
  const turn = (fight: Fight): string =>
    fight.phase === "fight" ? `${find(fight, fight.turn)?.sheet.name ?? "nobody"}, round ${fight.round}` : fight.phase;
  return turn(before) === turn(after) ? changes : [...changes, `Turn: ${turn(before)} → ${turn(after)}`];
}
