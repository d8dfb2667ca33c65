import { asPattern } from "../engine/characters";
import { decide, type OpenQuestion } from "../engine/decision";
import type { LoggedEvent } from "../engine/events";
import { type Fight, find, isEnemy } from "../engine/fight";
import { GivenAnswers } from "../engine/given";
import { LIMITS } from "../engine/limits";
import { kindOf } from "../engine/numbering";
import { attempt, Problem } from "../engine/problem";
import { explain, type Refusal } from "../engine/procedure";
import type { Asking } from "../engine/runner";
import type { System } from "../engine/system";
import { counted } from "../engine/words";
import { type Edit, rewrite } from "../history/amendment";
import { drawAfter, type Entry, type Moment } from "../history/history";
import type { Sources } from "../language/context";
import { type Request, takesName } from "../language/request";
import { type Resolved, resolveWhole } from "../language/resolve";
import type { Shelved } from "../storage/sheets/sheet-file";
import { existing, readEdit } from "./edits";
import type { Change, Encounter } from "./encounter";
import { type Lookups, newId } from "./sources";

export interface Plan extends Change {
  readonly kind: "step" | "move" | "rewrite";
  /** For a move or a rewrite, what it does, in a few words. */
  readonly summary?: string;
  readonly edit?: Edit;
  /** What was given and not used, and anything else that the log will not tell. */
  readonly notices: readonly string[];
  readonly forLibrary: readonly Shelved[];
}

export type Planning = Asking<Plan, OpenQuestion>;

/** A command that a rule stopped, which `force` would let through. */
export class Forbidden extends Problem {}

export function problemOf(refusal: Refusal): Problem {
  return refusal.rule ? new Forbidden(explain(refusal)) : new Problem(refusal.reason);
}

/** Works out what a request would do, asking for what it needs, and changes nothing. */
export function* plan(encounter: Encounter, sources: Lookups, request: Request): Planning {
  const resolved = mentioning(sources, () =>
    resolveWhole({ system: encounter.system, fight: encounter.fight, sources }, request),
  );
  const planned = yield* planResolved(encounter, sources, resolved, request);
  return {
    ...planned,
    notices: [...sources.notices, ...notNeeded(resolved.unused), ...planned.notices],
    forLibrary: [...sources.forLibrary, ...planned.forLibrary],
  };
}

/** A sheet that cannot be found may be in the file that cannot be read. */
function mentioning<T>({ notices }: Lookups, work: () => T): T {
  const result = attempt(work);
  if (!result.ok) throw new Problem([result.error, ...notices].join(" "));
  return result.value;
}

function notNeeded(unused: readonly string[]): string[] {
  return unused.length > 0 ? [`Not needed: ${unused.join(", ")}.`] : [];
}

/** A saved enemy is the pattern for its kind, so it loses its number. */
function sheetsSaved(system: System, events: readonly LoggedEvent[], fight: Fight): Shelved[] {
  return events.flatMap((event) => {
    const who = event.type === "saved" && find(fight, event.who);
    if (!who) return [];
    const pattern = asPattern(
      who,
      ({ name, turns, until, innate }) => !until && (innate || !(turns || system.endWithFight.includes(name))),
    );
    return [
      { shelf: "characters", entry: { ...pattern, name: isEnemy(who) ? kindOf(fight, pattern.name) : pattern.name } },
    ];
  });
}

function* planResolved(
  encounter: Encounter,
  sources: Sources,
  { command, given }: Resolved,
  request: Request,
): Planning {
  const { system, history, header, fight } = encounter;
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
        { at: existing(encounter, step).number, replaces: true, given: [], drop },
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
  const written = new GivenAnswers(given);
  const situation = { system, seed: header.seed, step: steps, draw: drawAfter(history.head), before: fight };
  const decision = yield* decide(situation, command, written);
  if ("refusal" in decision) throw problemOf(decision.refusal);
  const { play, after } = decision;
  // Beside a name of the GM's own, the flag may have been its last word.
  const idleForce = command.force && takesName(request.verb) && !play.events.some(({ type }) => type === "overruled");
  return {
    kind: "step",
    entries: [{ id: newId(), parent: history.head?.step.id ?? null, ...play }],
    after,
    steps,
    notices: notNeeded([...written.leftOver(), ...(idleForce ? ["force"] : [])]),
    forLibrary: sheetsSaved(system, play.events, after),
  };
}

export function* planEdit({ system, header, history }: Encounter, edit: Edit, title: string): Planning {
  if (!edit.replaces) roomFor(history.line.length + 1);
  const { base, plays, dropped, after, unused } = yield* rewrite(system, header.seed, history, edit);
  let head = base?.step.id ?? null;
  const entries: Entry[] = plays.map(({ command, answers, events, draw }) => {
    const parent = head;
    head = newId();
    return { id: head, parent, command, answers, events, draw, aside: true };
  });
  const summary = dropped.length > 0 ? `${title}, dropping step ${dropped.join(", ")}` : title;
  return {
    kind: "rewrite",
    entries: [...entries, { head }],
    after,
    steps: edit.at - 1 + plays.length,
    summary,
    edit,
    notices: notNeeded([...(edit.unused ?? []), ...unused, ...(edit.drop && dropped.length === 0 ? ["drop"] : [])]),
    forLibrary: sheetsSaved(system, (edit.command && plays[0]?.events) || [], after),
  };
}

function roomFor(steps: number): number {
  if (steps > LIMITS.steps)
    throw new Problem(
      `An encounter holds at most ${counted(LIMITS.steps, "step")}. Go on in a new one, and bring the party in.`,
    );
  return steps;
}

function moveTo({ history }: Encounter, entry: Entry, to: Moment | undefined, summary: string): Plan {
  return {
    kind: "move",
    entries: [entry],
    after: history.stateAt(to),
    steps: to?.number ?? 0,
    summary,
    notices: [],
    forLibrary: [],
  };
}
