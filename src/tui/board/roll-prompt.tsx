import type { ReactElement } from "react";
import type { PendingRoll } from "../../app/pending";
import { type Tweak, tuned } from "../../engine/d20";
import { countDice, faces, nameOfDice } from "../../engine/dice";
import { type Combatant, type Fight, get } from "../../engine/fight";
import { runsOf } from "../../engine/grouping";
import { areAlike, namesOf } from "../../engine/groups";
import { chanceOf } from "../../engine/odds";
import type { Option } from "../../engine/procedure";
import { spell } from "../../engine/terms";
import { span } from "../../engine/text";
import { percent } from "../../engine/words";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useGmIsTyping } from "../share/use-gm-is-typing";
import { orComplain, useBoard } from "./board";
import { useAsides, useStory } from "./question-prompts";
import { useTweak } from "./use-tweak";

function odds({ dice, needs, goal }: Pick<PendingRoll, "dice" | "needs" | "goal">): string {
  const [low, high] = faces(dice);
  if (needs === undefined || (goal && (needs <= low || needs > high))) return "";
  const chance = chanceOf(dice, needs);
  return ` · needs ${Math.max(low, needs)}+${goal ? ` ${goal}` : ""}${chance === undefined ? "" : ` (${percent(chance)})`}`;
}

/** A row for each run of rolls that are alike, with the place on the line of its last die. */
function rollersOf(fight: Fight, { group = [], series }: PendingRoll, tweak: Tweak): (Option & { last: number })[] {
  const rolls = group.map(({ who, test, ...asked }, place) => {
    const roll = test && tuned(test, tweak);
    const detail = roll
      ? `${nameOfDice(roll.dice)} + ${spell(roll.terms) || 0}${odds(roll)}`
      : nameOfDice(asked.dice) + odds(asked);
    return { value: asked.label, roller: get(fight, who ?? ""), detail, last: place + 1 };
  });
  if (series) return rolls.map(({ roller: _, ...row }) => row);
  const isAlike = (one: Combatant, other: Combatant): boolean => one === other || areAlike(one, other);
  return runsOf(rolls, (first, next) => first.detail === next.detail && isAlike(first.roller, next.roller)).map(
    (run) => {
      const who = [...new Set(run.map(({ roller }) => roller))];
      const [{ detail, last }] = run;
      return {
        value: namesOf(who) + (who.length < run.length ? ` ×${run.length}` : ""),
        detail,
        last: last + run.length - 1,
      };
    },
  );
}

export function RollPrompt({ roll: asked }: { roll: PendingRoll }): ReactElement {
  const board = useBoard();
  const { session, fight } = board;
  const field = useField();
  const { tweak, switches, keys, awaitsDigit, remember } = useTweak(asked);
  useGmIsTyping("an answer", field.text !== "" || awaitsDigit);
  const story = useStory(asked.story);
  const roll = asked.test ? { ...asked, ...tuned(asked.test, tweak) } : asked;
  const together = (asked.group?.length ?? 0) > 1;
  const typed = field.text.split(/[ ,]+/).filter(Boolean);
  const asides = useAsides(board);
  const accept = {
    run() {
      orComplain(session.answer(together ? typed : field.text, tweak));
      remember();
    },
    hint: field.text ? "accept" : together ? "roll them for me" : "roll it for me",
  };
  const takes = (text: string): boolean =>
    !awaitsDigit &&
    (/^\d$/.test(text) ||
      (asked.test ? "" : "-").includes(text) ||
      (field.before !== "" && (asked.test || together ? /^[ ,]$/ : /^[ +]$/).test(text)));
  const label = together
    ? [span(`${asked.series ? "The" : "Their"} ${asked.group?.length} rolls, in this order: `, "strong")]
    : [span(roll.label, "strong"), span(odds(roll), "accent"), span(` · ${nameOfDice(roll.dice)}: `)];
  const rollers = rollersOf(fight, asked, tweak);
  const reached = Math.min(field.text.split(/[ ,]+/).length, asked.group?.length ?? 0);
  const focus = rollers.findIndex(({ last }) => last >= reached);
  return (
    <Prompt
      label={label}
      field={field}
      takes={takes}
      ghost={field.text ? "" : together ? "such as 12 7" : countDice(roll.dice) > 1 ? "total, or each" : ""}
      stray="Type what the dice show, press Enter to have them rolled, or Esc to step back."
      context={story}
      switches={switches}
      options={
        together
          ? {
              title: asked.inGroup ? `${roll.label}, and so on` : asked.series ? "One die each" : "Group check",
              options: rollers,
              focus,
            }
          : undefined
      }
      keys={[...keys, ...bindKeys("Question", { accept, dice: board.switchDice, ...asides })]}
    />
  );
}
