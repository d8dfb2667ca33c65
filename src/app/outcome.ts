import type { Fight } from "../engine/fight";
import { type Line, span } from "../engine/text";
import { changesBetween } from "./changes";
import type { Encounter } from "./encounter";
import type { Weighed } from "./late-changes";
import { passagesOf } from "./log-entries";
import { inOneLine } from "./passages";
import type { Plan } from "./planning";
import type { Lookups } from "./sources";

/** What came of an action, or of a whole script. */
export interface Outcome extends Pick<Plan, "summary" | "edit" | "steps" | "after" | "remark"> {
  readonly kind: Plan["kind"] | "script";
  readonly before: Fight;
  /** It was a player's own, and so is no answer to anything that the GM is doing. */
  readonly byPlayer?: boolean;
  /** What was given and not used, and anything else that the log will not tell. */
  readonly notices: readonly string[];
}

export function outcomeOf({ plan, carried, notices }: Weighed, sources: Lookups, before: Fight, after: Fight): Outcome {
  const { kind, summary, edit, steps, unused, remark } = plan;
  const needless = unused.length > 0 ? [`Not needed: ${unused.join(", ")}.`] : [];
  const all = [...sources.notices, ...needless, ...carried, ...notices];
  return { kind, summary, edit, steps, remark, before, after, notices: all };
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
