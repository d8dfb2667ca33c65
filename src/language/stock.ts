import { attempt } from "../engine/problem";
import type { Stocked } from "../engine/sheet";
import type { Command, Syntax } from "../engine/verb";
import { foldKeyword } from "../engine/words";
import type { Context } from "./context";
import { sheetCalled, withoutCount } from "./recruits";
import { splitWords } from "./words";

/** Wherever it stands: in a cue, in a `do`, or in a field that holds one. Taking too much does no harm. */
const NEEDS_LIBRARY = /\b(add?|cond\w*) +(?=([^;]+))/gi;

/** What a command, and those that it keeps for later, will need of the library. They take it as it is now. */
export function stockFor(
  context: Context,
  verb: Syntax,
  args: Command["args"],
  former: readonly Stocked[] = [],
): Stocked[] {
  const stock = [...former];
  const take = (shelf: string, entry: Stocked["entry"]): void => {
    if (stock.some((one) => one.shelf === shelf && one.entry.name === entry.name)) return;
    stock.push({ shelf, entry });
    search(entry);
  };
  const takeNamedIn = (shelf: string, text: string): void => {
    for (const entry of context.sources.library(shelf))
      if (foldKeyword(text).includes(foldKeyword(entry.name))) take(shelf, entry);
  };
  const takeSheet = (text: string): void => {
    const words = splitWords(text);
    const name = withoutCount(words.filter(({ key }) => !key).map((word) => ({ text: word.text, exact: true }))).words;
    const sheet = attempt(() =>
      sheetCalled(
        context,
        name,
        words.some(({ key }) => key && key !== "at"),
      ),
    );
    if (sheet.ok) take("characters", sheet.value);
  };
  const search = (value: unknown, field = ""): void => {
    if (typeof value === "object" && value !== null)
      for (const [key, inner] of Object.entries(value)) search(inner, Array.isArray(value) ? field : key);
    if (typeof value !== "string" || !(/\b(do|cues?)\b/i.test(field) || /\bdo=/i.test(value))) return;
    for (const [, word = "", rest = ""] of value.matchAll(NEEDS_LIBRARY)) {
      if (/^a/i.test(word)) attempt(() => takeSheet(rest.replace(/ (uses|recharge|free)=\S+/g, "")));
      else takeNamedIn("conditions", rest);
    }
  };
  search(args);
  for (const [name, { shelf }] of Object.entries(verb.params))
    if (shelf && typeof args[name] === "string") takeNamedIn(shelf, args[name]);
  return stock;
}
