import sliceAnsi from "slice-ansi";
import quickWidth from "./quick-width";

/** Coloured text, from one column up to another. */
interface Piece {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

type Transformer = (line: string, index: number) => string;

/**
 * The bundle puts this in place of Ink's canvas, which takes each text apart into an object for every cell, in half the time
 * of a frame. This keeps texts whole, so each must close its own colours, as chalk's do. It cannot clip, as no box of
 * Fray's hides its overflow.
 */
export default class QuickOutput {
  private readonly rows: Piece[][];

  constructor({ height }: { height: number }) {
    this.rows = Array.from({ length: height }, () => []);
  }

  write(from: number, top: number, block: string, { transformers }: { transformers: Transformer[] }): void {
    block.split("\n").forEach((line, index) => {
      const row = this.rows[top + index];
      const text = transformers.reduce((sofar, transform) => transform(sofar, index), line);
      const piece = { from, to: from + quickWidth(text), text };
      if (row && piece.to > from) this.rows[top + index] = [...row.flatMap((old) => leftBy(piece, old)), piece];
    });
  }

  get(): { output: string; height: number } {
    return { output: this.rows.map(lineOf).join("\n"), height: this.rows.length };
  }
}

function leftBy(cover: Piece, under: Piece): Piece[] {
  if (under.to <= cover.from || under.from >= cover.to) return [under];
  const part = (from: number, to: number): Piece[] =>
    from < to ? [{ from, to, text: sliceAnsi(under.text, from - under.from, to - under.from) }] : [];
  return [...part(under.from, cover.from), ...part(cover.to, under.to)];
}

function lineOf(pieces: Piece[]): string {
  return pieces
    .sort((a, b) => a.from - b.from)
    .map(({ from, text }, index) => " ".repeat(Math.max(0, from - (pieces[index - 1]?.to ?? 0))) + text)
    .join("")
    .trimEnd();
}
