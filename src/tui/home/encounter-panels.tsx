import { Box } from "ink";
import type { ReactElement } from "react";
import type { Encounter } from "../../app/encounter";
import { progressOf } from "../../app/listing";
import { stageOf } from "../../app/overview";
import { phaseOf, type RosterRow, rosterOf } from "../../app/roster";
import type { Result } from "../../engine/problem";
import { type Line, span } from "../../engine/text";
import type { Listing } from "../../storage/catalog";
import { LogPanel } from "../board/log-panel";
import { OrderLines } from "../board/order-lines";
import { OrderPanel } from "../board/order-panel";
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
  key("p", "make the party's characters"),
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
  staged,
  ...panel
}: Size & { title: string; listings: readonly Listing[]; staged: boolean; focus: number }): ReactElement {
  const roomy = panel.width >= 50;
  const current = listings[panel.focus];
  const rows = listings.flatMap((one, index) =>
    staged && (index === 0 || stageOf(one) !== stageOf(listings[index - 1] as Listing)) ? [stageOf(one), one] : [one],
  );
  const lineOf = (row: Listing | string): Line =>
    typeof row === "string"
      ? [span(row, "faint")]
      : [
          span(row === current ? "▸ " : "  ", "accent"),
          ...padded(
            [span(row.name, row === current ? "picked" : "plain")],
            panel.width - PANEL_INSET - 2 - (roomy ? PROGRESS_COLUMN : 0),
          ),
          span(roomy ? progressOf(row).padStart(PROGRESS_COLUMN) : "", row.problem ? "bad" : "faint"),
        ];
  return <ListPanel {...panel} rows={rows} focus={current && rows.indexOf(current)} lineOf={lineOf} />;
}

/** Over whatever else the home screen shows, once there is a party. */
export function WithParty({
  party,
  children,
  width,
  height,
}: Size & { party: Result<RosterRow[]> | undefined; children(room: Size): ReactElement }): ReactElement {
  const rows = party?.ok ? party.value.length : party ? 3 : 0;
  if (!party || rows === 0) return children({ width, height });
  const top = Math.min(rows + 2, Math.floor(height * 0.4));
  const foot = [span("p", "accent"), span(" to rest, treat, level up or add someone", "faint")];
  return (
    <Box flexDirection="column">
      {party.ok ? (
        <OrderPanel width={width} height={top} title="The party" order={new OrderLines(party.value)} foot={foot} />
      ) : (
        <TextPanel
          width={width}
          height={top}
          title="The party"
          rows={wrap([span(party.error, "bad")], width - PANEL_INSET)}
        />
      )}
      {children({ width, height: height - top })}
    </Box>
  );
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
  const order = new OrderLines(rosterOf(system, fight));
  const wanted = Math.max(3, order.all(width).length + 2);
  const top = height < 12 && wanted > height - 4 ? height : clamp(wanted, 3, height - 4);
  return (
    <Box flexDirection="column">
      <OrderPanel
        width={width}
        height={top}
        title={`${system.title} · ${phaseOf(system, fight)}`}
        order={order}
        foot={[span(new Date(changed).toString().slice(0, 21), "faint")]}
        empty={[[span("Nobody is here yet.", "faint")]]}
      />
      {top < height && (
        <LogPanel width={width} height={height - top} encounter={opened.value} last={history.head} length="brief" />
      )}
    </Box>
  );
}
