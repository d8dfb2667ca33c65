import { type ReactElement, useState } from "react";
import { passagesOf } from "../../app/log-entries";
import { inOneLine } from "../../app/passages";
import { HISTORY } from "../../app/verbs";
import { verbOf } from "../../engine/runner";
import { span } from "../../engine/text";
import type { Moment } from "../../history/history";
import { exactWords, requestFor } from "../../language/request";
import { orComplain, useBoard } from "../board/board";
import { FindPrompt } from "../board/find-prompt";
import { lettered, neighbour } from "../board/picking";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import type { Aim } from "../screen/screen";
import { useTerminal } from "../terminal/context";
import { gist } from "../typesetting";

/** A letter gives the step a new target, and digits a new value. */
export function QuickFix({ moment, wrong }: { moment: Moment; wrong: string }): ReactElement {
  const board = useBoard();
  const { session, screen, fight, help } = board;
  const { command } = moment.step;
  const { fix: value, asks } = verbOf(session.encounter.system, command) ?? {};
  const wanted =
    value && asks?.includes(value)
      ? `what the ${value === "roll" ? "" : `${value} `}dice showed`
      : `the right ${value}`;
  const { width } = useTerminal().size;
  const field = useField();
  const [aim, setAim] = useState<Aim>({ at: wrong, marked: [] });

  const retarget = (id: string): void => {
    const { target: former } = command.args;
    const target = Array.isArray(former) ? [...new Set(former.map((one) => (one === wrong ? id : one)))] : id;
    orComplain(
      session.beginEdit({
        at: moment.number,
        replaces: true,
        command: { ...command, args: { ...command.args, target } },
        given: [],
        drop: false,
      }),
    );
  };
  const accept = (): void => {
    if (field.text)
      orComplain(
        session.begin(requestFor(HISTORY.amend, { words: exactWords(moment.number, `${value}=${field.text}`) })),
      );
    else if (aim.at) retarget(aim.at);
  };
  const keys = bindKeys("Target", {
    pick: ({ name }) => retarget(lettered(fight, name).id),
    accept,
    move: (key) => setAim({ ...aim, at: neighbour(board, aim.at, key) }),
    find: () => screen.ask(<FindPrompt onFound={retarget} />),
    back: screen.stepBack,
    help,
  });
  return (
    <Prompt
      label={`Fix: a letter for the right target${value ? `, or ${wanted}` : ""}:`}
      field={field}
      takes={(text) => value !== undefined && (field.text !== "" || /\d/.test(text))}
      aim={aim}
      context={[
        span(`Step ${moment.number}: `, "warn"),
        ...gist(inOneLine(passagesOf(session.encounter, moment)), width * 2),
      ]}
      keys={keys}
    />
  );
}
