import type { OpenQuestion } from "../engine/decision";
import type { Choice, Roll, Writing } from "../engine/procedure";
import type { CombatantId } from "../engine/sheet";
import { type Line, plain, span } from "../engine/text";
import type { Command, Fields } from "../engine/verb";
import type { Entry } from "../history/history";
import { changesBetween } from "./changes";
import type { Encounter } from "./encounter";
import type { Weighed } from "./late-changes";
import { entryFor, storySoFar } from "./log-entries";
import { inOneLine, tell } from "./passages";
import { askedOf } from "./standing-answers";

/** What an action in progress is waiting for. It is plain data, and holds the GM's numbers. */
export type Pending = PendingParam | PendingRoll | PendingChoice | PendingWriting | PendingConfirmation | PendingReview;

/** A command that lacks the parameter `name`. */
export interface PendingParam {
  readonly ask: "param";
  readonly name: string;
  readonly command: Command;
  readonly pairs: Fields;
  /** What has already been typed of it. */
  readonly typed?: string;
}

type Plain<Q> = Omit<Q, "owner" | "answerer" | "aliases" | "lately"> & {
  /** Whose roll or choice it is. */
  readonly who?: CombatantId;
  /** Whose action it answers, if another's. */
  readonly against?: CombatantId;
  /** What has happened so far. */
  readonly story: Line;
  /** The later step of an amendment that it belongs to. */
  readonly later?: { readonly step: number; readonly impossible: boolean };
};

export type PendingRoll = Plain<Roll> & {
  /** All the rolls that can be typed on its line, in order, when there are several. */
  readonly group?: readonly (Pick<Roll, "label" | "dice" | "needs" | "goal" | "test"> & {
    readonly who?: CombatantId;
  })[];
};
export type PendingChoice = Plain<Choice> & {
  /** The names of the others for whom the answer will stand. */
  readonly alsoFor?: readonly string[];
};
export type PendingWriting = Plain<Writing>;

export interface PendingConfirmation {
  readonly ask: "confirmation";
  readonly label: string;
}

/** What an amendment or a late change would do, before anything is applied. */
export interface PendingReview {
  readonly ask: "review";
  readonly label: string;
  readonly was?: Line;
  readonly now?: Line;
  readonly changes: readonly string[];
}

export function pendingQuestion(
  { question, situation, soFar, later }: OpenQuestion,
  together: readonly Roll[],
): Pending {
  const { owner, answerer = owner, aliases: _, lately: __, ...asked } = question;
  const { system, before } = situation;
  const told = question.inGroup ? storySoFar(system, before, soFar) : inOneLine(tell(system, before, soFar));
  const story = plain(told) === `${question.label}.` ? [] : told;
  return {
    ...asked,
    who: answerer?.id,
    against: owner === answerer ? undefined : owner?.id,
    ...(together.length > 0 && {
      group: together.map((roll) => {
        const { label, dice, needs, goal, test } = roll;
        return { who: askedOf(roll), label, dice, needs, goal, test };
      }),
    }),
    story: later === "again" ? [span(`Step ${situation.step}, decided again: `, "warn"), ...story] : story,
    later: later && { step: situation.step, impossible: later === "impossible" },
  };
}

export function pendingReview(
  { system, fight, history }: Encounter,
  { plan, carried, notices }: Weighed,
): PendingReview {
  const { edit, entries, after, summary = "A late change" } = plan;
  const { at = 1, replaces, command } = edit ?? {};
  const before = edit ? history.stateAt(history.at(at - 1)) : fight;
  const told = (step: Entry | undefined): Line | undefined =>
    step && "events" in step ? inOneLine(entryFor(system, before, step).brief) : undefined;
  return {
    ask: "review",
    label: summary,
    was: told(replaces ? history.at(at)?.step : undefined),
    now: told(edit ? command && entries[0] : entries.at(-1)),
    changes: [...(edit ? changesBetween(system, fight, after) : []), ...carried, ...notices],
  };
}
