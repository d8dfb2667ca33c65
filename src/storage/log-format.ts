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

const CHECKSUM = /,"sum":(\d+)\}\s*$/;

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
  const found = CHECKSUM.exec(text.slice(-24));
  const open = text.slice(0, text.length - (found?.[0].length ?? 0));
  if (!found || crc32(open) !== Number(found[1])) return;
  return parseJson(`${open}}`) as LogLine | undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
