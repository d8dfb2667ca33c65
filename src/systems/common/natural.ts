import { type Span, span } from "../../engine/text";

/** The verdict on a d20, with a natural 1 or 20 marked for the GM. */
export function verdict(die: number, passed: boolean, success: string, failure: string): Span {
  const natural = die === 1 || die === 20 ? ` (natural ${die})` : "";
  return span(`${passed ? success : failure}${natural}.`, passed ? "good" : "warn");
}

/** The least that a d20 must show to make up `shortfall`, where a 1 always fails and a 20 always succeeds. */
export function faceNeeded(shortfall: number): number {
  return Math.min(20, Math.max(2, shortfall));
}

/** As `chanceOf` for one d20 and a face from 1 to 20, cheaply enough for the simulator. */
export function chanceOnD20(least: number): number {
  return (21 - least) / 20;
}
