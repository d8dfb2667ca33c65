import { distance } from "fastest-levenshtein";

/** No case, spaces or accents. Saves stack items by this, so it never changes. */
export function foldLetters(name: string): string {
  if (/^\w*$/.test(name)) return name.toLowerCase();
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s]/g, "")
    .toLowerCase();
}

/** The form in which names are compared. Marks that a word processor curls or lengthens count as a keyboard's own. */
export function fold(name: string): string {
  if (/^[ -_a-~]*$/.test(name)) return name.replaceAll(" ", "").toLowerCase();
  return foldLetters(
    name
      .replace(/[‘’ʼ´`′]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/[‐-―−]/g, "-")
      .replace(/\p{Cf}/gu, ""),
  );
}

/** As `fold`, for the program's own words, where `Max HP` and `max_hp` are one. */
export function foldKeyword(word: string): string {
  return fold(word).replace(/(?<=\p{L})[-_.:]|["()*?]/gu, "");
}

/** Users' text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function nearest(
  word: string,
  known: readonly string[],
  slips = Math.ceil(word.length / 3),
): string | undefined {
  const gaps = known.map((candidate) => distance(foldKeyword(word), foldKeyword(candidate)));
  const least = gaps.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return least <= slips ? known[gaps.indexOf(least)] : undefined;
}

/** The sentence that follows "no such thing": the nearest word, else what there is. */
export function suggest(word: string, known: readonly string[]): string {
  const near = nearest(word, known);
  if (near) return ` Did you mean ${near}?`;
  return known.length > 0 ? ` Choose from ${listed(known)}.` : "";
}

export function listed(words: readonly string[], conjunction = "or", most = 12): string {
  const shown = words.length > most ? [...words.slice(0, most), `${words.length - most} more`] : words;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

/** Not `toLocaleString`, whose first use takes a tenth of the start-up. */
export function withCommas(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** For dates and marks, which need no locale. */
export function inOrder(one = "", other = ""): number {
  return one < other ? -1 : Number(one > other);
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share < 1 && share > 0.999) return ">99.9%";
  return `${Number((share * 100).toFixed(1))}%`;
}
