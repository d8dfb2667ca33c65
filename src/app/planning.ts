import { decide, type OpenQuestion } from "../engine/decision";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import { explain, type Refusal } from "../engine/procedure";
import type { Asking } from "../engine/runner";
import { counted } from "../engine/words";
import { type Edit, rewrite } from "../history/amendment";
import type { Entry, Moment } from "../history/history";
import type { Request } from "../language/request";
import { resolveWhole } from "../language/resolve";
import type { Sources } from "../language/values";
import { existing, readEdit } from "./edits";
import type { Change, Encounter } from "./encounter";
import { newId } from "./sources";

export interface Plan extends Change {
  readonly kind: "step" | "move" | "rewrite";
  /** For a move or a rewrite, what it does, in a few words. */
  readonly summary?: string;
  readonly edit?: Edit;
}

export type Planning = Asking<Plan, OpenQuestion>;

/** A command that a rule stopped, which `force` would let through. */
export class Forbidden extends Problem {}

export function problemOf(refusal: Refusal): Problem {
  return refusal.rule ? new Forbidden(explain(refusal)) : new Problem(refusal.reason);
}

/** Works out what a request would do, asking for what it needs, and changes nothing. */
export function* plan(encounter: Encounter, sources: Sources, request: Request): Planning {
  const { system, history, header, fight } = encounter;
  const { command, given } = resolveWhole({ system, fight, sources }, request);
  const {
    count = 1,
    line = 1,
    step = 0,
    change = "",
    drop = false,
  } = command.args as { count?: number; line?: number; step?: number; change?: string; drop?: boolean };

  switch (command.verb) {
    case "undo":
    case "redo": {
      const most = command.verb === "undo" ? history.undoable : history.redoable;
      if (count > most)
        throw new Problem(
          most === 0
            ? `There is nothing to ${command.verb}.`
            : `There is only ${counted(most, "step")} to ${command.verb}.`,
        );
      const entry = command.verb === "undo" ? { undo: count } : { redo: count };
      return moveTo(encounter, entry, history.peek(entry), command.verb === "undo" ? "Undone" : "Redone");
    }
    case "recall": {
      const lines = history.otherLines();
      const tip = lines.at(-line);
      if (!tip)
        throw new Problem(
          `There is no line ${line}: the encounter has ${counted(lines.length, "other line")} of play.`,
        );
      return moveTo(encounter, { head: tip.step.id }, tip, "Recalled");
    }
    case "strike":
      return yield* planEdit(
        encounter,
        { at: existing(encounter, step).number, replaces: true, given: {}, drop },
        `Strike step ${step}`,
      );
    case "amend":
    case "insert":
      return yield* planEdit(
        encounter,
        readEdit(encounter, sources, step, change, command.verb === "amend"),
        `${command.verb === "amend" ? "Amend" : "Insert"} step ${step}`,
      );
  }

  const steps = roomFor(history.line.length + 1);
  const decision = yield* decide({ system, seed: header.seed, step: steps, before: fight }, command, given);
  if ("refusal" in decision) throw problemOf(decision.refusal);
  return {
    kind: "step",
    entries: [{ id: newId(), parent: history.head?.step.id ?? null, ...decision.play }],
    after: decision.after,
    steps,
  };
}

export function* planEdit({ system, header, history }: Encounter, edit: Edit, title: string): Planning {
  if (!edit.replaces) roomFor(history.line.length + 1);
  const { base, plays, dropped, after } = yield* rewrite(system, header.seed, history, edit);
  let head = base?.step.id ?? null;
  const entries: Entry[] = plays.map(({ command, answers, events }) => {
    const parent = head;
    head = newId();
    return { id: head, parent, command, answers, events, aside: true };
  });
  const summary = dropped.length > 0 ? `${title}, dropping step ${dropped.join(", ")}` : title;
  return { kind: "rewrite", entries: [...entries, { head }], after, steps: edit.at - 1 + plays.length, summary, edit };
}

function roomFor(steps: number): number {
  if (steps > LIMITS.steps)
    throw new Problem(
      `An encounter holds at most ${counted(LIMITS.steps, "step")}. Go on in a new one, and bring the party in.`,
    );
  return steps;
}

function moveTo({ history }: Encounter, entry: Entry, to: Moment | undefined, summary: string): Plan {
  return { kind: "move", entries: [entry], after: history.stateAt(to), steps: to?.number ?? 0, summary };
}
