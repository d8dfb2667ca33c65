// The bundle puts this between Ink and ansi-tokenize, which would otherwise take half the time of a frame.
import * as ansi from "@alcalzone/ansi-tokenize";

const MOST_REMEMBERED = 300;
const remembered = new Map<string, ansi.StyledChar[]>();

/** Ink passes the result straight on to the next function, which can then look the line up. */
export const tokenize = (line: string): string => line;

/** Most lines of a frame were in the one before. */
export function styledCharsFromTokens(line: string): ansi.StyledChar[] {
  const chars = remembered.get(line) ?? ansi.styledCharsFromTokens(ansi.tokenize(line));
  remembered.delete(line);
  remembered.set(line, chars);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value ?? "");
  return chars;
}

/** Styles are compared run by run, not cell by cell. */
export function styledCharsToString(chars: ansi.StyledChar[]): string {
  const runs: ansi.StyledChar[] = [];
  for (const char of chars) {
    const run = runs.at(-1);
    if (run && areAlike(run.styles, char.styles)) run.value += char.value;
    else runs.push({ ...char });
  }
  return ansi.styledCharsToString(runs);
}

function areAlike(one: readonly ansi.AnsiCode[], other: readonly ansi.AnsiCode[]): boolean {
  let alike = one.length === other.length;
  for (let at = 0; alike && at < one.length; at++) alike = one[at]?.code === other[at]?.code;
  return alike;
}
