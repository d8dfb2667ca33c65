import { type Answers, automaticRoll, keyOf, stillFits } from "./answers";
import { copyOf } from "./copies";
import { splitTweak, withTweak } from "./d20";
import type { LoggedEvent } from "./events";
import { type Fight, find } from "./fight";
import { GivenAnswers } from "./given";
import { attempt, type Result } from "./problem";
import { type Answer, impossible, type Question, type Refusal } from "./procedure";
import { type Asking, procedureFor, run, verbOf } from "./runner";
import type { Sheet } from "./sheet";
import type { System } from "./system";
import type { Command } from "./verb";

export interface Play {
  readonly command: Command;
  readonly answers: Answers;
  readonly events: readonly LoggedEvent[];
}

export interface Situation {
  readonly system: System;
  readonly seed: number;
  /** The number that the step will have. */
  readonly step: number;
  /** Which of the seed's throws its automatic dice are. */
  readonly draw: number;
  readonly before: Fight;
}

/** A question that neither the command nor the record answers. */
export interface OpenQuestion {
  readonly question: Question;
  /** What the automatic dice show, or the choice's fallback. */
  readonly automatic: Answer | undefined;
  /** How often the step has asked it before. */
  readonly repeat?: number;
  readonly situation: Situation;
  readonly soFar: readonly LoggedEvent[];
  /** Set when an amendment raises it for a later step: one that is decided again, or has become impossible. */
  readonly later?: "again" | "impossible";
}

export type Decision = { play: Play; after: Fight } | { refusal: Refusal };

/** Decides a command with the answers `given` in it, then those `recorded` earlier, and asks for the rest. */
export function* decide(
  situation: Situation,
  command: Command,
  given: GivenAnswers = new GivenAnswers(),
  recorded: Answers = {},
): Asking<Decision, OpenQuestion> {
  const { system, seed, draw, before } = situation;
  const verb = verbOf(system, command);
  if (!verb) return { refusal: impossible(`${system.title} has no command "${command.verb}".`) };
  const after = copyOf(before);
  const events: LoggedEvent[] = [];
  const answers: Record<string, Answer> = {};
  const running = run(system, after, procedureFor(system, verb, after, command), events, command.force);
  const timesAsked = new Map<string, number>();

  let next = running.next();
  while (!next.done) {
    const question = next.value;
    // Help, completion and scripts all go by what a verb declares.
    if (!question.unforeseen && !verb.asks?.includes(question.name) && !(question.name in verb.params))
      throw new Error(`${verb.name} asked for ${question.name}, which is not among its asks`);
    const repeat = timesAsked.get(keyOf(question)) ?? 0;
    timesAsked.set(keyOf(question), repeat + 1);
    const key = keyOf(question, repeat);
    const earlier = recorded[key];
    const answer =
      keepingTweak(given.answer(question, repeat), earlier, question) ??
      (earlier !== undefined && stillFits(question, earlier) ? earlier : undefined) ??
      onlyOption(question) ??
      (yield {
        question,
        automatic: question.ask === "roll" ? automaticRoll(seed, draw, question, repeat) : question.fallback,
        repeat,
        situation,
        soFar: question.lately ? [...events, ...question.lately] : events,
      });
    answers[key] = answer;
    next = running.next(answer);
  }
  const refusal = next.value ?? pastLimits(system, before, after);
  return refusal ? { refusal } : { play: { command, answers, events }, after };
}

/** Amending what a die showed leaves the skills and the advantage that it was rolled with. */
function keepingTweak(given: Answer | undefined, earlier: Answer | undefined, question: Question): Answer | undefined {
  return question.ask === "roll" && typeof given === "number" && typeof earlier === "string"
    ? withTweak(given, splitTweak(earlier)[1])
    : given;
}

function onlyOption(question: Question): Answer | undefined {
  const open = question.ask === "choice" ? question.options.filter((option) => !option.unavailable) : [];
  return open.length === 1 ? open[0]?.value : undefined;
}

/** A sheet that grew past its limits could be saved to a file, and never read back. */
function pastLimits({ shelves }: System, before: Fight, after: Fight): Refusal | undefined {
  const check = (sheet: Sheet): Result<unknown> => attempt(() => shelves.characters.read(sheet));
  for (const [index, { id, sheet }] of after.combatants.entries()) {
    if (sheet === before.combatants[index]?.sheet) continue;
    const former = find(before, id)?.sheet;
    const checked = sheet === former ? undefined : check(sheet);
    if (checked?.ok === false && (!former || check(former).ok))
      return impossible(`That would take ${sheet.name}'s sheet past a limit: ${checked.error}`);
  }
}
