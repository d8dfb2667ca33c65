import { type ReactElement, useState } from "react";
import type { PendingChoice, PendingRoll, PendingWriting } from "../../app/pending";
import { countDice, diceOnly, faces } from "../../engine/dice";
import { chanceOf } from "../../engine/odds";
import type { Option } from "../../engine/procedure";
import { span } from "../../engine/text";
import { percent } from "../../engine/words";
import { useField } from "../field";
import { bindKeys, listKeys } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { Prompt } from "../screen/prompt";
import type { Key } from "../terminal/keyboard";
import { type Board, lettered, orComplain, useBoard } from "./board";

/** A player may interrupt any question. */
function asides({ session, view, fight, help }: Board): Record<"back" | "look" | "help", (key: Key) => void> {
  return {
    back: () => session.stepBack(),
    look: ({ name }) => view.set({ selectedId: lettered(fight, name).id, swapped: true }),
    help,
  };
}

function odds({ dice, needs, goal }: PendingRoll): string {
  const [low, high] = faces(dice);
  if (needs === undefined || (goal && (needs <= low || needs > high))) return "";
  const chance = chanceOf(dice, needs);
  return ` · needs ${Math.max(low, needs)}+${goal ? ` ${goal}` : ""}${chance === undefined ? "" : ` (${percent(chance)})`}`;
}

export function RollPrompt({ roll }: { roll: PendingRoll }): ReactElement {
  const board = useBoard();
  const field = useField();
  const [pool] = roll.dice.pools;
  const dice =
    pool?.keep && pool.count === 2 ? `${pool.keep > 0 ? "better" : "worse"} of 2d${pool.sides}` : diceOnly(roll.dice);
  const accept = {
    run: () => orComplain(board.session.answer(field.text)),
    hint: field.text ? "accept" : "roll it for me",
  };
  return (
    <Prompt
      label={[span(roll.label, "strong"), span(odds(roll), "accent"), span(` · ${dice}: `)]}
      field={field}
      takes={(text) => /^[\d-]$/.test(text) || (field.before !== "" && /^[ +]$/.test(text))}
      ghost={!field.text && countDice(roll.dice) > 1 ? "total, or each" : ""}
      stray="Type what the dice show, press Enter to have them rolled, or Esc to step back."
      context={roll.story}
      keys={bindKeys("Question", { accept, dice: board.switchDice, ...asides(board) })}
    />
  );
}

/** Each option gets the first of its letters that is still free. */
function hotkeysFor(options: readonly Option[]): string[] | undefined {
  const taken: string[] = [];
  for (const { value, key, aliases } of options) {
    const free = key ?? [...value.toLowerCase()].find((letter) => /[a-z]/.test(letter) && !taken.includes(letter));
    // What has other names must be found by typing them.
    if (!free || aliases) return;
    taken.push(free);
  }
  return taken;
}

export function WritingPrompt({
  writing: { label, hint, digit, fallback, story },
}: {
  writing: PendingWriting;
}): ReactElement {
  const { session } = useBoard();
  const field = useField();
  const answer = (text: string): void => orComplain(session.answer(text));
  const keys = bindKeys("Question", {
    digit: digit && (({ name }) => answer(field.text + name)),
    accept: () => answer(field.text.trim()),
    back: () => session.stepBack(),
  });
  return (
    <Prompt
      label={`${label}:`}
      field={field}
      takes={(text) => !digit || (text === "-" && !field.text)}
      ghost={field.text ? "" : (hint ?? (fallback === undefined ? "" : "Enter skips it"))}
      context={story}
      keys={keys}
    />
  );
}

export function ChoicePrompt({ choice: { label, options, fallback, story } }: { choice: PendingChoice }): ReactElement {
  const board = useBoard();
  const { session } = board;
  const [index, setIndex] = useState(
    options.findIndex(({ value, unavailable }) => (fallback ? value === fallback : !unavailable)),
  );
  const take = (value: string | undefined): void => void (value && orComplain(session.answer(value)));
  const hotkeys = hotkeysFor(options);
  if (!hotkeys) return <ListPrompt label={label} options={options} context={story} onSubmit={take} />;
  const keys = bindKeys("Question", {
    pick: ({ name }) => take(options[hotkeys.indexOf(name)]?.value),
    accept: { run: () => take(options[index]?.value), hint: options[index]?.value },
    ...listKeys(index, options.length, setIndex),
    ...asides(board),
  });
  return (
    <Prompt label={label} context={story} options={{ title: "Choose", options, focus: index, hotkeys }} keys={keys} />
  );
}
