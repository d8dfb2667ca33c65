import type { ReactElement } from "react";
import { commandsFor, verbsOf } from "../../app/verbs";
import { requestFor, verbNamed } from "../../language/request";
import { useBoard } from "../board/board";
import { ListPrompt } from "../prompts/list-prompt";
import { begin } from "./begin";
import { CuesPrompt } from "./cue-prompts";
import { MovePrompt } from "./move-prompt";
import { RecapPrompt } from "./recap-prompt";

const STORY = { value: "story", detail: "Write a recap, or in camp the story so far, to a file", aliases: ["export"] };

export function Menu(): ReactElement {
  const board = useBoard();
  const { fight, selected: actor } = board;
  const { system } = board.session.encounter;
  const submit = (name: string): void => {
    const verb = name === STORY.value ? undefined : verbNamed(verbsOf(system), name);
    if (!verb) board.screen.ask(<RecapPrompt />);
    else if (verb === system.standard.when) board.screen.ask(<CuesPrompt />);
    else if (verb === system.standard.move && fight.placed && actor) board.screen.ask(<MovePrompt actor={actor} />);
    else begin(board, requestFor(verb, { actor: verb.acts ? actor?.id : undefined }));
  };
  const title = actor ? `Commands, with ${actor.sheet.name} acting` : "Commands";
  const options = [...commandsFor(system, fight, actor), STORY];
  return <ListPrompt title={title} label="Command:" options={options} context={[]} onSubmit={submit} />;
}
