import { asPattern, unrolled } from "../engine/characters";
import { decide, type OpenQuestion } from "../engine/decision";
import type { LoggedEvent } from "../engine/events";
import { type Fight, find, isEnemy } from "../engine/fight";
import { GivenAnswers } from "../engine/given";
import { LIMITS } from "../engine/limits";
import { kindOf } from "../engine/numbering";
import { impossible, type Refusal } from "../engine/procedure";
import { type Asking, verbOf } from "../engine/runner";
import type { System } from "../engine/system";
import type { Syntax } from "../engine/verb";
import { counted } from "../engine/words";
import { type Edit, rewrite } from "../history/amendment";
import type { Entry, Moment } from "../history/history";
import type { Sources } from "../language/context";
import { takesName } from "../language/request";
import type { Resolved } from "../language/resolve";
import type { Shelved } from "../storage/sheets/sheet-file";
import { existing, readEdit } from "./edits";
import { type Change, type Encounter, nextSituation } from "./encounter";
import { newId } from "./ids";
import { HISTORY } from "./verbs";

export interface Plan extends Change {
  readonly kind: "step" | "undo" | "redo" | "recall" | "rewrite";
  /** For all but a step, what it does, in a few words. */
  readonly summary?: string;
  readonly edit?: Edit;
  readonly remark?: string;
  /** What was written in the command and made no difference. */
  readonly unused: readonly string[];
  readonly forLibrary: readonly Shelved[];
}

/** Works out what a command would do, asking for what it needs. It changes nothing, and so can be run again with more answers. */
export type Planner = () => Asking<Plan | Refusal, OpenQuestion>;

interface HistoryArgs {
  readonly count?: number;
  readonly line?: number;
  readonly step?: number;
  readonly change?: string;
  readonly drop?: boolean;
}

const TOO_LONG = impossible(
  `An encounter holds at most ${counted(LIMITS.steps, "step")}. Go on in a new one, and bring the party in.`,
);

export function plannerFor(encounter: Encounter, sources: Sources, verb: Syntax, resolved: Resolved): Planner {
  const { count = 1, line = 1, step = 0, change = "", drop = false }: HistoryArgs = resolved.command.args;
  switch (verb) {
    case HISTORY.undo:
    case HISTORY.redo:
      return ready(planUndo(encounter, verb === HISTORY.undo ? "undo" : "redo", count));
    case HISTORY.recall:
      return ready(planRecall(encounter, line));
    case HISTORY.strike:
      return editPlanner(encounter, { at: existing(encounter, step).number, replaces: true, given: [], drop });
    case HISTORY.amend:
    case HISTORY.insert:
      return editPlanner(encounter, readEdit(encounter, sources, step, change, verb === HISTORY.amend));
    default:
      return stepPlanner(encounter, verb, resolved);
  }
}

function ready(plan: Plan | Refusal): Planner {
  return function* () {
    return plan;
  };
}

function planUndo(encounter: Encounter, kind: "undo" | "redo", count: number): Plan | Refusal {
  const { history } = encounter;
  const most = kind === "undo" ? history.undoable : history.redoable;
  if (count > most)
    return impossible(`There is ${most === 0 ? "nothing" : `only ${counted(most, "step")}`} to ${kind}.`);
  const entry = kind === "undo" ? { undo: count } : { redo: count };
  return { ...moveTo(encounter, entry, history.peek([entry])), kind, summary: kind === "undo" ? "Undone" : "Redone" };
}

function planRecall(encounter: Encounter, line: number): Plan | Refusal {
  const lines = encounter.history.otherLines();
  const tip = lines.at(-line);
  if (!tip)
    return impossible(`There is no line ${line}: the encounter has ${counted(lines.length, "other line")} of play.`);
  return { ...moveTo(encounter, { head: tip.step.id }, tip), kind: "recall", summary: "Recalled" };
}

function moveTo({ history }: Encounter, entry: Entry, to: Moment | undefined): Omit<Plan, "kind"> {
  return { entries: [entry], after: history.stateAt(to), steps: to?.number ?? 0, unused: [], forLibrary: [] };
}

function stepPlanner(encounter: Encounter, verb: Syntax, { command, given, unused }: Resolved): Planner {
  const { system, history, arrivals } = encounter;
  // Set aside, so that one undo takes back both.
  const first: Entry[] = arrivals ? [{ ...arrivals.step, aside: true }] : [];
  const head = history.peek(first);
  const situation = nextSituation(encounter, head);
  const steps = situation.step;
  return function* () {
    if (steps > LIMITS.steps) return TOO_LONG;
    const written = new GivenAnswers(given);
    const decision = yield* decide(situation, command, written);
    if ("refusal" in decision) return decision.refusal;
    const { play, after } = decision;
    // Beside a name of the GM's own, the flag may have been its last word.
    const idleForce = command.force && takesName(verb) && !play.events.some(({ type }) => type === "overruled");
    return {
      kind: "step",
      entries: [...first, { id: newId(), parent: head?.step.id ?? null, ...play }],
      after,
      steps,
      remark: verbOf(system, command)?.remark?.(after),
      unused: [...unused, ...written.leftOver(), ...(idleForce ? ["force"] : [])],
      forLibrary: sheetsSaved(system, play.events, after),
    };
  };
}

export function editPlanner({ system, header, history }: Encounter, edit: Edit): Planner {
  const title = `${!edit.replaces ? "Insert" : edit.command ? "Amend" : "Strike"} step ${edit.at}`;
  return function* () {
    if (!edit.replaces && history.line.length >= LIMITS.steps) return TOO_LONG;
    const rewritten = yield* rewrite(system, header.seed, history, edit);
    if ("reason" in rewritten) return rewritten;
    const { base, plays, dropped, edited, after, unused } = rewritten;
    let head = base?.step.id ?? null;
    const entries: Entry[] = plays.map(({ command, answers, events, draw, sitting }) => {
      const parent = head;
      head = newId();
      return { id: head, parent, command, answers, events, draw, sitting, aside: true };
    });
    return {
      kind: "rewrite",
      entries: [...entries, { head }],
      after,
      steps: edit.at - 1 + plays.length,
      summary: dropped.length > 0 ? `${title}, dropping step ${dropped.join(", ")}` : title,
      edit,
      unused: [...(edit.unused ?? []), ...unused, ...(edit.drop && dropped.length === 0 ? ["drop"] : [])],
      forLibrary: sheetsSaved(system, (edit.command && plays[0]?.events) || [], edited),
    };
  };
}

/** A saved enemy is the pattern for its kind, so it loses its number. */
function sheetsSaved(system: System, events: readonly LoggedEvent[], fight: Fight): Shelved[] {
  return events.flatMap((event): Shelved[] => {
    if (event.type === "shelved") return [{ shelf: event.shelf, entry: event.entry }];
    const who = event.type === "saved" && find(fight, event.who);
    if (!who) return [];
    const pattern = asPattern(
      who,
      ({ name, turns, until, innate }) => !until && (innate || !(turns || system.endWithFight.includes(name))),
    );
    return [
      {
        shelf: "characters",
        entry: { ...unrolled(pattern), name: isEnemy(who) ? kindOf(fight, pattern.name) : pattern.name },
      },
    ];
  });
}
