import { Problem } from "../../engine/problem";
import type { Fields, IsName } from "../../engine/verb";

// What a GM says in words where a script would write key=value.

const NUMBERS = ["a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NUMBER = String.raw`(\d+|${NUMBERS.join("|")})`;
const TIMER = new RegExp(
  String.raw`,? \(?(?:for )?(?:the next )?${NUMBER} ?(?:more )?(?:turns?|rounds?)\)?(?= |$)`,
  "i",
);
const LEVEL = new RegExp(` level ${NUMBER}(?= |$)`, "i");

/** `2`, `two` or `a`. */
export function numberIn(word: string): number | undefined {
  const place = NUMBERS.indexOf(word.toLowerCase());
  return /^\d+$/.test(word) ? Number(word) : place >= 0 ? place || 1 : undefined;
}

/** `dazed for 2 turns`, `bleed level 2` or `marked until Ada`. */
export function conditionInWords(text: string, isName: IsName): Fields {
  const fields: Record<string, string> = {};
  const take = (name: string, value: unknown): string => {
    fields[name] = String(value);
    return "";
  };
  const label = text
    .replace(TIMER, (_, count: string) => take("turns", numberIn(count)))
    .replace(LEVEL, (_, level: string) => take("level", numberIn(level)))
    .replace(/ (?:until|till) (?:the )?(.+?)(?:['’]s(?: next)? turn)?$/i, (all, who: string) =>
      isName(who, "or its start") ? take("until", who) : all,
    );
  if (/(^| )\(?\d+\)?( |$)| (for|until|till|level) |\b(turns|rounds?)\b| turn\b/i.test(label))
    throw new Problem(
      `"${label}" could hold a timer or a level, or be all one name. Write turns=N, until=NAME or level=N, or put the name in double quotes.`,
    );
  refuseSeveral(label, isName, /[,;]( |\p{L})| and /u);
  return { ...fields, label };
}

/** `sword from Bandit` */
export function giftInWords(text: string, isName: IsName): Fields {
  const [, item = text, from = ""] = /^(.+) from (?:the )?(.+)$/i.exec(text) ?? [];
  const [, taker = ""] = / to (.+)$/i.exec(text) ?? [];
  if (isName(taker)) throw new Problem(`Whoever gets it comes first: give ${taker} ITEM from=NAME`);
  refuseSeveral(item, (first) => /^and /i.test(item) && isName(first), /[,;]( |\p{L})/u);
  return isName(from, "or its start") ? { item, from } : { item: text };
}

function refuseSeveral(text: string, isName: IsName, joiner: RegExp): void {
  const [, first = ""] = /^(?:and )?(\S+) /i.exec(text) ?? [];
  if (isName(first))
    throw new Problem(
      `"${first}" could be one more name, or part of "${text}". Join names with commas where a command takes several, or put that in double quotes.`,
    );
  if (joiner.test(text))
    throw new Problem(`"${text}" could be one thing or several. Give one at a time, or put it in double quotes.`);
}
