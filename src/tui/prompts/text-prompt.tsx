import { type ReactElement, useState } from "react";
import type { Line } from "../../engine/text";
import type { Options } from "../components/options-panel";
import { useField } from "../field";
import { bindKeys, listKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";

export interface TextPromptProps {
  readonly label: string;
  readonly initial?: string;
  readonly hint?: string;
  /** Lines to start from: Enter alone brings the highlighted one into the field. */
  readonly options?: Omit<Options, "focus">;
  context?(text: string): Line | undefined;
  onSubmit(text: string, highlighted?: string): void;
}

export function TextPrompt({ label, initial, hint = "", options, context, onSubmit }: TextPromptProps): ReactElement {
  const back = useBack();
  const field = useField(initial);
  const [focus, setFocus] = useState(0);
  const highlighted = options?.options[focus]?.value;
  const keys = bindKeys("Question", {
    accept: () => (highlighted && !field.text ? field.set(highlighted) : onSubmit(field.text.trim(), highlighted)),
    ...(options && listKeys(focus, options.options.length, setFocus)),
    back,
  });
  return (
    <Prompt
      label={label}
      field={field}
      ghost={field.text ? "" : hint}
      context={context?.(field.text.trim())}
      options={options && { ...options, focus }}
      keys={keys}
    />
  );
}
