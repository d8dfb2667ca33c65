import type { Path } from "../../engine/forms";

import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";

/** An entry of a sheet file as it was written, before any game has looked at it. */
export interface RawEntry {
  readonly shelf: string;
  readonly value: unknown;
  lineOf(path: Path): number;
}

export interface RawFile {
  readonly rules: string | undefined;
  readonly entries: readonly RawEntry[];
}

export function tooMany(file: string): Problem {
  return new Problem(`${file} is too long: a sheet file holds at most ${LIMITS.fileEntries} entries.`);
}
