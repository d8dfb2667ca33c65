import { newerParty } from "../../app/party";
import { begin } from "../board/action";
import { listPrompt } from "../prompts/list";
import type { Prompt } from "../screen";
import type { Tracker } from "./tracker";

/** An encounter prepared last week holds last week's party. Undefined when there is nothing newer to offer. */
export function partyOffer(tracker: Tracker, start: () => void): Prompt | undefined {
  const { encounter } = tracker;
  const from = encounter.fight.phase === "setup" && !encounter.header.demo && newerParty(encounter);
  if (!from) return;
  const options = [
    { value: "yes", detail: `take their sheets from "${from}"` },
    { value: "no", detail: "start with them as they are here" },
  ];
  const submit = (answer: string): void => {
    if (answer === "yes") begin(tracker, tracker.request("party"));
    start();
  };
  return listPrompt(tracker, {
    title: "The party has changed",
    label: "Bring them up to date first?",
    options,
    submit,
  });
}
