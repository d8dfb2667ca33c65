// The bundle puts this between Ink and ansi-tokenize, which would otherwise take half the time of a frame.
import * as ansi from "@alcalzone/ansi-tokenize";
import { isNarrow } from "../engine/text";
import { COLOURS } from "./quick-width";

const COLOURS_OR_TEXT = new RegExp(`${COLOURS.source}|[^\\u001b]+`, "g");
const MOST_REMEMBERED = 300;
const remembered = new Map<string, ansi.StyledChar[]>();
const changes = new Map<string, string>();

/** Ink passes the result straight on to the next function, which can then look the line up. */
export const tokenize = (line: string): string => line;

/** Most lines of a frame were in the one before. */
export function styledCharsFromTokens(line: string): ansi.StyledChar[] {
  const chars = remembered.get(line) ?? styled(line);
  remembered.delete(line);
  remembered.set(line, chars);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value ?? "");
  return chars;
}

/** The library is shown an outline, with one letter for each run of narrow text, whose cells then share that letter's styles. */
function styled(line: string): ansi.StyledChar[] {
  const runs = line.split(COLOURS).filter(Boolean);
  const outline = runs.every(isNarrow) ? line.replace(COLOURS_OR_TEXT, (part) => (isNarrow(part) ? "x" : part)) : line;
  if (outline === line) return ansi.styledCharsFromTokens(ansi.tokenize(line));
  const chars: ansi.StyledChar[] = [];
  for (const [place, { styles }] of styledCharsFromTokens(outline).entries())
    for (const value of runs[place] ?? "") chars.push({ type: "char", value, fullWidth: false, styles });
  return chars;
}

/** The library works out each change of style once. */
export function styledCharsToString(chars: ansi.StyledChar[]): string {
  let [text, styles]: [string, ansi.AnsiCode[]] = ["", []];
  for (let at = 0; at < chars.length; at++) {
    const char = chars[at] as ansi.StyledChar;
    if (char.styles !== styles && char.styles.length + styles.length > 0) text += change(styles, char.styles);
    text += char.value;
    styles = char.styles;
  }
  return text + change(styles, []);
}

function change(from: ansi.AnsiCode[], to: ansi.AnsiCode[]): string {
  const key = `${from.map(({ code }) => code)} ${to.map(({ code }) => code)}`;
  if (!changes.has(key)) changes.set(key, ansi.ansiCodesToString(ansi.diffAnsiCodes(from, to)));
  return changes.get(key) ?? "";
}
