import { splitTweak, withTweak } from "./d20";
import { countDice, d, diceOnly, faces, throwDice } from "./dice";
import { matching } from "./matching";
import { attempt, Problem } from "./problem";
import type { Answer, Question, Roll } from "./procedure";
import { seededDie } from "./random";
import { fold, listed } from "./words";

/** Keyed `id.name`, or `name` when nobody owns the question; a question asked again in one step adds `#2`. */
export type Answers = Readonly<Record<string, Answer>>;

export function keyOf({ owner, name }: Question, repeat = 0): string {
  return (owner ? `${owner.id}.${name}` : name) + (repeat > 0 ? `#${repeat + 1}` : "");
}

/** Reads what was typed as an answer to this question. */
export function readAnswer(question: Question, typed: string): Answer {
  if (question.ask === "writing") return typed;
  if (question.ask === "roll") {
    const [low, high] = faces(question.dice);
    const [die, tweak] = question.test ? splitTweak(typed) : [typed, {}];
    const shown = /^-?\d+$/.test(die.trim()) ? Number(die) : Number.NaN;
    if (shown >= low && shown <= high) return withTweak(shown, tweak);
    throw new Problem(
      `${diceOnly(question.dice)} cannot show ${typed}: ${question.name} must be from ${low} to ${high}.`,
    );
  }
  const values = question.options.map((option) => option.value);
  const alias = question.options.find(({ aliases }) => aliases?.some((word) => fold(word) === fold(typed)));
  const [match, another] = matching(alias?.value ?? typed, values, (value) => value);
  if (match !== undefined && another === undefined) return match;
  throw new Problem(`${question.name} cannot be "${typed}". Choose ${listed(values)}.`);
}

/** Whether an answer from an earlier decision still fits: other dice may not be able to show it. */
export function stillFits(question: Question, answer: Answer): boolean {
  return attempt(() => readAnswer(question, String(answer))).ok;
}

/** Depends on nothing but the seed, the step's draw and the question, so that undo is no free reroll. */
export function automaticRoll(seed: number, draw: number, question: Roll, repeat: number): number {
  return throwDice(question.dice, seededDie(seed, draw, question.owner?.number ?? "", question.name, repeat));
}

/** Reads a roll typed as its total, or die by die as `4 4 3 2` or `4+4+3+2`. */
export function readRoll(roll: Roll, typed: string): Answer {
  const shown = typed.trim().split(/[ +]+/);
  if (shown.length < 2 || splitTweak(typed)[0] !== typed) return readAnswer(roll, typed);
  if (shown.length !== countDice(roll.dice))
    throw new Problem(`Give the total, or each of the ${countDice(roll.dice)} dice of ${diceOnly(roll.dice)}.`);
  return throwDice(roll.dice, (sides) => readAnswer({ ...roll, dice: d(sides) }, shown.shift() ?? "") as number);
}
