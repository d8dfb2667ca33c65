import type { ReactElement } from "react";
import type { Option } from "../../engine/procedure";
import type { Line } from "../../engine/text";
import { fold } from "../../engine/words";
import { useField } from "../field";
import { useHighlight } from "../hooks";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useScreen } from "../screen/screen";

/** Exact matches first, then those that start with the text, then those that contain it. */
export function search<T>(entries: readonly T[], text: string, nameOf: (entry: T) => string): T[] {
  const wanted = fold(text);
  const ranked = entries
    .map((entry) => ({ entry, name: fold(nameOf(entry)) }))
    .filter(({ name }) => name.includes(wanted));
  const rank = (name: string): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  return ranked.sort((a, b) => rank(a.name) - rank(b.name)).map(({ entry }) => entry);
}

interface ListPromptProps {
  readonly title?: string;
  readonly label: string;
  readonly options: readonly Option[];
  /** Whatever is typed is an option too. */
  readonly free?: boolean;
  readonly context?: Line;
  onSubmit(value: string, typed: boolean): void;
  onBack?(): void;
}

export function ListPrompt({
  title = "Choose",
  label,
  options,
  free,
  context,
  onSubmit,
  onBack,
}: ListPromptProps): ReactElement {
  const { stepBack } = useScreen();
  const field = useField();
  const text = field.text.trim();
  const named = search(options, text, ({ value }) => value);
  const found = [
    ...named,
    ...options.filter((option) => !free && !named.includes(option) && fold(option.detail ?? "").includes(fold(text))),
    ...(free && text && named[0]?.value !== text ? [{ value: text, detail: "as typed" }] : []),
  ];
  const { index, current, keys } = useHighlight(found, ({ value }) => value, text);
  const accept = (): void => current && onSubmit(current.value, !options.includes(current));
  return (
    <Prompt
      label={label}
      field={field}
      ghost={field.text ? "" : "type to search"}
      context={context}
      options={{ title, options: found, focus: index }}
      keys={bindKeys("Question", { accept, ...keys, back: onBack ?? stepBack })}
    />
  );
}
