import { type Answers, automaticRoll, keyOf, readAnswer, stillFits } from "./answers";
import type { Event } from "./events";
import { copyOf, type Fight } from "./fight";
import { Problem } from "./problem";
import type { Answer, Question, Refusal } from "./procedure";
import { type Asking, procedureFor, run } from "./runner";
import type { System } from "./system";
import type { Command, Fields } from "./verb";

export interface Play {
  readonly command: Command;
  readonly answers: Answers;
  readonly events: readonly Event[];
}

export interface Situation {
  readonly system: System;
  readonly seed: number;
  /** The number that the step will have. */
  readonly step: number;
  readonly before: Fight;
}

/** A question that neither the command nor the record answers. */
export interface OpenQuestion {
  readonly question: Question;
  /** What the automatic dice show, or the choice's fallback. */
  readonly automatic: Answer | undefined;
  readonly situation: Situation;
  readonly soFar: readonly Event[];
  /** Set when an amendment raises it for a later step. */
  readonly later?: boolean;
}

export type Decision = { play: Play; after: Fight } | { refusal: Refusal };

/** Decides a command with the answers `given` in it, then those `recorded` earlier, and asks for the rest. */
export function* decide(
  situation: Situation,
  command: Command,
  given: Fields = {},
  recorded: Answers = {},
): Asking<Decision, OpenQuestion> {
  const { system, seed, step, before } = situation;
  const after = copyOf(before);
  const events: Event[] = [];
  const answers: Record<string, Answer> = {};
  const fromCommand = answersIn(given);
  const running = run(system, after, procedureFor(system, after, command), events, command.force);
  const timesAsked = new Map<string, number>();

  let next = running.next();
  while (!next.done) {
    const question = next.value;
    const repeat = timesAsked.get(keyOf(question)) ?? 0;
    timesAsked.set(keyOf(question), repeat + 1);
    const key = keyOf(question) + (repeat > 0 ? `#${repeat + 1}` : "");
    const earlier = recorded[key];
    const answer =
      fromCommand(question, repeat) ??
      (earlier !== undefined && stillFits(question, earlier) ? earlier : undefined) ??
      onlyOption(question) ??
      (yield {
        question,
        automatic: question.type === "roll" ? automaticRoll(seed, step, question, repeat) : question.fallback,
        situation,
        soFar: events,
      });
    answers[key] = answer;
    next = running.next(answer);
  }
  return next.value ? { refusal: next.value } : { play: { command, answers, events }, after };
}

function onlyOption(question: Question): Answer | undefined {
  const open = question.type === "choice" ? question.options.filter((option) => !option.unavailable) : [];
  return open.length === 1 ? open[0]?.value : undefined;
}

/** Looks up the rolls and choices that were written in a command. */
export function answersIn(given: Fields): (question: Question, repeat: number) => Answer | undefined {
  const firstAsker = new Map<string, Question>();
  return (question, repeat) => {
    const { name, owner, answerer, aliases = [] } = question;
    const keys = [keyOf(question), `${answerer?.id}.${name}`, ...aliases, name];
    const key = keys.find((candidate) => Object.hasOwn(given, candidate));
    const typed = key && given[key];
    if (typed === undefined) return;
    if (key === name && question.type === "roll") {
      const first = firstAsker.get(name) ?? question;
      firstAsker.set(name, first);
      if (!first.owner && owner) return;
      if (first.owner && owner && first.owner !== owner) {
        const [one, other] = [first.owner.sheet.name, owner.sheet.name];
        throw new Problem(
          `${name}= could be ${one}'s roll or ${other}'s. Put each under a name, as in ${one.replaceAll(" ", "").toLowerCase()}.${name}=.`,
        );
      }
    }
    const value = question.type === "writing" ? typed : typed.split(",")[repeat];
    return value === undefined ? undefined : readAnswer(question, value);
  };
}
