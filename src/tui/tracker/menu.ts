import { verbsOf } from "../../app/history-verbs";
import { impossible } from "../../engine/procedure";
import type { Group } from "../../engine/verb";
import { verbNamed } from "../../language/request";
import { listPrompt } from "../prompts/list";
import type { Prompt } from "../screen";
import type { Tracker } from "./tracker";

/** Every command, with why it cannot be used now, if it cannot. */
export function menuPrompt(tracker: Tracker): Prompt {
  const { fight, selected: actor } = tracker;
  const verbs = verbsOf(tracker.encounter.system);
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
    tracker.begin({ verb, words: [], pairs: {}, actor: verb.acts ? actor?.id : undefined });
  };
  return listPrompt(tracker, {
    title: actor ? `Commands, with ${actor.sheet.name} acting` : "Commands",
    label: "Command:",
    options,
    submit,
    context: () => [],
  });
}
