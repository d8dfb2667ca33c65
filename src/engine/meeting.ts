import type { Combatant, Fight } from "./fight";
import { kindOf } from "./numbering";
import { fold } from "./words";

/** The players meet those of these who are in view. They count only whom they have met, as a gap would tell of another. */
export function meet(fight: Fight, strangers: readonly Combatant[]): void {
  const met = new Map(fight.met);
  for (const who of strangers.toSorted((a, b) => a.number - b.number)) {
    if (who.knownAs !== null || who.hidden || who.away) continue;
    const kind = kindOf(fight, who.sheet.name);
    const number = (met.get(fold(kind)) ?? 0) + 1;
    met.set(fold(kind), number);
    who.knownAs = number > 1 ? `${kind} ${number}` : kind;
    const first = number === 2 && fight.combatants.find(({ knownAs }) => knownAs === kind);
    if (first && (first.batch === who.batch || first.sheet.name === `${kind} 1`)) first.knownAs = `${kind} 1`;
  }
  fight.met = met;
}
