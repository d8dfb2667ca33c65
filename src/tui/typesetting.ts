import stringWidth from "string-width";
import { isNarrow, type Line, type Span, span } from "../engine/text";
import { printable } from "../engine/words";

const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  return isNarrow(text) ? [...text] : Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export const widthOf: (text: string) => number = stringWidth;

export function lineWidth(line: Line): number {
  return line.reduce((width, { text }) => width + widthOf(text), 0);
}

/** As much of the start of a text as fits. */
export function head(text: string, width: number): string {
  if (isNarrow(text)) return text.slice(0, Math.max(0, width));
  let used = 0;
  return graphemes(text)
    .filter((grapheme) => {
      used += widthOf(grapheme);
      return used <= width;
    })
    .join("");
}

export function tail(text: string, width: number): string {
  const kept = graphemes(head(graphemes(text).reverse().join(""), width)).length;
  return kept > 0 ? graphemes(text).slice(-kept).join("") : "";
}

/** Everything that is drawn passes through here, so no control character ever reaches the terminal. */
export function fit(line: Line, width: number): Line {
  const clean = line.flatMap(({ text, tone }) => (text ? [span(isNarrow(text) ? text : printable(text), tone)] : []));
  if (lineWidth(clean) <= width) return clean;
  let room = width - 1;
  const kept = clean.map(({ text, tone }) => {
    const part = span(head(text, room), tone);
    room -= widthOf(text);
    return part;
  });
  return width > 0 ? [...kept, span("…", "faint")] : [];
}

/** Neighbours of one tone as one span, which is less for Ink to lay out. */
export function inRuns(line: Line): Line {
  const runs: Span[] = [];
  for (const { text, tone } of line) {
    const joins = runs.length > 0 && (runs.at(-1)?.tone === tone || !text.trim()) && runs.at(-1)?.tone !== "picked";
    const last = joins && tone !== "picked" ? runs.pop() : undefined;
    runs.push(span((last?.text ?? "") + text, last?.tone ?? tone));
  }
  return runs;
}

/** Without its arithmetic, if it is too long with it. */
export function gist(line: Line, width: number): Line {
  if (lineWidth(line) <= width || line.every(({ text, tone }) => tone === "faint" || !text.trim())) return line;
  let depth = 0;
  const kept = line.filter(({ text, tone }) => {
    const within = depth > 0 || (tone === "faint" && text.startsWith("("));
    if (within) depth += text.split("(").length - text.split(")").length;
    return !within;
  });
  return kept.filter(({ text }, index) => text !== " " || kept[index - 1]?.text !== " ");
}

export function padded(line: Line, width: number): Line {
  const fitted = fit(line, width);
  return [...fitted, span(" ".repeat(Math.max(0, width - lineWidth(fitted))))];
}

export function wrap(line: Line, width: number): Line[] {
  const rows: Span[][] = [[]];
  let used = 0;
  const put = (text: string, tone: Span["tone"]): void => {
    const row = rows.at(-1) as Span[];
    const last = row.at(-1);
    if (last?.tone === tone) row[row.length - 1] = span(last.text + text, tone);
    else row.push(span(text, tone));
    used += widthOf(text);
  };
  for (const { text, tone } of inRuns(line)) {
    for (const word of printable(text).match(/\s+|\S+/g) ?? []) {
      for (const piece of widthOf(word) > width ? graphemes(word) : [word]) {
        if (used + widthOf(piece) <= width) put(piece, tone);
        else if (piece.trim()) {
          rows.push([]);
          used = 0;
          put(piece, tone);
        } else used = width;
      }
    }
  }
  return rows;
}
