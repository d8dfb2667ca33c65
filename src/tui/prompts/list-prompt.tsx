import type { ReactElement } from "react";
import { search } from "../../engine/matching";
import type { Option } from "../../engine/procedure";
import type { Line } from "../../engine/text";
import { fold } from "../../engine/words";
import { useField } from "../field";
import { useHighlight } from "../hooks";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";

interface ListPromptProps {
  readonly title?: string;
  readonly label: string;
  readonly options: readonly Option[];
  /** Whatever is typed is an option too. */
  readonly free?: boolean;
  readonly context?: Line;
  onSubmit(value: string, typed: boolean): void;
}

export function ListPrompt({
  title = "Choose",
  label,
  options,
  free,
  context,
  onSubmit,
}: ListPromptProps): ReactElement {
  const back = useBack();
  const field = useField();
  const text = field.text.trim();
  const named = search(options, text, ({ value }) => value);
  const found = [
    ...named,
    ...options.filter((option) => !free && !named.includes(option) && fold(option.detail ?? "").includes(fold(text))),
    ...(free && text && named[0]?.value !== text ? [{ value: text, detail: "as typed" }] : []),
  ];
  const { index, current, moves } = useHighlight(found, ({ value }) => value, text);
  const accept = (): void => current && onSubmit(current.value, !options.includes(current));
  return (
    <Prompt
      label={label}
      field={field}
      ghost={field.text ? "" : "type to search"}
      context={context}
      options={{ title, options: found, focus: index }}
      keys={bindKeys("Question", { accept, ...moves, back })}
    />
  );
}
