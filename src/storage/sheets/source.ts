import type { Path } from "../../engine/forms";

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
