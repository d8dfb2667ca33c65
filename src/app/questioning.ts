import type { Tweak } from "../engine/d20";
import type { OpenQuestion } from "../engine/decision";
import { faces } from "../engine/dice";
import type { LoggedEvent } from "../engine/events";
import { isUp } from "../engine/fight";
import { groupedBy } from "../engine/grouping";
import { attempt, Problem } from "../engine/problem";
import type { Answer, Question, Refusal, Roll } from "../engine/procedure";
import { idsIn } from "../engine/runner";
import type { Command } from "../engine/verb";
import { counted } from "../engine/words";
import { type Pending, pendingQuestion } from "./pending";
import type { Plan, Planner } from "./planning";
import { answerTo, askedOf, EACH, StandingAnswers } from "./standing-answers";

/** What needs no asking: dice that are automatic, and choices that are made for the enemies. */
export type Unasked = (open: OpenQuestion) => Answer | undefined;

/** An action in progress is only its planner and the answers so far, so each answer plans it afresh. */
export interface Progress {
  readonly planner: Planner;
  readonly unasked: Unasked;
  readonly command?: Command;
  readonly answers?: readonly Answer[];
  readonly standing?: StandingAnswers;
}

export interface Halt {
  readonly open: OpenQuestion;
  readonly pending: Pending;
  readonly progress: Progress;
  /** For a roll that several make, `typed` has a die each, in order, as far as they go. With none, all are rolled. */
  after(typed: string | readonly string[], tweak?: Tweak): Progress;
}

/** Goes as far as the answers allow. */
export function planUntilAsked(progress: Progress): Plan | Refusal | Halt {
  const { reached, answers, standing } = walk(progress, () => undefined);
  if ("question" in reached) return haltAt(reached, { ...progress, answers, standing });
  const spare = standing.dice.map(({ typed }) => typed).filter(Boolean);
  return "reason" in reached || spare.length === 0 ? reached : { ...reached, unused: [...reached.unused, ...spare] };
}

function walk(
  { planner, unasked, answers: given = [], standing: before = new StandingAnswers() }: Progress,
  otherwise: Unasked,
): { reached: Plan | Refusal | OpenQuestion; answers: Answer[]; standing: StandingAnswers } {
  const planning = planner();
  const answers: Answer[] = [];
  let standing = before;
  let next = planning.next();
  while (!next.done) {
    let answer = given[answers.length];
    if (answer === undefined) [answer, standing] = standing.answerTo(next.value) ?? [undefined, standing];
    answer ??= unasked(next.value) ?? otherwise(next.value);
    if (answer === undefined) break;
    answers.push(answer);
    next = planning.next(answer);
  }
  return { reached: next.value, answers, standing };
}

function haltAt(open: OpenQuestion, progress: Progress & Required<Pick<Progress, "answers" | "standing">>): Halt {
  const { question } = open;
  const { answers, standing } = progress;
  const sharesLine = (other: OpenQuestion): boolean =>
    askedOf(other.question) === askedOf(question) || !(standing.isApart(question) || standing.isApart(other.question));
  const hasCompany = question.ask === "roll" && (question.inGroup || question.together || question.series);
  const rolls = hasCompany ? rollsLike(question, progress, sharesLine) : [];
  const others = standing.isForAll(question) ? othersAsked(open, progress.command, standing) : [];
  const asked: Question =
    question.ask === "choice" && others.length > 0
      ? {
          ...question,
          options: [...question.options, { value: EACH, detail: "ask each of them, once" }],
        }
      : question;
  return {
    open,
    progress,
    pending: {
      ...pendingQuestion(
        { ...open, question: asked },
        rolls.length > 1 ? rolls.map((one) => one.question as Roll) : [],
      ),
      ...(others.length > 0 && { alsoFor: others }),
    },
    after(typed, tweak) {
      if (typeof typed !== "string") {
        if (typed.length > rolls.length)
          throw new Problem(`That is ${typed.length} dice for ${counted(rolls.length, "roll")}.`);
        const dice = rolls.slice(0, typed.length || undefined).map((roll, index) => {
          // Read now, so that a slip is caught on the line that holds it.
          answerTo(roll, typed[index] ?? "", tweak);
          return { who: askedOf(roll.question), name: roll.question.name, typed: typed[index] ?? "", tweak };
        });
        return { ...progress, standing: standing.withDice(dice) };
      }
      const answer = answerTo({ ...open, question: asked }, typed, tweak);
      return {
        ...progress,
        answers: asked !== question && answer === EACH ? answers : [...answers, answer],
        standing: question.ask === "choice" ? standing.withChoice(question, answer) : standing,
      };
    },
  };
}

/** This roll and those like it that will follow, if nobody falls first. Each player's come together, as they throw them. */
function rollsLike(
  { name, series }: Roll,
  progress: Progress,
  wanted: (open: OpenQuestion) => boolean,
): OpenQuestion[] {
  const rolls: OpenQuestion[] = [];
  // Whether they roll at all rests on a choice that they have yet to make.
  const undecided = new Set<string | undefined>();
  walk(progress, (open) => {
    const { question, automatic } = open;
    if (question.ask === "writing") return automatic ?? "";
    if (question.ask === "choice") {
      undecided.add(askedOf(question));
      return automatic ?? question.options.find(({ unavailable }) => !unavailable)?.value;
    }
    if (
      (series ? question.series === series : question.name === name) &&
      !undecided.has(askedOf(question)) &&
      wanted(open)
    )
      rolls.push(open);
    const defends = question.test && question.answerer && question.answerer !== question.owner;
    return faces(question.dice)[defends ? 1 : 0];
  });
  return [...groupedBy(rolls, ({ question }) => askedOf(question)).values()].flat();
}

/** The d20s that others will throw next for the same reason, as for the order or against one blast, whatever this one shows. */
export function rollsAhead({ open: { question, soFar }, progress }: Halt): OpenQuestion[] {
  if (question.ask !== "roll" || !question.test || question.inGroup) return [];
  const isNewCause = ({ type }: LoggedEvent): boolean => ["cueFell", "used", "turnBegan", "attacked"].includes(type);
  const causes = soFar.filter(isNewCause).length;
  const isAlike = ({ question: other, repeat, soFar: then }: OpenQuestion): boolean =>
    !repeat &&
    askedOf(other) !== askedOf(question) &&
    askedOf(other) === other.owner?.id &&
    (other as Roll).test?.kind === question.test?.kind &&
    then.filter(isNewCause).length === causes;
  // A slip further on in the command is the GM's to hear of, when play gets there.
  const found = attempt(() => rollsLike(question, progress, isAlike));
  // What came between is only made up.
  return found.ok ? found.value.map((other) => ({ ...other, soFar })) : [];
}

function othersAsked(
  { question, situation }: OpenQuestion,
  command: Command | undefined,
  { apart }: StandingAnswers,
): string[] {
  const asked = askedOf(question) ?? "";
  const targets = idsIn(command?.args.target);
  const peers = new Set(targets.includes(asked) ? targets : command?.group);
  return situation.before.combatants
    .filter((who) => peers.has(who.id) && who.id !== asked && isUp(who) && !apart.includes(who.id))
    .map(({ sheet }) => sheet.name);
}
