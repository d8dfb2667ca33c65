import { Box } from "ink";
import { Fragment } from "react";
import type { Size, Strip, Tile } from "../layout";
import { InkRoot } from "./ink-root";

const MOST_REMEMBERED = 2_000;

/**
 * Ink rebuilds every cell of its root at each change. So a screen is a grid of components one row high: Ink renders
 * only those it has not rendered before, and the terminal is sent only those that differ from what it shows.
 */
export class Display {
  private readonly still = new InkRoot();
  private readonly live = new InkRoot();
  private readonly rendered = new Map<string, string>();
  private shown: { strip: Strip; pieces: string[] }[] = [];
  private liveTile = { key: "", text: "" };

  constructor(private readonly write: (text: string) => void) {}

  draw(strips: readonly Strip[], { width }: Size): void {
    this.renderNew(strips.filter((strip, y) => strip !== this.shown[y]?.strip).flat(), width);
    const next = strips.map((strip, y) =>
      strip === this.shown[y]?.strip ? this.shown[y] : { strip, pieces: this.place(strip, y) },
    );
    const changed = next.flatMap(({ pieces }, y) => pieces.filter((piece) => !this.shown[y]?.pieces.includes(piece)));
    this.shown = next;
    if (changed.length > 0) this.write(`\u001b[?2026h${changed.join("")}\u001b[?2026l`);
  }

  /** Hands a key to the text field in this tile. */
  type(tile: Tile, text: string): void {
    this.renderLive(tile);
    this.live.type(text);
  }

  forgetScreen(): void {
    this.shown = [];
  }

  /** Each tile is placed by itself, so a terminal with its own idea of an emoji's width shifts nothing else. */
  private place(strip: Strip, y: number): string[] {
    let x = 1;
    return strip.map((tile) => {
      const text = tile.live ? this.renderLive(tile) : this.rendered.get(tile.key);
      const piece = `\u001b[${y + 1};${x}H${text}${tile.ragged ? "\u001b[K" : ""}`;
      x += tile.width;
      return piece;
    });
  }

  private renderLive({ key, element, width }: Tile): string {
    if (key !== this.liveTile.key) this.liveTile = { key, text: this.live.render(element(), width)[0] ?? "" };
    return this.liveTile.text;
  }

  private renderNew(tiles: Tile[], width: number): void {
    if (this.rendered.size > MOST_REMEMBERED) this.rendered.clear();
    const fresh = [
      ...new Map(
        tiles.filter(({ key, live }) => !live && !this.rendered.has(key)).map((tile) => [tile.key, tile]),
      ).values(),
    ];
    if (fresh.length === 0) return;
    const column = fresh.map(({ element }, index) => <Fragment key={index}>{element()}</Fragment>);
    const rows = this.still.render(<Box flexDirection="column">{column}</Box>, width);
    for (const [index, { key }] of fresh.entries()) this.rendered.set(key, rows[index] ?? "");
  }
}
