import { type Line, span } from "../../engine/text";
import { Field } from "../field";
import { bind } from "../keymap";
import type { Prompt, Screen } from "../screen";

export function question(text: string): Line {
  return [span(text, "strong"), span(" ")];
}

export interface TextAsking {
  readonly label: string;
  readonly initial?: string;
  readonly hint?: string;
  context?(text: string): Line | undefined;
  submit(text: string): void;
}

export function textPrompt(screen: Screen, { label, initial, hint = "", context, submit }: TextAsking): Prompt {
  const field = new Field(initial);
  return {
    field,
    label: () => question(label),
    ghost: () => (field.text ? "" : hint),
    context: () => context?.(field.text.trim()),
    keys: () => bind("Question", { accept: () => submit(field.text.trim()), back: () => screen.stepBack() }),
  };
}

export function confirmPrompt(screen: Screen, label: string, accept: () => void): Prompt {
  return {
    label: () => question(label),
    context: () => [],
    keys: () => bind("Confirm", { accept, back: () => screen.stepBack() }),
  };
}
