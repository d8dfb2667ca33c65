import { Problem } from "../engine/problem";
import { type Line, span } from "../engine/text";
import { PromptRow, widthNeeded } from "./components/prompt-row";
import type { Desk } from "./desk";
import type { Field } from "./field";
import { footer } from "./footer";
import { type Bound, boundTo } from "./keymap";
import { bar, type Panel, type Size, type Strip, type Tile, tile } from "./layout";
import type { Key } from "./terminal/keyboard";
import { ending, lineWidth, wrap } from "./typesetting";

const SMALLEST: Size = { width: 60, height: 16 };

const MOST_MESSAGE_ROWS = 4;

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

/** Something that a screen is asking, or showing over its body. Prompts stack, so Esc steps back to the one before. */
export interface Prompt {
  label(): Line;
  keys(): Bound[];
  readonly field?: Field;
  /** What is typed narrows a list in the body. */
  readonly narrows?: boolean;
  ghost?(): string;
  /** What to say to a key that means nothing here. */
  readonly stray?: string;
  /** The line above the prompt: what has happened so far, or what would. */
  context?(): Line | undefined;
  /** Takes the lower part of the body. */
  panel?(): Panel | undefined;
  /** Takes the whole body. */
  body?(size: Size): Strip[];
  /** The rows that it is aimed at. */
  readonly aim?: { readonly at?: string; readonly marked: readonly string[] };
  /** Stays open when a step that it led to is done. */
  readonly stays?: boolean;
  paste?(text: string): void;
  close?(): void;
}

/** A title, a body, a message, a prompt and a footer. Bad input shows as a message and changes nothing else. */
export abstract class Screen {
  protected readonly prompts: Prompt[] = [];
  private message: { line: Line; aside?: Line; notices: readonly string[] } = { line: [], notices: [] };
  private shownBody: Strip[] = [];
  private problem: Problem | undefined;

  constructor(readonly desk: Desk) {}

  protected abstract title(): { left: Line; right: Line };
  protected abstract body(size: Size): Strip[];
  protected abstract keys(): Bound[];

  /** The prompt's row while nothing is asked. */
  protected advice(): Line {
    return [];
  }

  get prompt(): Prompt | undefined {
    return this.prompts.at(-1);
  }

  ask(prompt: Prompt): void {
    this.prompts.push(prompt);
  }

  stepBack(): void {
    this.prompts.pop()?.close?.();
  }

  /** Closes the prompts that led to something now done. */
  finish(): void {
    while (this.prompt && !this.prompt.stays) this.stepBack();
  }

  /** The aside keeps its place at the right, however long the message. */
  say(line: Line | string, aside?: Line, notices: readonly string[] = []): void {
    this.message = { line: typeof line === "string" ? [span(line)] : line, aside, notices };
  }

  close(): void {
    while (this.prompt) this.stepBack();
  }

  press(key: Key): void {
    const { prompt } = this;
    this.guarded(() => {
      if (prompt?.field?.edit(key)) return;
      const bound = boundTo(prompt?.keys() ?? this.keys(), key);
      if (!bound && prompt?.stray) throw new Problem(prompt.stray);
      bound?.run(key);
    });
  }

  /** Pasted text is never taken for shortcuts. */
  paste(text: string): void {
    const { prompt } = this;
    this.guarded(() =>
      prompt?.paste ? prompt.paste(text) : prompt?.field?.set(prompt.field.before + text.trim(), prompt.field.after),
    );
  }

  /** The text field, if there is one that takes this key. */
  fieldFor(text: string, { width }: Size): Tile | undefined {
    const field = this.prompt?.field;
    return field?.takes(text, field) ? this.promptRow(width)[0] : undefined;
  }

  /** With `onlyTyped`, nothing but the text field has changed since the last call. */
  strips({ width, height }: Size, onlyTyped = false): Strip[] {
    if (isTooSmall({ width, height })) {
      const notice = wrap(
        [span(`The window is too small. Fray needs ${SMALLEST.width}x${SMALLEST.height}.`)],
        Math.max(1, width - 2),
      );
      return Array.from({ length: height }, (_, row) => bar(width, notice[row] ?? []));
    }
    const { left, right } = this.title();
    const messages = this.messageRows(width);
    const room = { width, height: height - 3 - messages.length };
    const { prompt } = this;
    if (!onlyTyped || prompt?.narrows || this.shownBody.length !== room.height)
      this.shownBody = prompt?.body?.(room) ?? this.body(room);
    return [
      bar(width, left, right),
      ...this.shownBody,
      ...messages,
      this.promptRow(width),
      footer(width, this.prompt?.keys() ?? this.keys()),
    ];
  }

  protected guarded(work: () => unknown): void {
    this.problem = undefined;
    try {
      work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.problem = error;
    }
  }

  private messageRows(width: number): Strip[] {
    const { line } = this.message;
    const canUndo = !this.prompt || this.prompt.keys().some(({ keys }) => keys.includes("u"));
    const aside = this.message.aside && (canUndo ? this.message.aside : [span("Esc, u to undo", "faint")]);
    const passing = this.problem ? [span(`✗ ${this.problem.message}`, "bad")] : this.prompt?.context?.();
    const notices = this.message.notices
      .flatMap((notice) => wrap([span(notice, "warn")], width - 3))
      .slice(0, MOST_MESSAGE_ROWS);
    if (!passing && aside)
      return [bar(width, ending(line, width - 4 - lineWidth(aside)), aside), ...notices.map((row) => bar(width, row))];
    const rows = wrap(passing ?? line, width - 3);
    if (this.problem || !passing || rows.length <= 2)
      return rows.slice(0, MOST_MESSAGE_ROWS).map((row) => bar(width, row));
    return rows.slice(-2).map((row, index) => bar(width, index === 0 ? [span("…", "faint"), ...row] : row));
  }

  private promptRow(width: number): Strip {
    const { prompt } = this;
    const field = prompt?.field;
    if (!prompt || !field) return bar(width, prompt?.label() ?? this.advice());
    const onChange = (before: string): void => this.guarded(() => field.set(before, field.after));
    const parts = { label: prompt.label(), before: field.before, after: field.after, ghost: prompt.ghost?.() ?? "" };
    // Ink's cost is by the cell, so the row is no wider than it needs to be.
    const row = tile(PromptRow, { width: Math.min(width, widthNeeded(parts)), ...parts, onChange });
    return [{ ...row, key: field.id + row.key, live: true, ragged: true }];
  }
}
