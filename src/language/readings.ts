import { parseDice } from "../engine/dice-notation";
import type { Fight } from "../engine/fight";
import { attempt, Problem } from "../engine/problem";
import { SIDES } from "../engine/sheet";
import type { Param } from "../engine/verb";
import { fold } from "../engine/words";
import { candidates, exactly } from "./names";
import type { BareWord } from "./request";
import { quote } from "./words";

// Words need no quotes where they can be read only one way. This is where that is decided.

const MOST_WORDS_IN_A_NAME = 8;

export function textOf(words: readonly BareWord[]): string {
  return words.map(({ text }) => text).join(" ");
}

/** Takes a parameter's words off the front. `later` are the parameters that are still to be filled by position. */
export function takeWords(fight: Fight, param: Param, words: BareWord[], later: readonly Param[]): BareWord[] {
  if (param.kind === "combatant" || param.kind === "combatants") {
    const names: BareWord[] = [];
    const wantsMore = (): boolean | undefined =>
      param.rest || ((param.kind === "combatants" || param.dealt) && /,$/.test(names.at(-1)?.text ?? ""));
    while (words.length > 0 && (names.length === 0 || wantsMore()))
      names.push({ text: textOf(words.splice(0, lengthOfName(fight, words, later))), exact: true });
    return names;
  }
  const all = param.rest || ["recruit", "file", "party"].includes(param.kind);
  const taken = words.splice(
    0,
    all
      ? words.length
      : (param.length?.(
          words.map(({ text }) => text),
          fight,
        ) ?? 1),
  );
  const stray = taken.findIndex(({ text, after }, index) => index > 0 && after && !/^[x×]d?\d[\dd+-]*$/i.test(text));
  if (stray > 0 && param.kind !== "pairs") throw strayed(taken.slice(stray));
  return taken;
}

/** For words that follow a pair, and belong to nothing. */
export function strayed(words: readonly BareWord[]): Problem {
  const { key, value } = words[0]?.after ?? {};
  const run = words.slice(0, (words.findIndex(({ after }, index) => index > 0 && after) + 1 || words.length + 1) - 1);
  const word = fold(textOf(run));
  const field = word === "hidden" ? "hidden=yes" : SIDES.some((side) => side === word) && `side=${word}`;
  return new Problem(
    `"${textOf(run)}" stands apart after ${key}=${value}. If it is part of that, use double quotes: ${key}="${value} ${textOf(run)}". If not, ${field ? `write ${field}` : "move it before the first key=value"}.`,
  );
}

/** `from=Bandit 2 sword` */
export function refuseSplitNames(fight: Fight, words: readonly BareWord[]): void {
  const split = words.find(
    ({ text, exact, after }) => after && !exact && isSpelledOut(fight, `${after.value} ${text}`),
  );
  if (split && /\D/.test(split.after?.value ?? "")) throw strayed([split]);
}

/** Word for word, or `rat 1 2` would be Rat 12. */
function isSpelledOut(fight: Fight, typed: string): boolean {
  const spelling = (text: string): string => text.split(/\s+/).map(fold).join(" ");
  const name = exactly(fight, typed)?.sheet.name;
  return name !== undefined && spelling(name) === spelling(typed);
}

/** A name with spaces needs no quotes when it is written out in full, unless its number could be the next thing wanted. */
function lengthOfName(fight: Fight, words: readonly BareWord[], later: readonly Param[]): number {
  const lastName = (length: number): string =>
    textOf(words.slice(0, length))
      .replace(/,$/, "")
      .replace(/.*,\s*/, "");
  const isName = (length: number): boolean =>
    !words.slice(0, length).some(({ exact }) => exact) &&
    (isSpelledOut(fight, lastName(length)) || isSpelledOut(fight, textOf(words.slice(0, length))));
  let length = Math.min(words.length - later.filter(({ optional }) => !optional).length, MOST_WORDS_IN_A_NAME);
  while (length > 1 && !isName(length)) length--;

  const [next] = later;
  const number = words[length - 1]?.text ?? "";
  if (length < 2 || !next || !/^\d+$/.test(number)) return Math.max(1, length);
  const [short, another] = candidates(fight, lastName(length - 1));
  if (!short || another || !fills(next, words.slice(length - 1))) return length;
  if (!next.counted && !fills(next, words.slice(length))) return length - 1;
  const long = exactly(fight, lastName(length))?.sheet.name ?? "";
  throw new Problem(
    `"${lastName(length)}" could be ${long}, or ${short.sheet.name} and the number ${number}. Write ${quote(long)} for the one, or "${short.sheet.name}" ${number} for the other.`,
  );
}

function fills({ kind, optional, counted }: Param, words: readonly BareWord[]): boolean {
  if (words.length === 0) return optional === true;
  if (kind === "number") return /^[+-]?\d+$/.test(textOf(words));
  return kind === "dice" ? attempt(() => parseDice(textOf(words))).ok : counted === true && words.length > 1;
}
