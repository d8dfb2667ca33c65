import { type ReactElement, useState } from "react";
import { distanceNote } from "../../app/distances";
import { type Combatant, find, get, isUp } from "../../engine/fight";
import { inNumber, namesOf } from "../../engine/groups";
import { span } from "../../engine/text";
import { readNumber } from "../../language/numbers";
import { requestFor } from "../../language/request";
import { useBoard } from "../board/board";
import { lettered } from "../board/picking";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { actorsFor, begin } from "./begin";

/** Once anyone is placed, a move has a heading, and a letter is all that it needs. */
export function MovePrompt({ actor }: { actor: Combatant }): ReactElement {
  const board = useBoard();
  const { session, screen, fight, help } = board;
  const { move } = session.encounter.system.standard;
  const field = useField();
  const [away, setAway] = useState(false);
  const usual = move.params.feet?.usual?.({ fight, actor, args: {} }) ?? 0;
  const movers = [actorsFor(board, move, actor.id)]
    .flat()
    .map((id) => get(fight, id))
    .filter((who) => who === actor || isUp(who));
  const go = (heading: object): void => {
    const feet = field.text ? readNumber("The feet", field.text, move.params.feet?.range) : usual;
    begin(board, requestFor(move, { settled: { feet, ...heading }, actor: actor.id }));
  };
  return (
    <Prompt
      label={[
        span(`${namesOf(movers, inNumber)} ${movers.length > 1 ? "move" : "moves"} `, "strong"),
        span(away ? "AWAY from" : "TOWARD", "accent"),
        span(" whom? Feet: ", "strong"),
      ]}
      field={field}
      takes={(text) => /\d/.test(text)}
      ghost={field.text ? "" : `${usual}`}
      aim={{ at: actor.id, marked: [], noteOn: (id) => distanceNote(fight, actor, find(fight, id)) }}
      context={[span(move.summary, "faint")]}
      keys={bindKeys("Move", {
        pick: ({ name }) => go({ [away ? "away" : "toward"]: lettered(fight, name).id }),
        away: () => setAway(!away),
        accept: field.text !== "" && (() => go({})),
        back: screen.stepBack,
        help,
      })}
    />
  );
}
