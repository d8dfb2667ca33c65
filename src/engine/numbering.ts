import type { Fight } from "./fight";
import { fold } from "./words";

/** `Rat 3` is the third Rat, and a plain `Rat` the first. */
export function splitNumber(name: string): [base: string, number: number] {
  const [, base = name, number = "1"] = /^(.*\S)\s+(\d{1,6})$/.exec(name) ?? [];
  return [base, Number(number)];
}

export function noteNumber(numbered: ReadonlyMap<string, number>, name: string): ReadonlyMap<string, number> {
  const [base, number] = splitNumber(name);
  return new Map(numbered).set(fold(base), Math.max(number, numbered.get(fold(base)) ?? 0));
}

export function isTaken(fight: Fight, name: string): boolean {
  const folded = fold(name);
  return fight.combatants.some((one) => fold(one.sheet.name) === folded);
}

/** The name under which a newcomer joins. One of several is always numbered, and no number is used twice. */
export function nameFor(fight: Fight, name: string, oneOfSeveral: boolean): string {
  const [base] = oneOfSeveral ? [name] : splitNumber(name);
  let number = fight.numbered.get(fold(base)) ?? 0;
  if (!oneOfSeveral && !isTaken(fight, name) && (number === 0 || base !== name)) return name;
  do number += 1;
  while (isTaken(fight, `${base} ${number}`));
  return `${base} ${number}`;
}
