import { byJoining, type Combatant, isPresent, statusOf } from "./fight";
import type { Character, Condition } from "./sheet";

// The ways in which a combatant becomes a character again. `stateOf` in the reducer is the way back.

/** All that is their own, in order of joining: for a file, or the next encounter. What waits on another's turn is the fight's. */
export function asCharacters(combatants: readonly Combatant[]): Character[] {
  return combatants.toSorted(byJoining).map((who) => ({
    ...asPattern(who, ({ until }) => !until),
    ...(who.health < who.maxHealth && { health: who.health }),
    ...(who.temp > 0 && { temp: who.temp }),
    ...(!isPresent(who) && { status: statusOf(who) }),
    ...(who.surprised && { surprised: true }),
  }));
}

/** Another like them, unhurt: for the library, or a copy. */
export function asPattern(
  { sheet, conditions, hidden }: Combatant,
  keeps: (condition: Condition) => boolean,
): Character {
  const kept = conditions.filter(keeps).map(({ running: _, innate: __, ...condition }) => condition);
  return {
    ...sheet,
    ...(kept.length > 0 && { conditions: kept }),
    ...(hidden !== (sheet.side === "hazard") && { hidden }),
  };
}

/** Each of a kind whose health is rolled gets their own. */
export function unrolled(pattern: Character): Character {
  const { hp: _, ...rest } = pattern;
  return pattern.hpRoll ? rest : pattern;
}
