import { theOne } from "../engine/matching";
import { Problem } from "../engine/problem";
import type { Fields, Param, Syntax } from "../engine/verb";
import { printable } from "../engine/words";
import { splitWords, type Word } from "./words";

/** A command as it was typed, before any name is looked up. */
export interface Request {
  readonly verb: Syntax;
  readonly words: readonly string[];
  /** The `key=value` pairs, with flags as `key=yes`. */
  readonly pairs: Fields;
  /** Arguments that the screen has already settled, such as the ids of the rows picked. */
  readonly settled?: Readonly<Record<string, unknown>>;
  readonly actor?: string;
}

export function verbNamed(verbs: readonly Syntax[], typed: string): Syntax {
  return theOne(typed, verbs, "There is no command");
}

export function isPositional(param: Param): boolean {
  return !param.named && param.kind !== "fields";
}

/** Undefined for a blank line or a comment. */
export function parseLine(verbs: readonly Syntax[], typed: string): Request | undefined {
  const line = printable(typed).normalize("NFC");
  const [first, ...words] = splitWords(line);
  if (!first) return;
  const verb = verbNamed(verbs, line.slice(first.start, first.end));
  const hasText = Object.values(verb.params).some(({ kind }) => kind === "text");
  return hasText ? withText(verb, line.slice(first.end).trim()) : withWords({ verb, words: [], pairs: {} }, words);
}

export function withWords(request: Request, added: readonly Word[]): Request {
  const { verb } = request;
  const words = [...request.words];
  const pairs = new Map(Object.entries(request.pairs));
  for (const { key, text, quoted, open } of added) {
    if (open) throw new Problem("A quote is opened and never closed.");
    const lower = text.toLowerCase();
    const isFlag = !key && !quoted && (lower === "force" || verb.params[lower]?.kind === "flag");
    if (key && pairs.has(key)) throw new Problem(`${key}= is given twice.`);
    if (key) pairs.set(key, text);
    else if (isFlag) pairs.set(lower, "yes");
    else words.push(text);
  }
  return { ...request, words, pairs: Object.fromEntries(pairs) };
}

/** The rest of the line is text; only a deed's `by=` and `force=yes`, at either end, are not. */
function withText(verb: Syntax, rest: string): Request {
  const pairs: Record<string, string> = {};
  const takePair = (_: string, key: string, value: string): string => {
    pairs[key] = value.replaceAll('"', "");
    return "";
  };
  let text = rest;
  for (let pass = 0; verb.acts && pass < 2; pass++) {
    text = text.replace(/^(by|force)=("[^"]*"|\S+)\s*/, takePair).replace(/\s(by|force)=("[^"]*"|\S+)$/, takePair);
  }
  const leading = Object.values(verb.params).findIndex(({ kind }) => kind === "text");
  const [head = "", tail = ""] = leading > 0 ? text.split(/\s+(.*)/s) : ["", text];
  return { verb, words: [head, tail].filter(Boolean), pairs };
}
