import { decide, type OpenQuestion } from "../engine/decision";
import type { CommonEvent } from "../engine/events";
import { LIMITS } from "../engine/limits";
import { splitNumber } from "../engine/numbering";
import { Problem } from "../engine/problem";
import { explain, type Refusal } from "../engine/procedure";
import type { Asking } from "../engine/runner";
import type { System } from "../engine/system";
import type { Syntax } from "../engine/verb";
import { counted, fold } from "../engine/words";
import { type Edit, rewrite } from "../history/amendment";
import type { Entry, Moment } from "../history/history";
import { parseLine, type Request, withWords } from "../language/request";
import { missingFrom, type Resolved, resolve } from "../language/resolve";
import type { Context, Sources } from "../language/values";
import { splitWords } from "../language/words";
import type { Change, Encounter } from "./encounter";
import { HISTORY_VERBS } from "./history-verbs";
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

export function verbsOf(system: System): Syntax[] {
  return [...system.verbs, ...HISTORY_VERBS];
}

/** Works out what a request would do, asking for what it needs, and changes nothing. */
export function* plan(encounter: Encounter, sources: Sources, request: Request): Planning {
  const { system, history, header, fight } = encounter;
  const { command, given } = whole({ system, fight, sources }, request);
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

function whole(context: Context, request: Request, former?: Resolved["command"]): Resolved {
  const resolved = resolve(context, request, former);
  if (resolved.missing[0]) throw missingFrom(request.verb, resolved.missing[0]);
  return resolved;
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

function existing({ history }: Encounter, step: number): Moment {
  const moment = history.at(step);
  if (!moment) throw new Problem("There is no step 0: steps are numbered from 1.");
  return moment;
}

/** Names in an edit mean what they meant at that step. */
export function readEdit(encounter: Encounter, sources: Sources, at: number, typed: string, replaces: boolean): Edit {
  const { system, history } = encounter;
  const was = replaces || at !== history.line.length + 1 ? existing(encounter, at) : undefined;
  const words = splitWords(typed);
  const last = words.at(-1);
  const drop = words.length > 1 && last?.text === "drop" && !last.key && !last.quoted;
  const context = {
    system,
    fight: history.stateAt(history.at(at - 1)),
    sources: replaces && was ? keepingIds(sources, was) : sources,
  };

  const former = replaces ? was?.step.command : undefined;
  const verb = system.verbs.find(({ name }) => name === former?.verb);
  const [first] = words;
  const onlyKeys = verb && first && (first.key || first.text === "force" || verb.params[first.text]?.kind === "flag");
  const request = onlyKeys
    ? withWords({ verb, words: [], pairs: {} }, drop ? words.slice(0, -1) : words)
    : parseLine(verbsOf(system), drop ? typed.slice(0, last.start) : typed);
  if (!request || request.verb.group === "History") throw new Problem("Give key=value, or a command that is a step.");
  const { command, given } = whole(context, request, onlyKeys ? former : undefined);
  return { at, replaces, command, given, drop };
}

/** Those who joined in the old step keep their ids in the new one, so that later steps still find them. */
function keepingIds(sources: Sources, { step }: Moment): Sources {
  const joined = (step.events as CommonEvent[]).filter((event) => event.type === "joined");
  const baseOf = (name: string): string => fold(splitNumber(name)[0]);
  const alone = new Set(joined.map(({ character }) => baseOf(character.name))).size === 1;
  return {
    ...sources,
    newId(name) {
      const index = joined.findIndex(({ character }) => alone || baseOf(character.name) === baseOf(name));
      return (index >= 0 && joined.splice(index, 1)[0]?.who) || sources.newId(name);
    },
  };
}
