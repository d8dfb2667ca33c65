import type { ReactElement } from "react";
import type { Combatant } from "../../engine/fight";
import { STAT_NAMES, STATS } from "../../engine/sheet";
import { span } from "../../engine/text";
import type { Command } from "../../engine/verb";
import { readNumber } from "../../language/numbers";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { Prompt } from "../screen/prompt";
import { orComplain, useBoard } from "./board";
import { lettered } from "./picking";

/** For a check that is waiting for its die. */
export function OpponentPrompt({ keeping }: { keeping: Command["args"] }): ReactElement {
  const { session, screen, fight, help } = useBoard();
  const field = useField();
  const oppose = (vs: unknown): void => {
    screen.finish("over");
    orComplain(session.revise({ ...keeping, vs }));
  };
  const askStat = ({ id, sheet }: Combatant): void => {
    const same = session.command?.args.stat;
    const options = STATS.toSorted((a, b) => Number(b === same) - Number(a === same)).map((value) => ({
      value,
      detail: STAT_NAMES[value],
    }));
    screen.ask(
      <ListPrompt
        label={`Against ${sheet.name}'s:`}
        options={options}
        context={[]}
        onSubmit={(word) => oppose({ who: id, word })}
      />,
      "over",
    );
  };
  return (
    <Prompt
      label="Against whom, or what number?"
      field={field}
      takes={(text) => /[\d-]/.test(text)}
      context={[span("A letter picks an opponent.", "faint")]}
      keys={bindKeys("Target", {
        pick: ({ name }) => askStat(lettered(fight, name)),
        accept: () => oppose(readNumber("The number to beat", field.text)),
        back: screen.stepBack,
        help,
      })}
    />
  );
}
