import type { Fight } from "./fight";
import { fold } from "./words";

/** `Rat 3` is the third Rat, and a plain `Rat` the first. */
export function splitNumber(name: string): [base: string, number: number] {
  const [, base = name, number = "1"] = /^(.*\S)\s+(\d{1,6})$/.exec(name) ?? [];
  return [base, Number(number)];
}

export function noteNumber(numbered: Fight["numbered"], name: string): Fight["numbered"] {
  const [base, number] = splitNumber(name);
  const { highest = 0, bearers = 0 } = numbered.get(fold(base)) ?? {};
  return new Map(numbered).set(fold(base), { highest: Math.max(number, highest), bearers: bearers + 1 });
}

/** A name less a number that only counts its bearers: Rat 3 is a Rat, but Agent 47 is Agent 47. */
export function kindOf({ numbered }: Fight, name: string): string {
  const [base, number] = splitNumber(name);
  return number <= (numbered.get(fold(base))?.bearers ?? 0) ? base : name;
}

export function isTaken(fight: Fight, name: string): boolean {
  const folded = fold(name);
  return fight.combatants.some((one) => fold(one.sheet.name) === folded);
}

/** The name under which a newcomer joins. One of several is always numbered, and no number is used twice. */
export function nameFor(fight: Fight, name: string, oneOfSeveral: boolean): string {
  const [base] = oneOfSeveral ? [name] : splitNumber(name);
  let number = fight.numbered.get(fold(base))?.highest ?? 0;
  if (!oneOfSeveral && !isTaken(fight, name) && (number === 0 || base !== name)) return name;
  do number += 1;
  while (isTaken(fight, `${base} ${number}`));
  return `${base} ${number}`;
}
