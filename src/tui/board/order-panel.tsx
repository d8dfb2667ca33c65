import { Fragment, type ReactElement } from "react";
import type { RosterRow } from "../../app/roster";
import { joined, type Line, type Span, span } from "../../engine/text";
import { BADGE_GAP, CombatantRow, lengthBeforeBadges } from "../components/combatant-row";
import { Panel, Row, TextPanel } from "../components/panel";
import { clamp, moreNote, PANEL_INSET, type Size, scrollFor } from "../layout";
import { lineWidth, widthOf } from "../typesetting";

interface OrderPanelProps extends Size {
  readonly title: Line | string;
  readonly roster: readonly RosterRow[];
  readonly selected?: string;
  readonly marked?: readonly string[];
  noteOn?(id: string): Span | undefined;
  readonly foot?: Line;
  /** What to say when nobody is here. */
  readonly empty?: readonly Line[];
}

/** Each combatant, under the heading of their band. */
export function orderEntries(roster: readonly RosterRow[]): (RosterRow | string)[] {
  return roster.flatMap((row, index) => (row.band && row.band !== roster[index - 1]?.band ? [row.band, row] : [row]));
}

export function OrderPanel({
  roster,
  selected,
  marked = [],
  noteOn,
  foot = [],
  empty = [],
  ...panel
}: OrderPanelProps): ReactElement {
  if (roster.length === 0) return <TextPanel {...panel} rows={empty} foot={foot} />;
  const { width } = panel;
  const room = panel.height - 2;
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
  const roomForBadges = width - PANEL_INSET - lengthBeforeBadges(columns);
  // State that does not fit beside a row goes under it, as far as there are rows to spare.
  let spare = room - shown.length;
  const rows = shown.map((entry, index) => {
    if (typeof entry === "string") return <Row key={index} width={width} line={[span(entry, "faint")]} />;
    const { id, band: _, badges: own, ...facts } = entry;
    const note = noteOn?.(id);
    const badges = note ? [note, ...own] : own;
    const fits = (count: number): boolean => lineWidth(joined(badges.slice(0, count), BADGE_GAP)) <= roomForBadges;
    const beside = fits(badges.length) || spare-- <= 0 ? badges.length : badges.findIndex((__, at) => !fits(at + 1));
    return (
      <Fragment key={id}>
        <CombatantRow
          width={width}
          row={{ ...facts, badges: badges.slice(0, beside) }}
          columns={columns}
          selected={id === selected}
          marked={marked.includes(id)}
        />
        {beside < badges.length && (
          <Row width={width} line={[span("      "), ...joined(badges.slice(beside), BADGE_GAP)]} />
        )}
      </Fragment>
    );
  });
  const more = moreNote(first, entries.length - first - room);
  return (
    <Panel
      {...panel}
      foot={joined(
        [more, foot].filter((note) => note.length > 0),
        span("  "),
      )}
    >
      {rows}
    </Panel>
  );
}
