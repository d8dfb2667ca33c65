import type { ReactElement } from "react";
import { search } from "../../engine/matching";
import type { Option } from "../../engine/procedure";
import type { Line } from "../../engine/text";
import { fold } from "../../engine/words";
import { useField } from "../field";
import { useHighlight } from "../hooks";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { type Body, useBack } from "../screen/screen";

interface ListPromptProps {
  readonly title?: string;
  readonly label: string;
  readonly options: readonly Option[];
  /** Whatever is typed is an option too. */
  readonly free?: boolean;
  /** A row that is there whatever is typed. */
  readonly last?: Option;
  readonly context?: Line;
  /** Shown in place of the screen's body, for the one that is highlighted. */
  preview?(value: string | undefined): Body | undefined;
  onSubmit(value: string, typed: boolean, text: string): void;
}

export function ListPrompt({
  title = "Choose",
  label,
  options,
  free,
  last,
  context,
  preview,
  onSubmit,
}: ListPromptProps): ReactElement {
  const back = useBack();
  const field = useField();
  const text = field.text.trim();
  const aliased = options.filter(({ aliases }) => text && aliases?.some((alias) => fold(alias).startsWith(fold(text))));
  const named = [...new Set([...search(options, text, ({ value }) => value), ...aliased])];
  const meansLast = last !== undefined && text.includes(" ") && fold(last.value).startsWith(fold(text));
  const found = meansLast
    ? [last]
    : [
        ...named,
        ...options.filter(
          (option) => !free && !named.includes(option) && fold(option.detail ?? "").includes(fold(text)),
        ),
        ...(free && text && named[0]?.value !== text ? [{ value: text, detail: "as typed" }] : []),
        ...(last ? [last] : []),
      ];
  const { index, current, moves } = useHighlight(found, ({ value }) => value, text);
  const accept = (): void => current && onSubmit(current.value, !options.includes(current), meansLast ? "" : text);
  return (
    <Prompt
      label={label}
      field={field}
      ghost={field.text ? "" : "type to search"}
      context={context}
      body={preview?.(current?.value)}
      options={{ title, options: found, focus: index }}
      keys={bindKeys("Question", { accept, ...moves, back })}
    />
  );
}
