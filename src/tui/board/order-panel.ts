import type { RosterRow } from "../../app/roster";
import { joined, type Line, span } from "../../engine/text";
import { BADGE_GAP, CombatantRow, lengthBeforeBadges } from "../components/combatant-row";
import { PANEL_INSET } from "../components/panel";
import { clamp } from "../keymap";
import { moreNote, panel, type Size, type Strip, scrollFor, type Tile, tile } from "../layout";
import { lineWidth, widthOf } from "../typesetting";

export interface Order {
  readonly title: Line | string;
  readonly roster: readonly RosterRow[];
  readonly selected?: string;
  readonly marked?: readonly string[];
  readonly foot?: Line;
  /** What to say when nobody is here. */
  readonly empty?: readonly Line[];
}

/** Each combatant, under the heading of their band. */
export function orderEntries(roster: readonly RosterRow[]): (RosterRow | string)[] {
  return roster.flatMap((row, index) => (row.band && row.band !== roster[index - 1]?.band ? [row.band, row] : [row]));
}

export function orderPanel(
  size: Size,
  { title, roster, selected, marked = [], foot = [], empty = [] }: Order,
): Strip[] {
  const { width } = size;
  const room = size.height - 2;
  const entries = orderEntries(roster);
  const indexOf = (wanted: (row: RosterRow) => boolean): number =>
    entries.findIndex((entry) => typeof entry !== "string" && wanted(entry));
  const first = scrollFor(
    entries.length,
    room,
    indexOf(({ id }) => id === selected),
  );
  const shown = entries.slice(first, first + room);

  // Wherever the selection has scrolled to, the one acting stays in view, at the nearer edge.
  const acting = indexOf((row) => row.acting);
  if (acting >= 0 && room > 2) shown[clamp(acting - first, 0, room - 1)] = entries[acting] as RosterRow;

  const columns = {
    name: clamp(Math.max(...roster.map(({ name }) => widthOf(name))), 6, Math.floor(width / 4)),
    bar: width >= 74 ? 12 : 8,
    digits: `${Math.max(...roster.map(({ maxHealth }) => maxHealth))}`.length,
  };
  const indent = lengthBeforeBadges(columns);
  // State that does not fit beside a row goes under it, as far as there are rows to spare.
  let spare = room - shown.length;
  const rows = shown.flatMap((entry): (Line | Tile)[] => {
    if (typeof entry === "string") return [[span(entry, "faint")]];
    const { id, band: _, badges: all, ...facts } = entry;
    const fits = (count: number): boolean =>
      lineWidth(joined(all.slice(0, count), BADGE_GAP)) <= width - PANEL_INSET - indent;
    const beside = fits(all.length) || spare-- <= 0 ? all.length : all.findIndex((_, index) => !fits(index + 1));
    const row = { ...facts, badges: all.slice(0, beside) };
    const under = beside < all.length ? [[span("      "), ...joined(all.slice(beside), BADGE_GAP)]] : [];
    return [
      tile(CombatantRow, { width, row, columns, selected: id === selected, marked: marked.includes(id) }),
      ...under,
    ];
  });
  const more = moreNote(first, entries.length - first - room);
  return panel(size, {
    title,
    rows: roster.length > 0 ? rows : empty,
    foot: [...more, ...(more.length > 0 && foot.length > 0 ? [span("  ")] : []), ...foot],
  });
}
