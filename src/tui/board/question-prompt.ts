import { inOneLine, tell } from "../../app/narration";
import { problemOf } from "../../app/planning";
import { readRoll } from "../../engine/answers";
import type { OpenQuestion } from "../../engine/decision";
import { countDice, diceOnly, faces } from "../../engine/dice";
import { chanceOf } from "../../engine/odds";
import type { Answer, Choice, Roll } from "../../engine/procedure";
import { type Line, plain, span } from "../../engine/text";
import { percent } from "../../engine/words";
import { Field } from "../field";
import { bind, listKeys } from "../keymap";
import { listPrompt, optionsPanel } from "../prompts/list";
import { question as asked, textPrompt } from "../prompts/text";
import type { Prompt } from "../screen";
import type { Key } from "../terminal/keyboard";
import { isAutomatic } from "./action";
import type { BoardScreen } from "./board-screen";

type Resume = (...answer: Answer[]) => void;

export function questionPrompt(board: BoardScreen, open: OpenQuestion, resume: Resume): Prompt {
  const { question, situation, soFar, later } = open;
  const told = inOneLine(tell(situation.system, situation.before, soFar));
  const story = plain(told) === `${question.label}.` ? [] : told;
  const context = (): Line => (later ? [span(`Step ${situation.step}, decided again: `, "warn"), ...story] : story);
  if (question.ask === "roll") return { ...rollPrompt(board, open, question, resume), context };
  if (question.ask === "choice") return { ...choicePrompt(board, question, resume), context };
  return textPrompt(board, { label: `${question.label}:`, hint: "Enter skips it", context, submit: resume });
}

/** A player may interrupt any question. */
function asides(board: BoardScreen): Record<"back" | "look" | "help", (key: Key) => void> {
  return { back: () => board.stepBack(), look: ({ name }) => board.lookAt(name), help: () => board.help() };
}

function odds({ dice, needs, goal }: Roll): string {
  const [low, high] = faces(dice);
  if (needs === undefined || (goal && (needs <= low || needs > high))) return "";
  const chance = chanceOf(dice, needs);
  return ` · needs ${Math.max(low, needs)}+${goal ? ` ${goal}` : ""}${chance === undefined ? "" : ` (${percent(chance)})`}`;
}

function rollPrompt(board: BoardScreen, open: OpenQuestion, roll: Roll, resume: Resume): Prompt {
  const field = new Field("", (text, { before }) => /^[\d-]$/.test(text) || (before !== "" && /^[ +]$/.test(text)));
  const kept = roll.dice.pools[0]?.keep;
  const dice =
    kept && roll.dice.pools[0]?.count === 2
      ? `${kept > 0 ? "better" : "worse"} of 2d${roll.dice.pools[0].sides}`
      : diceOnly(roll.dice);
  const label: Line = [span(roll.label, "strong"), span(odds(roll), "accent"), span(` · ${dice}: `)];
  const accept = (): void => resume(field.text ? readRoll(roll, field.text) : (open.automatic as number));
  const switchDice = (): void => {
    board.switchDice();
    if (isAutomatic(open, board.desk.preferences.chosen.dice)) resume();
  };
  return {
    field,
    label: () => label,
    ghost: () => (!field.text && countDice(roll.dice) > 1 ? "total, or each" : ""),
    stray: "Type what the dice show, press Enter to have them rolled, or Esc to step back.",
    keys: () =>
      bind("Question", {
        accept: { run: accept, hint: field.text ? "accept" : "roll it for me" },
        dice: switchDice,
        ...asides(board),
      }),
  };
}

/** Each option gets the first of its letters that is still free. */
function hotkeysFor(values: readonly string[]): string[] | undefined {
  const taken: string[] = [];
  for (const value of values) {
    const free = [...value.toLowerCase()].find((letter) => /[a-z]/.test(letter) && !taken.includes(letter));
    if (!free) return;
    taken.push(free);
  }
  return taken;
}

function choicePrompt(board: BoardScreen, { label, options, fallback }: Choice, resume: Resume): Prompt {
  const hotkeys = hotkeysFor(options.map(({ value }) => value));
  if (!hotkeys) return listPrompt(board, { title: "Choose", label, options, submit: (value) => resume(value) });
  let index = options.findIndex(({ value, unavailable }) => (fallback ? value === fallback : !unavailable));
  const take = (at: number): void => {
    const option = options[at];
    if (option?.unavailable) throw problemOf(option.unavailable);
    if (option) resume(option.value);
  };
  return {
    label: () => asked(label),
    panel: () => optionsPanel("Choose", options, index, hotkeys),
    keys: () =>
      bind("Question", {
        pick: ({ name }) => take(hotkeys.indexOf(name)),
        accept: { run: () => take(index), hint: options[index]?.value },
        ...listKeys(index, options.length, (to) => (index = to)),
        ...asides(board),
      }),
  };
}
