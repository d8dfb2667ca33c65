import type { ReactElement } from "react";
import type { PendingRoll } from "../../app/pending";
import { type Tweak, tuned } from "../../engine/d20";
import { countDice, diceOnly, faces } from "../../engine/dice";
import { type Fight, find } from "../../engine/fight";
import { chanceOf } from "../../engine/odds";
import type { Option } from "../../engine/procedure";
import { spell } from "../../engine/terms";
import { span } from "../../engine/text";
import { percent } from "../../engine/words";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { orComplain, useBoard } from "./board";
import { asides } from "./question-prompts";
import { useTweak } from "./use-tweak";

function odds({ dice, needs, goal }: Pick<PendingRoll, "dice" | "needs" | "goal">): string {
  const [low, high] = faces(dice);
  if (needs === undefined || (goal && (needs <= low || needs > high))) return "";
  const chance = chanceOf(dice, needs);
  return ` · needs ${Math.max(low, needs)}+${goal ? ` ${goal}` : ""}${chance === undefined ? "" : ` (${percent(chance)})`}`;
}

function rollersOf(fight: Fight, { group = [] }: PendingRoll, tweak: Tweak): Option[] {
  return group.map(({ who, test }) => {
    const roll = tuned(test, tweak);
    return { value: find(fight, who)?.sheet.name ?? "", detail: `d20 + ${spell(roll.terms) || 0}${odds(roll)}` };
  });
}

export function RollPrompt({ roll: asked }: { roll: PendingRoll }): ReactElement {
  const board = useBoard();
  const { session, fight } = board;
  const field = useField();
  const { tweak, switches, keys, awaitsDigit, remember } = useTweak(asked);
  const roll = asked.test ? { ...asked, ...tuned(asked.test, tweak) } : asked;
  const together = (asked.group?.length ?? 0) > 1;
  const typed = field.text.split(/[ ,]+/).filter(Boolean);
  const [pool] = roll.dice.pools;
  const dice =
    pool?.keep && pool.count === 2 ? `${pool.keep > 0 ? "better" : "worse"} of 2d${pool.sides}` : diceOnly(roll.dice);
  const accept = {
    run() {
      orComplain(together ? session.answerEach(typed, tweak) : session.answer(field.text, tweak));
      remember();
    },
    hint: field.text ? "accept" : together ? "roll them for me" : "roll it for me",
  };
  const takes = (text: string): boolean =>
    !awaitsDigit &&
    (/^\d$/.test(text) ||
      (asked.test ? "" : "-").includes(text) ||
      (field.before !== "" && (asked.test ? /^[ ,]$/ : /^[ +]$/).test(text)));
  const label = together
    ? [span(`Each one's ${dice}, in this order: `, "strong")]
    : [span(roll.label, "strong"), span(odds(roll), "accent"), span(` · ${dice}: `)];
  const rollers = rollersOf(fight, asked, tweak);
  return (
    <Prompt
      label={label}
      field={field}
      takes={takes}
      ghost={field.text ? "" : together ? "such as 12 7" : countDice(roll.dice) > 1 ? "total, or each" : ""}
      stray="Type what the dice show, press Enter to have them rolled, or Esc to step back."
      context={roll.story}
      switches={switches}
      options={
        together
          ? {
              title: "Group check",
              options: rollers,
              focus: Math.min(field.text.split(/[ ,]+/).length, rollers.length) - 1,
            }
          : undefined
      }
      keys={[...keys, ...bindKeys("Question", { accept, dice: board.switchDice, ...asides(board) })]}
    />
  );
}
