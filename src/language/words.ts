import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";

export interface Word {
  /** What stood before an unquoted `=`. */
  readonly key?: string;
  readonly text: string;
  readonly quoted: boolean;
  readonly start: number;
  readonly end: number;
  /** A quote was opened and never closed. */
  readonly open: boolean;
}

/** Curly quotes count too, as word processors put them in. Inside quotes, two stand for one. */
const WORD = /(?:["“](?:[^"”]|"")*["”]?|[^\s"“])+/g;
const QUOTED = /["“]((?:[^"”]|"")*)(["”]?)/g;

export function splitWords(line: string): Word[] {
  if (line.length > LIMITS.lineLength) throw new Problem(`A command has at most ${LIMITS.lineLength} characters.`);
  const words: Word[] = [];
  for (const { 0: raw, index: start } of line.matchAll(WORD)) {
    if (/^#\d/.test(raw) && words.length > 0)
      throw new Problem(
        `${raw} could be text or the start of a comment. Put text in double quotes, or a space after a comment's #.`,
      );
    if (raw.startsWith("#")) break;
    const [, key, value = raw] = /^((?:["“][^"”]*["”]|[^="“])+)=(.*)$/s.exec(raw) ?? [];
    const open = [...raw.matchAll(QUOTED)].some(([, , closer]) => !closer);
    words.push({
      key: key && unquote(key),
      text: unquote(value),
      quoted: /["“]/.test(raw),
      start,
      end: start + raw.length,
      open,
    });
  }
  return words;
}

function unquote(raw: string): string {
  return raw.replace(QUOTED, (_, inside: string) => inside.replaceAll('""', '"'));
}

export function quote(text: string): string {
  return /^[^\s"“#=][^\s"“=]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}
