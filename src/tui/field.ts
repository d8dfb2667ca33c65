import { LIMITS } from "../engine/limits";
import { printable } from "../engine/words";
import type { Key } from "./terminal/keyboard";
import { graphemes } from "./typesetting";

const LONGEST_WORD = 100;

let fields = 0;

/** A line of text and its cursor, with the editing keys that ink-text-input lacks. */
export class Field {
  readonly id = ++fields;
  after = "";

  constructor(
    public before = "",
    /** The keys that it takes as text; others remain shortcuts. */
    readonly takes: (text: string, field: Field) => boolean = () => true,
  ) {}

  get text(): string {
    return this.before + this.after;
  }

  set(before: string, after = ""): void {
    // One past the limit, so that too long a line is refused rather than silently cut.
    this.before = printable(before).slice(0, LIMITS.lineLength + 1);
    this.after = after;
  }

  /** Says whether the key was one of its own. */
  edit({ name }: Key): boolean {
    const { before, after, text } = this;
    const last = graphemes(before).at(-1) ?? "";
    const [next = ""] = graphemes(after);
    const kept = before.slice(0, before.length - last.length);
    const wordBefore = /[\p{L}\p{M}\d]*[^\p{L}\p{M}\d]*$/u.exec(before.slice(-LONGEST_WORD))?.[0] ?? "";
    const wordAfter = /^[^\p{L}\p{M}\d]*[\p{L}\p{M}\d]*/u.exec(after)?.[0] ?? "";
    const [start, end] = [before.slice(0, before.length - wordBefore.length), after.slice(wordAfter.length)];
    const edits: Record<string, [string, string]> = {
      backspace: [kept, after],
      delete: [before, after.slice(next.length)],
      left: [kept, last + after],
      right: [before + next, after.slice(next.length)],
      "alt+left": [start, wordBefore + after],
      "alt+right": [before + wordAfter, end],
      "alt+backspace": [start, after],
      "alt+delete": [before, end],
      home: ["", text],
      end: [text, ""],
      "ctrl+a": ["", text],
      "ctrl+e": [text, ""],
      "ctrl+u": ["", after],
      "ctrl+k": [before, ""],
      "ctrl+w": [before.trimEnd().slice(0, before.trimEnd().lastIndexOf(" ") + 1), after],
    };
    const edit = edits[name];
    if (edit) this.set(...edit);
    return edit !== undefined;
  }
}
