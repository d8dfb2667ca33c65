import type { Encounter } from "../../app/encounter";
import { progressOf } from "../../app/listing";
import { phaseOf, rosterOf } from "../../app/roster";
import type { Result } from "../../engine/problem";
import { type Line, span } from "../../engine/text";
import type { Listing } from "../../storage/catalog";
import { logPanel } from "../board/log-panel";
import { orderEntries, orderPanel } from "../board/order-panel";
import { PANEL_INSET } from "../components/panel";
import { clamp } from "../keymap";
import { moreNote, panel, type Size, type Strip, scrollFor } from "../layout";
import { padded, wrap } from "../typesetting";

const key = (name: string, does: string): Line => [span(`  ${name}  `, "accent"), span(does)];

export const WELCOME: readonly Line[] = [
  [],
  [span("  Fray runs the fight, shows its arithmetic, and saves every step.")],
  [],
  key("d", "play a ready demo fight"),
  key("n", "prepare an encounter of your own"),
  key("?", "see every key"),
];

const PROGRESS_COLUMN = 21;

export function listPanel(size: Size, title: string, listings: readonly Listing[], index: number): Strip[] {
  const room = size.height - 2;
  const first = scrollFor(listings.length, room, index);
  const roomy = size.width >= 50;
  const rows = listings.slice(first, first + room).map((listing, offset): Line => {
    const picked = first + offset === index;
    return [
      span(picked ? "▸ " : "  ", "accent"),
      ...padded(
        [span(listing.name, picked ? "picked" : "plain")],
        size.width - PANEL_INSET - 2 - (roomy ? PROGRESS_COLUMN : 0),
      ),
      span(roomy ? progressOf(listing).padStart(PROGRESS_COLUMN) : "", listing.problem ? "bad" : "faint"),
    ];
  });
  return panel(size, { title, rows, foot: moreNote(first, listings.length - first - room) });
}

export function previewPanels({ width, height }: Size, opened: Result<Encounter>, changed: number): Strip[] {
  if (!opened.ok)
    return panel(
      { width, height },
      { title: "Cannot be opened", rows: wrap([span(opened.error, "bad")], width - PANEL_INSET) },
    );
  const { system, fight, history } = opened.value;
  const roster = rosterOf(system, fight);
  const top = clamp(orderEntries(roster).length + 2, 3, height - 5);
  const foot = [span(new Date(changed).toString().slice(0, 21), "faint")];
  return [
    ...orderPanel(
      { width, height: top },
      {
        title: `${system.title} · ${phaseOf(system, fight)}`,
        roster,
        foot,
        empty: [[span("Nobody is here yet.", "faint")]],
      },
    ),
    ...logPanel({ width, height: height - top }, opened.value, history.head),
  ];
}
