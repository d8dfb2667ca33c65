/** What a piece of text means. Front ends choose how that looks. */
export type Tone = "plain" | "strong" | "faint" | "good" | "warn" | "bad" | "accent" | "party" | "enemy" | "picked";

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

export type Line = readonly Span[];

export interface SheetRow {
  readonly label: string;
  readonly value: Line;
}

/** A sheet that is not yet anybody's. */
export interface Card {
  readonly title: string;
  readonly rows: readonly SheetRow[];
}

export function span(text: string, tone: Tone = "plain"): Span {
  return { text, tone };
}

export function plain(line: Line): string {
  return line.map((part) => part.text).join("");
}

export function joined(parts: readonly (Span | Line)[], separator: Span): Line {
  return parts.flatMap((part, index) => (index > 0 ? [separator, part] : [part])).flat();
}

const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u024f–…→←↑↓●○■▸✓✗\u2500-\u259f]*$/;

/** ASCII, Latin letters and the marks that Fray draws with: each one column wide, so they can be counted, not measured. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}
