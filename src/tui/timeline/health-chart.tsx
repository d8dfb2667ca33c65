import type { ReactElement } from "react";
import { type Combatant, type Fight, find, isEnemy } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import type { History, Moment } from "../../history/history";
import { healthMark } from "../components/combatant-row";
import { TextPanel } from "../components/panel";
import { PANEL_INSET, type Size } from "../layout";
import { inRuns, padded, widthOf } from "../typesetting";

/** One state for each column, so that drawing costs the same however long the fight. */
const sampled = new WeakMap<Moment, Fight[]>();

function samples(history: History, line: readonly Moment[], columns: number): Fight[] {
  const last = line.at(-1);
  const known = last && sampled.get(last);
  if (!last || known?.length === columns) return known ?? [];
  const fights = Array.from({ length: columns }, (_, column) =>
    history.stateAt(line[Math.ceil(((column + 1) * line.length) / columns) - 1]),
  );
  sampled.set(last, fights);
  return fights;
}

function curve(fights: readonly Fight[], id: string): Line {
  const marks = fights
    .map((fight) => find(fight, id))
    .map((who) => (who ? healthMark(who.health, who.maxHealth) : span(" ")));
  return inRuns(marks);
}

interface HealthChartProps extends Size {
  readonly history: History;
  readonly line: readonly Moment[];
  readonly step: number;
  readonly shown: readonly Combatant[];
}

export function HealthChart({ history, line, step, shown, ...size }: HealthChartProps): ReactElement {
  const names = Math.min(12, Math.max(4, ...shown.map(({ sheet }) => widthOf(sheet.name)))) + 1;
  const columns = size.width - PANEL_INSET - names;
  const fights = samples(history, line, columns);
  const here = Math.max(0, Math.floor((step * columns) / Math.max(1, line.length)) - 1);
  const rows = shown
    .toSorted((a, b) => Number(isEnemy(a)) - Number(isEnemy(b)))
    .slice(0, size.height - 3)
    .map(({ id, sheet }) => [...padded([span(sheet.name)], names - 1), span(" "), ...curve(fights, id)]);
  const cursor = [
    span(" ".repeat(names)),
    span("─".repeat(here), "faint"),
    span("●", "accent"),
    span("─".repeat(columns - here - 1), "faint"),
  ];
  return <TextPanel {...size} title="Health over the fight" rows={[cursor, ...rows]} />;
}
