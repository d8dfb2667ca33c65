import { byJoining, type Combatant, type Fight, isEnemy } from "./fight";
import { kindOf, splitNumber } from "./numbering";
import { fold } from "./words";

/** The players meet those of these who are in view. They count only whom they have met, as a gap would tell of another. */
export function meet(fight: Fight, strangers: readonly Combatant[]): void {
  if (strangers.every(({ knownAs }) => knownAs !== null)) return;
  const met = new Map(fight.met);
  for (const who of strangers.toSorted(byJoining)) {
    if (who.knownAs !== null || who.hidden || who.away) continue;
    const kind = who.sheet.alias ?? kindOf(fight, who.sheet.name);
    const number = (met.get(fold(kind)) ?? 0) + 1;
    if (goesByOwnName(fight, who, kind)) {
      who.knownAs = who.sheet.name;
      met.set(fold(kind), Math.max(number, kind === who.knownAs ? 0 : splitNumber(who.knownAs)[1]));
      continue;
    }
    met.set(fold(kind), number);
    who.knownAs = number > 1 ? `${kind} ${number}` : kind;
    const first = number === 2 && fight.combatants.find((one) => one.knownAs === kind && one.sheet.side !== "party");
    if (first && (first.batch === who.batch || first.sheet.name === `${kind} 1`)) first.knownAs = `${kind} 1`;
  }
  fight.met = met;
}

/** The players know their own, and their allies too, unless an ally's number would tell of a secret. */
function goesByOwnName(fight: Fight, who: Combatant, kind: string): boolean {
  if (isEnemy(who) || who.sheet.alias) return false;
  const isSecret = (one: Combatant): boolean =>
    (one.hidden || isEnemy(one)) && fold(kindOf(fight, one.sheet.name)) === fold(kind);
  return who.sheet.side === "party" || !fight.combatants.some(isSecret);
}
