import type { Answers } from "../engine/answers";
import { answersIn, type Decision, decide, type OpenQuestion, type Play, type Situation } from "../engine/decision";
import type { Fight } from "../engine/fight";
import { Problem } from "../engine/problem";
import { type Choice, explain, type Refusal } from "../engine/procedure";
import type { Asking } from "../engine/runner";
import type { System } from "../engine/system";
import type { Command, Fields } from "../engine/verb";
import type { History, Moment } from "./history";
import { storedAlike } from "./stored";

export interface Edit {
  /** The number of the first step to change. */
  readonly at: number;
  /** False for an insertion. */
  readonly replaces: boolean;
  /** Left out, the step is struck. */
  readonly command?: Command;
  readonly given: Fields;
  /** Whether later steps made impossible go without asking. */
  readonly drop: boolean;
}

export interface Rewrite {
  readonly base: Moment | undefined;
  readonly plays: readonly Play[];
  /** The former numbers of the steps that had to go. */
  readonly dropped: readonly number[];
  readonly after: Fight;
}

export const SETTLE = "settle";

/** Makes an edit, and decides every later step again with the answers it had. */
export function* rewrite(system: System, seed: number, history: History, edit: Edit): Asking<Rewrite, OpenQuestion> {
  const base = history.at(edit.at - 1);
  const replaced = edit.replaces ? history.at(edit.at) : undefined;
  const later = history.line.slice(edit.replaces ? edit.at : edit.at - 1);
  const plays: Play[] = [];
  const dropped: number[] = [];
  let fight = history.stateAt(base);
  const situation = (): Situation => ({ system, seed, step: edit.at + plays.length, before: fight });

  function* again(
    command: Command,
    was: Moment | undefined,
    given: Fields,
    recorded: Answers = {},
  ): Asking<Decision, OpenQuestion> {
    const holds = was && was !== history.head && was.step.command.verb === command.verb;
    const kept = holds && system.verbs.find(({ name }) => name === command.verb)?.keep?.(history.stateAt(was));
    const decision = yield* decide(situation(), { ...command, args: { ...command.args, ...kept } }, given, recorded);
    return "play" in decision ? { ...decision, play: { ...decision.play, command } } : decision;
  }

  if (edit.command) {
    const decision = yield* again(
      edit.command,
      replaced,
      edit.given,
      replaced && handedOn(replaced.step, edit.command),
    );
    if ("refusal" in decision) throw new Problem(explain(decision.refusal));
    if (replaced && storedAlike(decision.play.events, replaced.step.events)) {
      return { base, plays: [decision.play, ...later.map(({ step }) => step)], dropped, after: history.fight };
    }
    plays.push(decision.play);
    fight = decision.after;
  }

  for (const moment of later) {
    const { command, answers } = moment.step;
    let decision = yield* withSpares(edit.given, again(command, moment, {}, answers));
    if ("refusal" in decision && !edit.drop) {
      const question = settling(moment, decision.refusal);
      const settled = yield { question, automatic: undefined, situation: situation(), soFar: [] };
      if (settled === "force")
        decision = yield* withSpares(edit.given, again({ ...command, force: true }, moment, {}, answers));
    }
    if ("refusal" in decision) {
      dropped.push(moment.number);
    } else {
      plays.push(decision.play);
      fight = decision.after;
    }
  }
  return { base, plays, dropped, after: fight };
}

/** The dice on the table stay the same when the step turns out to have been someone else's. */
function handedOn({ command: former, answers }: Play, { verb, by, args }: Command): Answers {
  if (verb !== former.verb) return {};
  const newKey = (key: string): string =>
    key === `${former.args.target}.roll` ? `${args.target}.roll` : key.replace(`${former.by}.`, `${by}.`);
  return Object.fromEntries(Object.entries(answers).map(([key, answer]) => [newKey(key), answer]));
}

/** A later step's new question can be answered in the amendment itself: any choice, or a roll under a name. */
function* withSpares(given: Fields, deciding: Asking<Decision, OpenQuestion>): Asking<Decision, OpenQuestion> {
  let next = deciding.next();
  while (!next.done) {
    const { question } = next.value;
    const spares = Object.entries(given).filter(([key]) => question.type !== "roll" || key !== question.name);
    next = deciding.next(answersIn(Object.fromEntries(spares))(question, 0) ?? (yield { ...next.value, later: true }));
  }
  return next.value;
}

function settling({ number, step }: Moment, refusal: Refusal): Choice {
  const options = [
    { value: "drop", detail: "leave the step out" },
    ...(refusal.rule ? [{ value: "force", detail: "keep it, against the rule" }] : []),
  ];
  return {
    type: "choice",
    name: SETTLE,
    label: `Step ${number} (${step.command.verb}) becomes impossible: ${refusal.reason}`,
    options,
  };
}
