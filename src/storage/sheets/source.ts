import type { Path } from "../../engine/forms";
import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";
import { foldKeyword } from "../../engine/words";

/** An entry of a sheet file as it was written, before any game has looked at it. */
export interface RawEntry {
  readonly shelf: string;
  readonly value: unknown;
  /** The file and line of a field. */
  placeOf(path: Path): string;
}

export interface RawFile {
  readonly rules: string | undefined;
  readonly entries: readonly RawEntry[];
}

/** Hears of whatever in a file is not read as a field, so that nothing is passed over in silence. */
export type Mention = (notice: string) => void;

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** How many more lines its cells run over. */
  readonly runsOver?: number;
}

/** The rows with anything in them, of a text file or of one sheet of a workbook. */
export interface Rows {
  readonly place: string;
  readonly rows: readonly Row[];
}

export const MOST_TITLE_ROWS = 20;

/** Two rules in one file would leave some sheets read by the wrong one. */
export function oneRules(file: string, named: readonly (string | undefined)[]): string | undefined {
  const [first, ...others] = named.filter((rules) => rules !== undefined).filter(Boolean);
  const other = others.find((rules) => foldKeyword(rules) !== foldKeyword(first ?? ""));
  if (other) throw new Problem(`${file} names both ${first} and ${other}. A file holds sheets for one set of rules.`);
  return first;
}

export function tooMany(file: string): Problem {
  return new Problem(`${file} is too long: a sheet file holds at most ${LIMITS.fileEntries} entries.`);
}
