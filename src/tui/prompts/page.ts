import { type Line, span } from "../../engine/text";
import { PANEL_INSET } from "../components/panel";
import { bind, clamp, direction } from "../keymap";
import { moreNote, panel, type Size } from "../layout";
import type { Prompt, Screen } from "../screen";

export interface Page {
  readonly title: string;
  lines(room: Size): readonly Line[];
  label?(): Line;
  accept?(): void;
  targeting?(): void;
  close?(): void;
}

/** Something to read, over the whole body. */
export function pagePrompt(screen: Screen, { title, lines, label, accept, targeting, close }: Page): Prompt {
  let top = 0;
  let shown = { rows: 1, hidden: 0 };
  const scroll = (rows: number): void => {
    top = Math.max(0, top + rows);
  };
  return {
    label: label ?? (() => []),
    context: () => [span("")],
    close,
    body(size) {
      const room = { width: size.width - PANEL_INSET, height: size.height - 2 };
      const all = lines(room);
      shown = { rows: room.height, hidden: Math.max(0, all.length - room.height) };
      top = clamp(top, 0, shown.hidden);
      return panel(size, { title, rows: all.slice(top, top + room.height), foot: moreNote(top, shown.hidden - top) });
    },
    keys: () =>
      bind("Page", {
        accept,
        targeting,
        move: shown.hidden > 0 && ((key) => scroll(direction(key))),
        page: (key) => scroll(direction(key) * shown.rows),
        back: () => screen.stepBack(),
      }),
  };
}
