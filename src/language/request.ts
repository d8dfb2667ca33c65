import { LIMITS } from "../engine/limits";
import { theOne } from "../engine/matching";
import { Problem } from "../engine/problem";
import type { Fields, Param, Syntax } from "../engine/verb";
import { printable } from "../engine/words";
import { splitWords, type Word } from "./words";

/** A word that is neither a pair nor a flag. */
export interface BareWord {
  readonly text: string;
  /** Quoted, or picked on screen: it is whole, and means just what it says. */
  readonly exact: boolean;
  /** The pair just before it, from which it may have strayed. */
  readonly after?: { readonly key: string; readonly value: string };
}

export function exactWords(...texts: readonly (string | number)[]): BareWord[] {
  return texts.map((text) => ({ text: String(text), exact: true }));
}

/** A command as it was typed, before any name is looked up. */
export interface Request {
  readonly verb: Syntax;
  readonly words: readonly BareWord[];
  /** The `key=value` pairs, with flags as `key=yes`. */
  readonly pairs: Fields;
  /** Arguments that the screen has already settled, such as the ids of the rows picked. */
  readonly settled?: Readonly<Record<string, unknown>>;
  /** Several are a group, who act as one. */
  readonly actor?: string | readonly string[];
  /** The character whose player began it, from their phone. */
  readonly player?: string;
  /** Typed out in full, or confirmed: not a slip of one key. */
  readonly deliberate?: boolean;
}

/** The verb alone, as a key begins it. */
export function requestFor(verb: Syntax, more: Partial<Request> = {}): Request {
  return { verb, words: [], pairs: {}, ...more };
}

export function verbNamed(verbs: readonly Syntax[], typed: string): Syntax {
  return theOne(typed, verbs, "There is no command");
}

export function isPositional(param: Param): boolean {
  return !param.named && param.kind !== "fields";
}

export function takesText({ params }: Syntax): boolean {
  return Object.values(params).some(({ kind }) => kind === "text");
}

/** Whether some of its words make up a name of the GM's own. */
export function takesName({ params }: Syntax): boolean {
  return Object.values(params).some(
    ({ kind, rest }) => kind === "recruit" || kind === "newcomer" || (kind === "word" && rest),
  );
}

/** As a terminal writes the path of a file that is dropped on it. */
const DROPPED_PATH = /^(?:'(?:[^']|'\\'')+'|(?:\\.|[^\s"])*\\ (?:\\.|\S)*)(?=\s|$)/;

/** Undefined for a blank line or a comment. */
export function parseLine(verbs: readonly Syntax[], typed: string): Request | undefined {
  if (typed.length > LIMITS.lineLength) throw new Problem(`A command has at most ${LIMITS.lineLength} characters.`);
  const [, first = "", rest = ""] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(printable(typed).normalize("NFC")) ?? [];
  if (!first || first.startsWith("#")) return;
  const verb = verbNamed(verbs, first);
  if (takesText(verb)) return withText(verb, rest);
  const path = Object.values(verb.params).some(({ kind }) => kind === "file")
    ? DROPPED_PATH.exec(rest)?.[0]
    : undefined;
  const words = splitWords(`${first} ${rest.slice(path?.length)}`).slice(1);
  return withWords({ verb, words: path ? exactWords(path) : [], pairs: {} }, words);
}

export function withWords(request: Request, added: readonly Word[]): Request {
  const { verb } = request;
  const words = [...request.words];
  const pairs = new Map(Object.entries(request.pairs));
  refuseSingleQuotes(added);
  for (const [index, { key, text, quoted, open }] of added.entries()) {
    if (open) throw new Problem("A quote is opened and never closed.");
    const before = added[index - 1];
    const name = key ?? flagAt(verb, added, index);
    if (name && [...pairs.keys()].some((other) => other.toLowerCase() === name.toLowerCase()))
      throw new Problem(`${name}= is given twice.`);
    if (name) pairs.set(name, key ? text : "yes");
    else
      words.push({
        text,
        exact: quoted,
        after: before?.key && !before.quoted ? { key: before.key, value: before.text } : undefined,
      });
  }
  return { ...request, words, pairs: Object.fromEntries(pairs) };
}

function flagAt(verb: Syntax, words: readonly Word[], index: number): string | undefined {
  const [word, next] = [words[index], words[index + 1]];
  if (!word || word.quoted) return;
  const lower = word.text.toLowerCase();
  if (lower !== "force") return verb.params[lower]?.kind === "flag" ? lower : undefined;
  if (!takesName(verb)) return lower;
  if (word.text !== lower) return;
  if (next && !next.key)
    throw new Problem(
      `force could be the flag, or part of "force ${next.text}". Put the flag last, or the name in double quotes.`,
    );
  return lower;
}

/** An apostrophe is plain text, but a pair of them around words was meant to group them. */
function refuseSingleQuotes(words: readonly Word[]): void {
  const first = words.findIndex(({ text, quoted }) => !quoted && /^['‘]./.test(text));
  const last = first < 0 ? -1 : words.findIndex(({ text }, index) => index >= first && /.['’]$/.test(text));
  if (last < 0) return;
  const { key } = words[first] ?? {};
  const text = words
    .slice(first, last + 1)
    .map((word) => word.text)
    .join(" ");
  throw new Problem(
    `Single quotes do not group words. Use double quotes: ${key ? `${key}=` : ""}"${text.slice(1, -1)}"`,
  );
}

/** The rest of the line is text; only an action's `by=` and `force=yes`, at either end, are not. */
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
  return { verb, words: exactWords(...[head, tail].filter(Boolean)), pairs };
}
