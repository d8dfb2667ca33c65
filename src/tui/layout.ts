import { type Line, span } from "../engine/text";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The columns that a panel's borders and padding take. */
export const PANEL_INSET = 4;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Two sizes side by side, the first taking that share of the width. */
export function split({ width, height }: Size, share: number): [left: Size, right: Size] {
  const left = Math.round(width * share);
  return [
    { width: left, height },
    { width: width - left, height },
  ];
}

/** The first of `count` rows to show so that `focus` is in the middle of `room`. */
export function scrollFor(count: number, room: number, focus: number): number {
  return clamp(focus - Math.floor(room / 2), 0, count - room);
}

export function moreNote(above: number, below: number): Line {
  const note = [above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`].filter(Boolean).join("  ");
  return note ? [span(note, "faint")] : [];
}
