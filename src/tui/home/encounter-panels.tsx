import { Box } from "ink";
import type { ReactElement } from "react";
import type { Encounter } from "../../app/encounter";
import { progressOf } from "../../app/listing";
import { phaseOf, rosterOf } from "../../app/roster";
import type { Result } from "../../engine/problem";
import { type Line, span } from "../../engine/text";
import type { Listing } from "../../storage/catalog";
import { LogPanel } from "../board/log-panel";
import { OrderPanel, orderEntries } from "../board/order-panel";
import { ListPanel, TextPanel } from "../components/panel";
import { clamp, PANEL_INSET, type Size } from "../layout";
import { padded, wrap } from "../typesetting";

const key = (name: string, does: string): Line => [span(`  ${name}  `, "accent"), span(does)];

const WELCOME: readonly Line[] = [
  [],
  [span("  Fray runs the fight, shows its arithmetic, and saves every step.")],
  [],
  key("d", "play a ready demo fight"),
  key("n", "prepare an encounter of your own"),
  key("?", "see every key"),
];

const PROGRESS_COLUMN = 21;

export function whyEmpty(loaded: Result<unknown> | undefined, search: string, archived: boolean): readonly Line[] {
  if (loaded?.ok === false) return [[span(loaded.error, "bad")]];
  if (search) return [[span("Nothing matches. Esc clears the search.")]];
  return archived ? [[span("Nothing is archived. v goes back to the encounters.")]] : WELCOME;
}

export function EncounterList({
  listings,
  ...panel
}: Size & { title: string; listings: readonly Listing[]; focus: number }): ReactElement {
  const roomy = panel.width >= 50;
  const lineOf = (listing: Listing, index: number): Line => [
    span(index === panel.focus ? "▸ " : "  ", "accent"),
    ...padded(
      [span(listing.name, index === panel.focus ? "picked" : "plain")],
      panel.width - PANEL_INSET - 2 - (roomy ? PROGRESS_COLUMN : 0),
    ),
    span(roomy ? progressOf(listing).padStart(PROGRESS_COLUMN) : "", listing.problem ? "bad" : "faint"),
  ];
  return <ListPanel {...panel} rows={listings} lineOf={lineOf} />;
}

export function EncounterPreview({
  width,
  height,
  opened,
  changed,
}: Size & { opened: Result<Encounter | undefined>; changed: number }): ReactElement | null {
  if (!opened.ok)
    return (
      <TextPanel
        width={width}
        height={height}
        title="Cannot be opened"
        rows={wrap([span(opened.error, "bad")], width - PANEL_INSET)}
      />
    );
  if (!opened.value) return null;
  const { system, fight, history } = opened.value;
  const roster = rosterOf(system, fight);
  const top = clamp(orderEntries(roster).length + 2, 3, height - 5);
  return (
    <Box flexDirection="column">
      <OrderPanel
        width={width}
        height={top}
        title={`${system.title} · ${phaseOf(system, fight)}`}
        roster={roster}
        foot={[span(new Date(changed).toString().slice(0, 21), "faint")]}
        empty={[[span("Nobody is here yet.", "faint")]]}
      />
      <LogPanel width={width} height={height - top} encounter={opened.value} last={history.head} />
    </Box>
  );
}
