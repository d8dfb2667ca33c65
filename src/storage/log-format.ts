import { crc32 } from "node:zlib";
import type { HouseRules, Phase } from "../engine/fight";
import type { Entry } from "../history/history";

export const FORMAT = 2;

export interface Header {
  /** The newest format of any line in the log. */
  readonly fray: number;
  readonly name: string;
  readonly rules: string;
  readonly seed: number;
  readonly houseRules: HouseRules;
  readonly demo?: boolean;
  /** The id of the one that it belongs to. A log from before there were campaigns is in the one whose id is its rules. */
  readonly campaign?: string;
  /** It is that campaign's own log. */
  readonly camp?: boolean;
  /** In a camp: the log whose party was the party before there were campaigns. */
  readonly founder?: string;
  /** It is a second telling of a fight, and moves nobody. */
  readonly fork?: boolean;
  /** In a copy: the last sitting that came with it. */
  readonly inherited?: number;
  /** In one that was recovered: the sitting that the damage cut short. */
  readonly cut?: number;
}

/** Closes each write: lines count only once it is on disk. It also lets a list be made without reading whole logs. */
export interface Seal {
  readonly step: number;
  readonly phase: Phase;
  readonly round: number;
  /** When a fight was last in play here. */
  readonly fought?: string;
  /** Repeated from the header, so that a log can do without it. */
  readonly rules?: string;
  readonly campaign?: string;
  /** The last of its campaign's that it has had. */
  readonly sitting?: number;
}

/** A line that names no `format` is in the first. */
export type LogLine = (Header | Entry) & { readonly format?: number; readonly saved?: Seal };

export function encodeLine(line: LogLine): string {
  const open = JSON.stringify(line).slice(0, -1);
  return `${open},"sum":${crc32(open)}}\n`;
}

export function encodeBatch(lines: readonly (Header | Entry)[], saved: Seal): string {
  return lines
    .map((line, index) =>
      encodeLine({
        ...line,
        format: "fray" in line ? undefined : FORMAT,
        saved: index === lines.length - 1 ? saved : undefined,
      }),
    )
    .join("");
}

/** A log under another header, with every other line byte for byte. */
export function withHeader(log: Buffer, header: LogLine): Buffer {
  return Buffer.concat([Buffer.from(encodeLine(header)), log.subarray(log.indexOf("\n") + 1 || log.length)]);
}

/** Undefined for a line that is not exactly as it was written. */
export function decodeLine(text: string): LogLine | undefined {
  const line = parseJson(text) as (LogLine & { sum?: number }) | null | undefined;
  if (typeof line?.sum !== "number" || line.sum !== crc32(text.slice(0, text.lastIndexOf(',"sum":')))) return;
  line.sum = undefined;
  return line;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
