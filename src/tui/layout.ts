import { createElement, type FunctionComponent, type ReactElement } from "react";
import { type Line, span } from "../engine/text";
import { Bar } from "./components/bar";
import { PanelEdge, PanelLine } from "./components/panel";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A component one row high. Two with the same key look the same. */
export interface Tile {
  readonly key: string;
  readonly width: number;
  element(): ReactElement;
  /** It may stop short of its width, so what lies to its right is wiped. */
  readonly ragged?: boolean;
  /** It holds the text field. */
  readonly live?: boolean;
}

/** One row of the screen. */
export type Strip = readonly Tile[];

export function tile<P extends { width: number }>(component: FunctionComponent<P>, props: P): Tile {
  return {
    key: component.name + JSON.stringify(props),
    width: props.width,
    element: () => createElement(component, props),
  };
}

export function bar(width: number, left: Line, right?: Line): Strip {
  return [{ ...tile(Bar, { width, left, right }), ragged: true }];
}

export interface Panel {
  readonly title: Line | string;
  /** Lines of text, or ready tiles of the panel's width. */
  readonly rows: readonly (Line | Tile)[];
  /** The row to keep in view. */
  readonly focus?: number;
  readonly foot?: Line;
}

/** The first of `count` rows to show so that `focus` is in the middle of `room`. */
export function scrollFor(count: number, room: number, focus: number): number {
  return Math.max(0, Math.min(count - room, focus - Math.floor(room / 2)));
}

export function moreNote(above: number, below: number): Line {
  const note = [above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`].filter(Boolean).join("  ");
  return note ? [span(note, "faint")] : [];
}

export function panel({ width, height }: Size, { title, rows, focus = 0, foot }: Panel): Strip[] {
  const room = Math.max(0, height - 2);
  const first = scrollFor(rows.length, room, focus);
  const inside = Array.from({ length: room }, (_, index) => rows[first + index] ?? []);
  return [
    tile(PanelEdge, { width, edge: "top", label: typeof title === "string" ? [span(title, "strong")] : title }),
    ...inside.map((row) => ("key" in row ? row : tile(PanelLine, { width, line: row }))),
    tile(PanelEdge, { width, edge: "bottom", label: foot ?? moreNote(first, rows.length - first - room) }),
  ]
    .slice(0, height)
    .map((one) => [one]);
}

export function beside(left: readonly Strip[], right: readonly Strip[]): Strip[] {
  return left.map((strip, index) => [...strip, ...(right[index] ?? [])]);
}

/** Two panels side by side, the first taking that share of the width. */
export function split(
  { width, height }: Size,
  share: number,
  left: (size: Size) => Strip[],
  right: (size: Size) => Strip[],
): Strip[] {
  const first = Math.round(width * share);
  return beside(left({ width: first, height }), right({ width: width - first, height }));
}
