import type { Encounter } from "../../app/encounter";
import { type Passage, passagesOf } from "../../app/narration";
import { type Line, span } from "../../engine/text";
import type { Moment } from "../../history/history";
import { PANEL_INSET } from "../components/panel";
import { panel, type Size, type Strip } from "../layout";
import { lineWidth, wrap } from "../typesetting";

const typeset = new WeakMap<Moment, { width: number; lines: Line[] }>();

export function passageLines({ line, round }: Passage, width: number): Line[] {
  return round
    ? [[span("── ", "faint"), ...line, span(` ${"─".repeat(Math.max(0, width - lineWidth(line) - 4))}`, "faint")]]
    : wrap(line, width);
}

function linesOf(encounter: Encounter, moment: Moment, width: number): Line[] {
  const known = typeset.get(moment);
  if (known?.width === width) return known.lines;
  const gutter = Math.max(3, `${moment.number}`.length) + 2;
  const lines = passagesOf(encounter, moment)
    .flatMap((passage) => passageLines(passage, width - gutter))
    .map((line, index) => [span(`${index === 0 ? `${moment.number}.` : ""} `.padStart(gutter), "faint"), ...line]);
  typeset.set(moment, { width, lines });
  return lines;
}

/** The last `count` lines up to a moment. Only those steps are put into words, however long the log. */
export function logLines(encounter: Encounter, last: Moment | undefined, width: number, count: number): Line[] {
  let lines: Line[] = [];
  for (let moment = last; moment && lines.length < count; moment = moment.parent)
    lines = [...linesOf(encounter, moment, width - PANEL_INSET), ...lines];
  return lines.slice(-count);
}

/** `scroll` is how many lines the view is above the end. */
export function logPanel(size: Size, encounter: Encounter, last: Moment | undefined, scroll = 0): Strip[] {
  const room = Math.max(1, size.height - 2);
  const rows = logLines(encounter, last, size.width, room + scroll).slice(0, room);
  const foot = scroll > 0 ? [span("↓ PgDn for the latest", "warn")] : [];
  return panel(size, {
    title: "Log",
    rows: last ? rows : [[span("Each step will be told here, with its arithmetic.", "faint")]],
    foot,
  });
}
