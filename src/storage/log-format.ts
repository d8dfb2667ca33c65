import { crc32 } from "node:zlib";
import type { HouseRules, Phase } from "../engine/fight";
import type { Entry } from "../history/history";

export const FORMAT = 1;

export interface Header {
  readonly fray: number;
  readonly name: string;
  readonly rules: string;
  readonly seed: number;
  readonly houseRules: HouseRules;
  readonly demo?: boolean;
}

/** Closes each write: lines count only once it is on disk. It also lets a list be made without reading whole logs. */
export interface Seal {
  readonly step: number;
  readonly phase: Phase;
  readonly round: number;
  /** When a fight was last in play here. */
  readonly fought?: string;
}

export type LogLine = (Header | Entry) & { readonly saved?: Seal };

export function encodeLine(line: LogLine): string {
  const open = JSON.stringify(line).slice(0, -1);
  return `${open},"sum":${crc32(open)}}\n`;
}

export function encodeBatch(lines: readonly (Header | Entry)[], saved: Seal): string {
  return lines
    .map((line, index) => encodeLine({ ...line, saved: index === lines.length - 1 ? saved : undefined }))
    .join("");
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
