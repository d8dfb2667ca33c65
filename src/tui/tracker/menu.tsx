import type { ReactElement } from "react";
import { verbsOf } from "../../app/history-verbs";
import { impossible } from "../../engine/procedure";
import type { Group } from "../../engine/verb";
import { requestFor, verbNamed } from "../../language/request";
import { useBoard } from "../board/board";
import { ListPrompt } from "../prompts/list-prompt";
import { begin } from "./begin";

/** Every command, with why it cannot be used now, if it cannot. */
export function Menu(): ReactElement {
  const board = useBoard();
  const { fight, selected: actor } = board;
  const verbs = verbsOf(board.session.encounter.system);
  const leading: Group = fight.phase === "fight" ? "Actions" : fight.phase === "setup" ? "Roster" : "Between fights";
  const options = verbs
    .toSorted((a, b) => Number(b.group === leading) - Number(a.group === leading))
    .map((verb) => ({
      value: verb.name,
      detail: verb.summary + (verb.key ? ` (${verb.key})` : ""),
      unavailable: verb.acts && !actor ? impossible("Nobody is here to do it.") : verb.unavailable?.(fight, actor),
    }))
    .sort((a, b) => Number(Boolean(a.unavailable)) - Number(Boolean(b.unavailable)));
  const submit = (name: string): void => {
    const verb = verbNamed(verbs, name);
    begin(board, requestFor(verb, { actor: verb.acts ? actor?.id : undefined }));
  };
  return (
    <ListPrompt
      title={actor ? `Commands, with ${actor.sheet.name} acting` : "Commands"}
      label="Command:"
      options={options}
      context={[]}
      onSubmit={submit}
    />
  );
}
