import type { Combatant, Fight } from "./fight";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** How many letters follow each key that leads past the 26th. */
export const LEADS: Readonly<Record<string, number>> = { ".": 1, "#": 2 };

/** The keys that pick someone, by order of joining: A to Z, then .A to .Z, and then #AA to #ZZ. */
export function letterOf({ number }: Combatant): string | undefined {
  const [lap, last] = [Math.floor(number / ALPHABET.length), ALPHABET[number % ALPHABET.length]];
  if (lap < 2) return lap === 0 ? last : `.${last}`;
  return ALPHABET[lap - 2] && `#${ALPHABET[lap - 2]}${last}`;
}

export function withLetter<C extends Combatant>({ combatants }: Fight<C>, letter: string): C | undefined {
  return combatants.find((who) => letterOf(who) === letter);
}
