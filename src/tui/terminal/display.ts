import { stripVTControlCharacters } from "node:util";
import type { Size } from "../layout";
import { isNarrow } from "../narrow";
import { widthOf } from "../typesetting";
import type { Parts } from "./context";
import { InkRoot } from "./ink-root";

const ORDER = ["body", "messages", "prompt", "footer"] as const;

/**
 * Ink rebuilds every cell of its root at each change. So each part of a frame has a root of its own, and typing renders one
 * row; and the terminal is sent only the rows that differ from what it shows.
 */
export class Display {
  private readonly roots = { body: this.root(), messages: this.root(), prompt: this.root(), footer: this.root() };
  private waiting: Partial<Parts> = {};
  private shown: string[] = [];
  private due = false;

  constructor(
    private readonly write: (text: string) => void,
    private readonly size: () => Size,
  ) {}

  /** Drawing waits for the last key of a burst. */
  show(parts: Parts): void {
    this.waiting = parts;
    this.drawSoon();
  }

  type(text: string): void {
    this.render("prompt");
    this.roots.prompt.type(text);
  }

  redrawAll(): void {
    this.shown = [];
    this.drawSoon();
  }

  private root(): InkRoot {
    return new InkRoot(() => this.drawSoon());
  }

  private render(part: keyof Parts): void {
    const { [part]: element, ...others } = this.waiting;
    this.waiting = others;
    if (element) this.roots[part].render(element, this.size().width);
  }

  private drawSoon(): void {
    if (!this.due) queueMicrotask(() => this.draw());
    this.due = true;
  }

  private draw(): void {
    for (const part of ORDER) this.render(part);
    this.due = false;
    const rows = ORDER.flatMap((part) => this.roots[part].rows).slice(0, this.size().height);
    const changed = rows.flatMap((row, y) =>
      row === this.shown[y] ? [] : [`\u001b[${y + 1};1H\u001b[K${pinned(row)}`],
    );
    this.shown = rows;
    if (changed.length > 0) this.write(`\u001b[?2026h${changed.join("")}\u001b[?2026l`);
  }
}

/** Puts each wall at its own column, so that a terminal with its own idea of an emoji's width shifts nothing else. */
function pinned(row: string): string {
  if (isNarrow(stripVTControlCharacters(row))) return row;
  return row.replace(/│/g, (wall, at: number) => `\u001b[${widthOf(row.slice(0, at)) + 1}G${wall}`);
}
