import type { ReactElement } from "react";
import type { Line } from "../../engine/text";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";

export interface TextPromptProps {
  readonly label: string;
  readonly initial?: string;
  readonly hint?: string;
  context?(text: string): Line | undefined;
  onSubmit(text: string): void;
}

export function TextPrompt({ label, initial, hint = "", context, onSubmit }: TextPromptProps): ReactElement {
  const back = useBack();
  const field = useField(initial);
  const keys = bindKeys("Question", { accept: () => onSubmit(field.text.trim()), back });
  return (
    <Prompt
      label={label}
      field={field}
      ghost={field.text ? "" : hint}
      context={context?.(field.text.trim())}
      keys={keys}
    />
  );
}
