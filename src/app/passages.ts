import { copyOf } from "../engine/copies";
import type { LoggedEvent } from "../engine/events";
import type { Fight } from "../engine/fight";
import { reduce } from "../engine/reducer";
import type { System } from "../engine/system";
import { joined, type Line, type Span, span } from "../engine/text";
import { tellEvent } from "./narration";

/** A run of sentences, or the heading of a new round. */
export interface Passage {
  readonly line: Line;
  readonly round?: number;
  /** It says no more than whose turn it is. */
  readonly routine?: boolean;
}

/** Tells one event, given the fight just before it. */
export type Teller = (event: LoggedEvent, fight: Fight) => Line;

export const SPACE: Span = span(" ");

export function roundAfter({ round }: Fight): Passage {
  return { line: [span(`Round ${round + 1}`, "accent")], round: round + 1 };
}

/** In the order in which it happened. */
export function tell(
  system: System,
  before: Fight,
  events: readonly LoggedEvent[],
  teller: Teller = (event, fight) => tellEvent(system, event, fight),
): Passage[] {
  const fight = copyOf(before);
  const passages: Passage[] = [];
  let sentences: Span[] = [];
  const flush = (): void => {
    if (sentences.length > 0) passages.push({ line: joined(sentences, SPACE) });
    sentences = [];
  };
  for (const event of events) {
    if (event.type === "roundBegan") {
      flush();
      passages.push(roundAfter(fight));
    } else sentences.push(...teller(event, fight));
    reduce(system, fight, event);
  }
  flush();
  return passages;
}

export function inOneLine(passages: readonly Passage[]): Line {
  return joined(
    passages.map(({ line, round }) => (round ? [span(`Round ${round}.`, "accent")] : line)),
    SPACE,
  );
}

const OUT_OF_THE_FIGHT = ["dead", "downed", "away", "detained"];

/** The turn moving on, which needs no row of a log. */
export function isRoutine(event: LoggedEvent): boolean {
  if (event.type === "turnBegan" || event.type === "turnEnded") return true;
  return (
    (event.type === "turnSkipped" || event.type === "turnShared") && OUT_OF_THE_FIGHT.includes(event.reason ?? "dead")
  );
}
