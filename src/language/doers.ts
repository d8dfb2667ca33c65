import { type Combatant, type Fight, find, hasTurn, isUp } from "../engine/fight";
import { Problem } from "../engine/problem";
import type { Command, Syntax } from "../engine/verb";
import { allNamed, namesSeveral, onlyNamed } from "./names";

/** Who does it: those named in `by=`, or already picked, or else whoever's turn it is. */
export function doersFor(
  fight: Fight,
  verb: Syntax,
  by: string | { readonly ids: string | readonly string[] | undefined },
  args: Command["args"],
): Pick<Command, "by" | "group"> {
  const ids = typeof by === "string" ? idsNamed(fight, verb, by) : (by.ids ?? (verb.acts ? fight.turn : null));
  if (!ids && verb.acts) throw new Problem(`It is nobody's turn, so say who acts: ${verb.name} … by=NAME`);
  if (!ids) return {};
  if (typeof ids === "string") return { by: ids };
  const up = ids.flatMap((id) => find(fight, id) ?? []).filter(isUp);
  const acting = up.find(({ id }) => hasTurn(fight, id));
  const isAble = (who: Combatant): boolean =>
    (!acting || !who.hadTurn || hasTurn(fight, who.id)) && !verb.unavailable?.(fight, who, args);
  return { by: (up.find(isAble) ?? acting ?? up[0])?.id ?? ids[0], group: ids };
}

function idsNamed(fight: Fight, verb: Syntax, by: string): string | string[] {
  if (verb.acts && namesSeveral(fight, by)) return allNamed(fight, by).map(({ id }) => id);
  return onlyNamed(fight, by, `${verb.name}'s by=`).id;
}
