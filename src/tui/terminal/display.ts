import { stripVTControlCharacters } from "node:util";
import type { ReactElement } from "react";
import { isNarrow } from "../../engine/text";
import type { Size } from "../layout";
import { widthOf } from "../typesetting";
import { PARTS, type PartName } from "./context";
import { InkRoot } from "./ink-root";

/**
 * Ink redraws the whole of its root at each change. So each part of a frame has a root of its own, and typing renders one
 * row; and the terminal is sent only the rows that differ from what it shows.
 */
export class Display {
  private readonly waiting = new Map<PartName, ReactElement>();
  private shown: string[] = [];
  private due = false;
  private readonly roots = new Map(PARTS.map((part) => [part, new InkRoot(() => this.drawSoon())]));

  constructor(
    private readonly write: (text: string) => void,
    private readonly size: () => Size,
    private readonly flush: () => void,
  ) {}

  /** Drawing waits for the last key of a burst. */
  show(part: PartName, element: ReactElement): void {
    this.waiting.set(part, element);
    this.drawSoon();
  }

  type(text: string): void {
    this.render(["prompt"]);
    this.roots.get("prompt")?.type(text);
  }

  redrawAll(): void {
    this.shown = [];
    this.drawSoon();
  }

  private render(parts: readonly PartName[]): void {
    const due = parts.filter((part) => this.waiting.has(part));
    for (const part of due) {
      this.roots.get(part)?.show(this.waiting.get(part), this.size().width);
      this.waiting.delete(part);
    }
    if (due.length > 0) this.flush();
  }

  private drawSoon(): void {
    if (!this.due) queueMicrotask(() => this.draw());
    this.due = true;
  }

  private draw(): void {
    this.render(PARTS);
    this.due = false;
    const rows = [...this.roots.values()].flatMap((root) => root.rows).slice(0, this.size().height);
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
