import { type ReactElement, useState } from "react";
import type { PendingChoice, PendingWriting } from "../../app/pending";
import { inShort } from "../../engine/groups";
import type { Option } from "../../engine/procedure";
import { type Line, span } from "../../engine/text";
import { listed } from "../../engine/words";
import { useField } from "../field";
import { bindKeys, listKeys } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { Prompt } from "../screen/prompt";
import { useGmIsTyping } from "../share/use-gm-is-typing";
import { useAwaited } from "../share/use-phones";
import { useTerminal } from "../terminal/context";
import type { Key } from "../terminal/keyboard";
import { type Board, orComplain, readingKeys, useBoard } from "./board";
import { firstFreeLetter } from "./hotkeys";
import { lettered } from "./picking";

/** A player may interrupt any question. */
export function useAsides(board: Board): Record<"back" | "look" | "scrollSheet" | "help", (key: Key) => void> {
  const { session, view, fight, help } = board;
  return {
    scrollSheet: readingKeys(board, useTerminal().size.width).scrollSheet,
    back: () => session.stepBack(),
    look: ({ name }) => view.set({ selectedId: lettered(fight, name).id, swapped: true }),
    help,
  };
}

/** What has happened so far, and whose phone is being asked too. */
export function useStory(story: Line): Line {
  const awaited = useAwaited(useBoard().session);
  return awaited ? [...story, span(`${story.length > 0 ? " " : ""}Waiting for ${awaited}.`, "warn")] : story;
}

/** Each option gets the first of its letters that is still free. */
function hotkeysFor(options: readonly Option[]): string[] | undefined {
  const taken: string[] = [];
  for (const { value, key, aliases } of options) {
    const free = key ?? firstFreeLetter(value, taken);
    // What has other names must be found by typing them.
    if (!free || aliases) return;
    taken.push(free);
  }
  return taken;
}

export function WritingPrompt({
  writing: { label, hint, digit, fallback, story: told },
}: {
  writing: PendingWriting;
}): ReactElement {
  const { session } = useBoard();
  const field = useField();
  const story = useStory(told);
  useGmIsTyping("an answer", field.text !== "");
  const answer = (text: string): void => orComplain(session.answer(text));
  const keys = bindKeys("Question", {
    digit: digit && (({ name }) => answer(field.text + name)),
    accept: () => answer(field.text.trim()),
    back: () => session.stepBack(),
  });
  return (
    <Prompt
      label={`${label}:`}
      field={field}
      takes={(text) => !digit || (text === "-" && !field.text)}
      ghost={field.text ? "" : (hint ?? (fallback === undefined ? "" : "Enter skips it"))}
      context={story}
      keys={keys}
    />
  );
}

export function ChoicePrompt({
  choice: { label: own, alsoFor, options, fallback, suggested = fallback, declined, story: told },
}: {
  choice: PendingChoice;
}): ReactElement {
  const board = useBoard();
  const { session } = board;
  const [index, setIndex] = useState(
    options.findIndex(({ value, unavailable }) => (suggested ? value === suggested : !unavailable)),
  );
  const take = (value: string | undefined): void => void (value && orComplain(session.answer(value)));
  const asides = useAsides(board);
  const story = useStory(told);
  const others = alsoFor && (alsoFor.length > 3 ? inShort(alsoFor) : listed(alsoFor, "and"));
  const label = others ? `${own} The same goes for ${others}.` : own;
  const hotkeys = hotkeysFor(options);
  if (!hotkeys) return <ListPrompt label={label} options={options} context={story} onSubmit={take} />;
  const keys = bindKeys("Question", {
    pick: ({ name }) => take(options[hotkeys.indexOf(name)]?.value),
    accept: { run: () => take(options[index]?.value), hint: options[index]?.value },
    ...listKeys(index, options.length, setIndex),
    ...asides,
    ...(declined && { back: undefined, decline: () => take(declined), retreat: () => session.stepBack() }),
  });
  if (declined) return <Prompt label={[span(label, "accent")]} context={story} keys={keys} />;
  return (
    <Prompt label={label} context={story} options={{ title: "Choose", options, focus: index, hotkeys }} keys={keys} />
  );
}
