import { type FunctionComponent, memo } from "react";
import type { Encounter } from "../../app/encounter";
import { type LogEntry, passagesOf } from "../../app/log-entries";
import { isRoutine, type Passage } from "../../app/passages";
import { joined, type Line, span } from "../../engine/text";
import type { Moment } from "../../history/history";
import { Panel, Row } from "../components/panel";
import { PANEL_INSET, type Size } from "../layout";
import { lineWidth, wrap } from "../typesetting";

interface LogLine {
  readonly id: string;
  readonly line: Line;
  /** There is more to its step. */
  readonly abridged: boolean;
}

type Length = keyof LogEntry;

const typeset = new WeakMap<Moment, { width: number; length: Length; lines: LogLine[] }>();

export function passageLines({ line, round }: Passage, width: number): Line[] {
  return round
    ? [[span("── ", "faint"), ...line, span(` ${"─".repeat(Math.max(0, width - lineWidth(line) - 4))}`, "faint")]]
    : wrap(line, width);
}

function linesOf(encounter: Encounter, moment: Moment, width: number, length: Length): LogLine[] {
  if (moment.step.events.length > 0 && moment.step.events.every(isRoutine)) return [];
  const known = typeset.get(moment);
  if (known?.width === width && known.length === length) return known.lines;
  const gutter = Math.max(3, `${moment.number}`.length) + 2;
  const passages = passagesOf(encounter, moment, length);
  const abridged = passages !== passagesOf(encounter, moment, "full");
  const lines = passages
    .filter(({ routine }) => !routine)
    .flatMap((passage) => passageLines(passage, width - gutter))
    .map((line, index) => ({
      id: `${moment.number}.${index}`,
      line: [span(`${index === 0 ? `${moment.number}.` : ""} `.padStart(gutter), "faint"), ...line],
      abridged,
    }));
  typeset.set(moment, { width, length, lines });
  return lines;
}

/** The last `count` lines up to a moment. Only those steps are put into words, however long the log. */
export function logLines(
  encounter: Encounter,
  last: Moment | undefined,
  width: number,
  count: number,
  length: Length,
): LogLine[] {
  const lines: LogLine[] = [];
  for (let moment = last; moment && lines.length < count; moment = moment.parent)
    lines.unshift(...linesOf(encounter, moment, width - PANEL_INSET, length));
  return lines.slice(-count);
}

interface LogPanelProps extends Size {
  readonly encounter: Encounter;
  readonly last: Moment | undefined;
  readonly length: Length;
  readonly scroll?: number;
}

export const LogPanel: FunctionComponent<LogPanelProps> = memo(function LogPanel({
  encounter,
  last,
  length,
  scroll = 0,
  width,
  height,
}: LogPanelProps) {
  const room = Math.max(1, height - 2);
  const lines = logLines(encounter, last, width, room + scroll, length).slice(0, room);
  const notes = [
    ...(scroll > 0 ? [[span("↓ PgDn for the latest", "warn")]] : []),
    ...(length === "full" || lines.some(({ abridged }) => abridged)
      ? [[span("(", "accent"), span(length === "full" ? " in brief" : " each attack", "faint")]]
      : []),
  ];
  return (
    <Panel width={width} height={height} title="Log" foot={joined(notes, span("  "))}>
      {!last && <Row width={width} line={[span("Each step will be told here, with its arithmetic.", "faint")]} />}
      {lines.map(({ id, line }) => (
        <Row key={id} width={width} line={line} />
      ))}
    </Panel>
  );
});
