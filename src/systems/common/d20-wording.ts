import type { Term } from "../../engine/terms";
import { type Line, type Span, span } from "../../engine/text";

/** The verdict on a d20, with a natural 1 or 20 marked for the GM. */
export function verdict(die: number, passed: boolean, success: string, failure: string): Span {
  return span(`${passed ? success : failure}${naturalOf(die)}.`, passed ? "good" : "warn");
}

/** A d20's arithmetic, set quietly but for a natural 1 or 20. */
export function quietly(arithmetic: string, die: number): Line {
  return [span(arithmetic, "faint"), span(naturalOf(die), "warn")];
}

function naturalOf(die: number): string {
  return die === 1 || die === 20 ? ` (natural ${die})` : "";
}

/** For the story. The die alone, as a total could tell of a ruling that is the GM's secret. */
export function recountCheck(name: string, die: number, terms: readonly Term[], passed: boolean | undefined): string {
  const outcome = passed === undefined ? "" : passed ? ", and passed" : ", and failed";
  return `${name} rolled ${die} for ${terms[0]?.[1] ?? "a check"}${outcome}.`;
}
