import { type FunctionComponent, memo } from "react";
import type { Encounter } from "../../app/encounter";
import { type Passage, passagesOf } from "../../app/narration";
import { type Line, span } from "../../engine/text";
import type { Moment } from "../../history/history";
import { Panel, Row } from "../components/panel";
import { PANEL_INSET, type Size } from "../layout";
import { lineWidth, wrap } from "../typesetting";

interface LogLine {
  readonly id: string;
  readonly line: Line;
}

const typeset = new WeakMap<Moment, { width: number; lines: LogLine[] }>();

export function passageLines({ line, round }: Passage, width: number): Line[] {
  return round
    ? [[span("── ", "faint"), ...line, span(` ${"─".repeat(Math.max(0, width - lineWidth(line) - 4))}`, "faint")]]
    : wrap(line, width);
}

function linesOf(encounter: Encounter, moment: Moment, width: number): LogLine[] {
  const known = typeset.get(moment);
  if (known?.width === width) return known.lines;
  const gutter = Math.max(3, `${moment.number}`.length) + 2;
  const lines = passagesOf(encounter, moment)
    .flatMap((passage) => passageLines(passage, width - gutter))
    .map((line, index) => ({
      id: `${moment.number}.${index}`,
      line: [span(`${index === 0 ? `${moment.number}.` : ""} `.padStart(gutter), "faint"), ...line],
    }));
  typeset.set(moment, { width, lines });
  return lines;
}

/** The last `count` lines up to a moment. Only those steps are put into words, however long the log. */
export function logLines(encounter: Encounter, last: Moment | undefined, width: number, count: number): LogLine[] {
  let lines: LogLine[] = [];
  for (let moment = last; moment && lines.length < count; moment = moment.parent)
    lines = [...linesOf(encounter, moment, width - PANEL_INSET), ...lines];
  return lines.slice(-count);
}

interface LogPanelProps extends Size {
  readonly encounter: Encounter;
  readonly last: Moment | undefined;
  readonly scroll?: number;
}

export const LogPanel: FunctionComponent<LogPanelProps> = memo(function LogPanel({
  encounter,
  last,
  scroll = 0,
  width,
  height,
}: LogPanelProps) {
  const room = Math.max(1, height - 2);
  return (
    <Panel width={width} height={height} title="Log" foot={scroll > 0 ? [span("↓ PgDn for the latest", "warn")] : []}>
      {!last && <Row width={width} line={[span("Each step will be told here, with its arithmetic.", "faint")]} />}
      {logLines(encounter, last, width, room + scroll)
        .slice(0, room)
        .map(({ id, line }) => (
          <Row key={id} width={width} line={line} />
        ))}
    </Panel>
  );
});
