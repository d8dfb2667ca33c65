import type { Fight } from "../engine/fight";
import { type Line, span } from "../engine/text";
import { changesBetween } from "./changes";
import type { Encounter } from "./encounter";
import { passagesOf } from "./log-entries";
import { inOneLine } from "./passages";
import type { Plan } from "./planning";

/** What came of an action, or of a whole script. */
export interface Outcome extends Pick<Plan, "summary" | "edit" | "steps" | "after" | "remark"> {
  readonly kind: Plan["kind"] | "script";
  readonly before: Fight;
  /** It was a player's own, and so is no answer to anything that the GM is doing. */
  readonly byPlayer?: boolean;
  /** What was given and not used, and anything else that the log will not tell. */
  readonly notices: readonly string[];
}

export function storyOf(encounter: Encounter, { kind, summary, steps, before, after }: Outcome): Line {
  const step = kind === "step" && encounter.history.at(steps);
  if (step) return inOneLine(passagesOf(encounter, step));
  if (kind === "script") return [span(`${summary}.`)];
  return [
    span(`${summary}; now at step ${steps}. `, "accent"),
    span(changesBetween(encounter.system, before, after).join(". ")),
  ];
}
