import { automaticRoll, readAnswer, readRoll } from "../engine/answers";
import { type Tweak, tuned, withTweak } from "../engine/d20";
import type { OpenQuestion } from "../engine/decision";
import type { Answer, Question } from "../engine/procedure";

/** In place of one choice for all, it has each of them asked. */
export const EACH = "each";

/** A die that was typed before it was asked for. With nothing typed, it is to be rolled. */
export interface EarlyDie {
  readonly who: string | undefined;
  readonly name: string;
  readonly typed: string;
  readonly tweak?: Tweak;
}

export function askedOf({ owner, answerer = owner }: Question): string | undefined {
  return answerer?.id;
}

/** What has been said in the course of one step that also answers questions still to come. It never changes. */
export class StandingAnswers {
  constructor(
    /** Those who have a phone, and so are never answered for with the rest. */
    readonly apart: readonly (string | undefined)[] = [],
    private readonly choices: Readonly<Record<string, Answer>> = {},
    readonly dice: readonly EarlyDie[] = [],
  ) {}

  /** With what stands once it is given. */
  answerTo(open: OpenQuestion): [Answer, StandingAnswers] | undefined {
    const { question } = open;
    if (question.ask === "choice" && question.inGroup) {
      const shared = this.isApart(question) ? undefined : this.choices[question.name];
      const value = this.choices[`${askedOf(question)}.${question.name}`] ?? shared;
      const fits = question.options.some((option) => option.value === value && !option.unavailable);
      return fits && value !== undefined ? [value, this] : undefined;
    }
    const die = this.dice.find(({ who, name }) => who === askedOf(question) && name === question.name);
    const others = this.dice.filter((other) => other !== die);
    return die && [answerTo(open, die.typed, die.tweak), new StandingAnswers(this.apart, this.choices, others)];
  }

  isApart(question: Question): boolean {
    return this.apart.includes(askedOf(question));
  }

  /** Whether the answer to it would be everyone's. */
  isForAll(question: Question): boolean {
    return (
      question.ask === "choice" &&
      Boolean(question.inGroup && question.forAll) &&
      !(question.name in this.choices) &&
      !this.isApart(question)
    );
  }

  withChoice(question: Question, value: Answer): StandingAnswers {
    const key = this.isForAll(question) ? question.name : `${askedOf(question)}.${question.name}`;
    return new StandingAnswers(this.apart, { ...this.choices, [key]: value }, this.dice);
  }

  withDice(dice: readonly EarlyDie[]): StandingAnswers {
    return new StandingAnswers(this.apart, this.choices, [...this.dice, ...dice]);
  }
}

/** Nothing typed has the dice rolled, or takes the fallback. */
export function answerTo(
  { question, automatic, situation, repeat = 0 }: OpenQuestion,
  typed: string,
  tweak?: Tweak,
): Answer {
  if (question.ask === "roll" && question.test && tweak) {
    const changed = { ...question, dice: tuned(question.test, tweak).dice };
    const die = typed ? readRoll(changed, typed) : automaticRoll(situation.seed, situation.draw, changed, repeat);
    return withTweak(Number(die), tweak);
  }
  if (!typed && automatic !== undefined) return automatic;
  return question.ask === "roll" ? readRoll(question, typed) : readAnswer(question, typed);
}
