import { useState } from "react";
import { LIMITS } from "../engine/limits";
import { printable } from "../engine/words";
import { graphemes } from "./typesetting";

const LONGEST_WORD = 100;

/** A line of text, on each side of its cursor. */
export interface Field {
  readonly before: string;
  readonly after: string;
  readonly text: string;
  set(before: string, after?: string): void;
}

export function useField(initial = ""): Field {
  const [{ before, after }, setSides] = useState({ before: printable(initial), after: "" });
  // One past the limit, so that too long a line is refused rather than silently cut.
  const set = (start: string, end = ""): void =>
    setSides({ before: printable(start).slice(0, LIMITS.lineLength + 1), after: end });
  return { before, after, text: before + after, set };
}

/** The editing keys that ink-text-input lacks. Undefined for any other. */
export function afterKey({ before, after, text }: Field, key: string): [before: string, after: string] | undefined {
  const byWord = key.startsWith("alt+");
  const near = before.slice(-LONGEST_WORD);
  const last = (byWord ? /[\p{L}\p{M}\d]*[^\p{L}\p{M}\d]*$/u.exec(near)?.[0] : graphemes(near).at(-1)) ?? "";
  const next = (byWord ? /^[^\p{L}\p{M}\d]*[\p{L}\p{M}\d]*/u.exec(after)?.[0] : graphemes(after)[0]) ?? "";
  const [start, end] = [before.slice(0, before.length - last.length), after.slice(next.length)];
  const edits: Record<string, [string, string]> = {
    backspace: [start, after],
    delete: [before, end],
    left: [start, last + after],
    right: [before + next, end],
    home: ["", text],
    end: [text, ""],
    "ctrl+a": ["", text],
    "ctrl+e": [text, ""],
    "ctrl+u": ["", after],
    "ctrl+k": [before, ""],
    "ctrl+w": [before.trimEnd().slice(0, before.trimEnd().lastIndexOf(" ") + 1), after],
  };
  return edits[key.replace("alt+", "")];
}
