import { readEdit } from "../../app/edits";
import { inOneLine, passagesOf } from "../../app/narration";
import { planEdit } from "../../app/planning";
import { sourcesFor } from "../../app/sources";
import type { LoggedEvent } from "../../engine/events";
import type { Combatant } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { span } from "../../engine/text";
import type { Edit } from "../../history/amendment";
import { pursue } from "../board/action";
import type { BoardScreen } from "../board/board-screen";
import { findPrompt } from "../board/target-prompt";
import { Field } from "../field";
import { bind, direction } from "../keymap";
import { question } from "../prompts/text";
import type { Prompt } from "../screen";

const CHANGES = ["damaged", "healed", "died", "conditionApplied", "conditionCleared"];

/** Amends the last step that changed someone's health or conditions: a letter gives it a new target, digits a new value. */
export function quickFixPrompt(board: BoardScreen, who: Combatant): Prompt {
  const { encounter } = board;
  const touches = (event: LoggedEvent): boolean =>
    CHANGES.includes(event.type) && "who" in event && event.who === who.id;
  // Steps with nothing to fix, such as a timer running out, are passed over.
  const moment = encounter.history.line.findLast(
    ({ step: { command, events } }) => command.args.target && events.some(touches),
  );
  if (!moment) throw new Problem(`No step with a target has changed ${who.sheet.name}'s health or conditions.`);
  const { command } = moment.step;
  const { fix: value, asks } = encounter.system.verbs.find(({ name }) => name === command.verb) ?? {};
  const wanted =
    value && asks?.includes(value)
      ? `what the ${value === "roll" ? "" : `${value} `}dice showed`
      : `the right ${value}`;
  const { target } = command.args as { target: string | string[] };

  const field = new Field("", (text, { text: sofar }) => value !== undefined && (sofar !== "" || /\d/.test(text)));
  const aim = { at: who.id as string | undefined, marked: [] };
  const apply = (edit: Edit): void => pursue(board, () => planEdit(encounter, edit, `Amend step ${moment.number}`));
  const retarget = (id: string): void => {
    const moved = Array.isArray(target) ? [...new Set(target.map((one) => (one === who.id ? id : one)))] : id;
    apply({
      at: moment.number,
      replaces: true,
      command: { ...command, args: { ...command.args, target: moved } },
      given: [],
      drop: false,
    });
  };
  const accept = (): void => {
    if (field.text) apply(readEdit(encounter, sourcesFor(encounter), moment.number, `${value}=${field.text}`, true));
    else if (aim.at) retarget(aim.at);
  };
  return {
    field,
    aim,
    label: () => question(`Fix: a letter for the right target${value ? `, or ${wanted}` : ""}:`),
    context: () => [span(`Step ${moment.number}: `, "warn"), ...inOneLine(passagesOf(encounter, moment))],
    keys: () =>
      bind("Target", {
        pick: ({ name }) => retarget(board.lettered(name).id),
        accept,
        move: (key) => (aim.at = board.neighbour(aim.at, direction(key))?.id),
        find: () => board.ask(findPrompt(board, ({ id }) => retarget(id))),
        back: () => board.stepBack(),
        help: () => board.help(),
      }),
  };
}
