import { type Combatant, type Fight, feetBetween, isEnemy, isHazard } from "../../engine/fight";
import { forbidden, giveUp, type Procedure, type Refusal } from "../../engine/procedure";
import { TARGET } from "../../engine/verb";

export const CLOSE = 5;

export const FEET = { kind: "number", hint: "FEET", range: [0, 100_000], ask: "how many feet?" } as const;
export const POSITION = { ...FEET, range: [-100_000, 100_000], ask: "how many feet along the line?" } as const;
export const HEADING = {
  toward: { ...TARGET, named: true, optional: true },
  away: { ...TARGET, named: true, optional: true },
} as const;

/** A trap reaches whomever the GM says that it does. */
export function distanceTo(fight: Fight, who: Combatant, other: Combatant): number | undefined {
  return isHazard(who) ? undefined : feetBetween(fight, who, other);
}

/** The feet that would bring one beside the other. */
export function gapTo(fight: Fight, who: Combatant, other: Combatant): number {
  return Math.max(0, (distanceTo(fight, who, other) ?? 0) - CLOSE);
}

/** From the same spot, the party falls back towards the start of the line. */
export function awayFrom(who: Combatant, other: Combatant, feet: number): number {
  return who.at + feet * (Math.sign(who.at - other.at) || (isEnemy(who) ? 1 : -1));
}

export function cannotClose(fight: Fight, who: Combatant, other: Combatant, reach: number): Refusal | undefined {
  if (gapTo(fight, who, other) <= reach) return;
  const distance = `${other.sheet.name} is ${distanceTo(fight, who, other)} feet away`;
  return forbidden("Reach", `${distance}, and ${who.sheet.name} can close only ${reach} and still act.`);
}

export function* closeIn(fight: Fight, who: Combatant, other: Combatant, reach: number): Procedure {
  const feet = gapTo(fight, who, other);
  if (feet === 0) return;
  const refusal = cannotClose(fight, who, other, reach);
  if (refusal) yield refusal;
  yield { type: "moved", who: who.id, feet, to: awayFrom(who, other, -feet) };
}

/** For a target picker. */
export function tollOfClosing(fight: Fight, who: Combatant, other: Combatant, reach: number): string | undefined {
  const gap = gapTo(fight, who, other);
  return gap > reach ? "out of reach" : gap > 0 ? `closes ${gap}` : undefined;
}

/** With no heading it only uses up feet, as stepping aside would. */
export function* move(
  fight: Fight,
  who: Combatant,
  { feet: wanted, toward, away }: { feet: number; toward?: Combatant; away?: Combatant },
  left: number,
): Procedure {
  if (toward && away) yield* giveUp("Give toward= or away=, not both.");
  if ((toward ?? away) === who) yield* giveUp(`${who.sheet.name} needs someone else to move toward or away from.`);
  const other = fight.placed ? (toward ?? away) : undefined;
  const feet = other && toward ? Math.min(wanted, Math.max(0, Math.abs(who.at - other.at) - CLOSE)) : wanted;
  if (feet === 0 && wanted > 0) yield* giveUp(`${who.sheet.name} is already beside ${toward?.sheet.name}.`);
  if (feet > left) yield forbidden("Movement", `${who.sheet.name} can move ${left} more feet this turn, not ${feet}.`);
  yield { type: "moved", who: who.id, feet, to: other && awayFrom(who, other, toward ? -feet : feet) };
}
