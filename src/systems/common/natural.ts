import { type Span, span } from "../../engine/text";

/** The verdict on a d20, with a natural 1 or 20 marked for the GM. */
export function verdict(die: number, passed: boolean, success: string, failure: string): Span {
  const natural = die === 1 || die === 20 ? ` (natural ${die})` : "";
  return span(`${passed ? success : failure}${natural}.`, passed ? "good" : "warn");
}

/** As `chanceOf` for one d20 and a face from 1 to 20, cheaply enough for the simulator. */
export function chanceOnD20(least: number): number {
  return (21 - least) / 20;
}
