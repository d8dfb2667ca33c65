import type { Answers } from "../engine/answers";
import { type Decision, decide, type OpenQuestion, type Play, type Situation } from "../engine/decision";
import type { Fight } from "../engine/fight";
import { type Given, GivenAnswers } from "../engine/given";
import type { Choice, Refusal } from "../engine/procedure";
import { type Asking, verbOf } from "../engine/runner";
import type { System } from "../engine/system";
import type { Command } from "../engine/verb";
import { drawAfter, type History, type Moment } from "./history";
import { storedAlike } from "./stored";

export interface Edit {
  /** The number of the first step to change. */
  readonly at: number;
  /** False for an insertion. */
  readonly replaces: boolean;
  /** Left out, the step is struck. */
  readonly command?: Command;
  readonly given: readonly Given[];
  /** Whether later steps made impossible go without asking. */
  readonly drop: boolean;
  /** What was written in it that can make no difference. */
  readonly unused?: readonly string[];
}

export interface Rewrite {
  readonly base: Moment | undefined;
  readonly plays: readonly Drawn[];
  /** The former numbers of the steps that had to go. */
  readonly dropped: readonly number[];
  /** As the edited step left it, and as the last did. */
  readonly edited: Fight;
  readonly after: Fight;
  /** Rolls and choices in the edit that no step needed. */
  readonly unused: readonly string[];
}

/** An amended step keeps its dice, and its place in the campaign. One put in takes that of the step after it, if any. */
type Drawn = Play & { readonly draw: number; readonly sitting?: number };

/** Makes an edit, and decides every later step again with the answers it had. */
export function* rewrite(
  system: System,
  seed: number,
  history: History,
  edit: Edit,
): Asking<Rewrite | Refusal, OpenQuestion> {
  const base = history.at(edit.at - 1);
  const replaced = edit.replaces ? history.at(edit.at) : undefined;
  const later = history.line.slice(edit.replaces ? edit.at : edit.at - 1);
  const given = new GivenAnswers(edit.given);
  const plays: Drawn[] = [];
  const dropped: number[] = [];
  let fight = history.stateAt(base);
  const situation = (was: Moment | undefined): Situation => ({
    system,
    seed,
    step: edit.at + plays.length,
    draw: was?.draw ?? drawAfter(history.head),
    before: fight,
  });
  const keep = ({ play, after }: { play: Play; after: Fight }, was: Moment | undefined): void => {
    plays.push({ ...play, draw: situation(was).draw, sitting: (was ?? later[0])?.sitting });
    fight = after;
  };

  function* again(
    command: Command,
    was: Moment | undefined,
    recorded?: Answers,
    written?: GivenAnswers,
  ): Asking<Decision, OpenQuestion> {
    const holds = was && was !== history.head && was.step.command.verb === command.verb;
    const kept = holds && verbOf(system, command)?.keep?.(history.stateAt(was));
    const decision = yield* decide(
      situation(was),
      { ...command, args: { ...command.args, ...kept }, dealt: was && dealtIn(was.step, command) },
      written,
      recorded,
    );
    return "play" in decision ? { ...decision, play: { ...decision.play, command } } : decision;
  }

  if (edit.command) {
    const decision = yield* again(
      edit.command,
      replaced,
      replaced && answersForNewActor(replaced.step, edit.command),
      given,
    );
    if ("refusal" in decision) return decision.refusal;
    keep(decision, replaced);
    if (replaced && storedAlike(decision.play.events, replaced.step.events)) {
      const unchanged = later.map(({ step, draw, sitting }) => ({ ...step, draw, sitting }));
      return {
        base,
        plays: [...plays, ...unchanged],
        dropped,
        edited: fight,
        after: history.fight,
        unused: given.leftOver(),
      };
    }
  }

  const edited = fight;
  for (const moment of later) {
    const { command, answers } = moment.step;
    let decision = yield* withAnswersFromEdit(given, again(command, moment, answers));
    if ("refusal" in decision && !edit.drop) {
      const question = settling(moment, decision.refusal);
      const settled = yield {
        question,
        automatic: undefined,
        situation: situation(moment),
        soFar: [],
        later: "impossible",
      };
      if (settled === "force")
        decision = yield* withAnswersFromEdit(given, again({ ...command, force: true }, moment, answers));
    }
    if ("refusal" in decision) dropped.push(moment.number);
    else keep(decision, moment);
  }
  return { base, plays, dropped, edited, after: fight, unused: given.leftOver() };
}

function dealtIn({ command: former, events }: Play, { group, args }: Command): Command["dealt"] {
  if (!group || !storedAlike(former.args.target, args.target)) return;
  return Object.fromEntries(events.flatMap((event) => (event.type === "attacked" ? [[event.who, event.target]] : [])));
}

/** The dice on the table stay the same when the step turns out to have been someone else's. */
function answersForNewActor({ command: former, answers }: Play, { verb, by, group, args }: Command): Answers {
  if (verb !== former.verb) return {};
  if (group) return answers;
  const newKey = (key: string): string =>
    key === `${former.args.target}.roll` ? `${args.target}.roll` : key.replace(`${former.by}.`, `${by}.`);
  return Object.fromEntries(Object.entries(answers).map(([key, answer]) => [newKey(key), answer]));
}

/** A later step's new question can be answered in the amendment itself: any choice, or a roll under a name. */
function* withAnswersFromEdit(
  given: GivenAnswers,
  deciding: Asking<Decision, OpenQuestion>,
): Asking<Decision, OpenQuestion> {
  let next = deciding.next();
  while (!next.done)
    next = deciding.next(given.forLaterStep(next.value.question) ?? (yield { ...next.value, later: "again" }));
  return next.value;
}

function settling({ number, step }: Moment, refusal: Refusal): Choice {
  const options = [
    { value: "drop", detail: "leave the step out" },
    ...(refusal.rule ? [{ value: "force", detail: "keep it, against the rule" }] : []),
  ];
  return {
    ask: "choice",
    name: "settle",
    label: `Step ${number} (${step.command.verb}) becomes impossible: ${refusal.reason}`,
    options,
  };
}
