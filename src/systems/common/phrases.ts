import { Problem } from "../../engine/problem";
import type { Fields } from "../../engine/verb";

// What a GM says in words where a script would write key=value.

type IsName = (text: string) => boolean;

const NUMBERS = ["a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const TIMER = new RegExp(String.raw`,? \(?(?:for )?(\d+|${NUMBERS.join("|")}) ?(?:turns?|rounds?)\)?(?= |$)`, "i");

/** `dazed for 2 turns`, `bleed level 2` or `marked until Ada`. */
export function conditionInWords(text: string, isName: IsName): Fields {
  const fields: Record<string, string> = {};
  const take = (name: string, value: string): string => {
    fields[name] = value;
    return "";
  };
  const label = text
    .replace(TIMER, (_, count: string) =>
      take("turns", /\d/.test(count) ? count : `${NUMBERS.indexOf(count.toLowerCase()) || 1}`),
    )
    .replace(/ level (\d+)/i, (_, level: string) => take("level", level))
    .replace(/ until (.+?)(?:['’]s(?: next)? turn)?$/i, (all, who: string) => (isName(who) ? take("until", who) : all));
  if (/(^| )\(?\d+\)?( |$)/.test(label))
    throw new Problem(
      `The number in "${label}" could be a timer, a level or part of its name. Write turns=N or level=N, or put the name in double quotes.`,
    );
  refuseSeveral(label, isName);
  return { ...fields, label };
}

/** `sword from Bandit` */
export function giftInWords(text: string, isName: IsName): Fields {
  const [, item = text, from = ""] = /^(.+) from (.+)$/i.exec(text) ?? [];
  const [, taker = ""] = / to (.+)$/i.exec(text) ?? [];
  if (isName(taker)) throw new Problem(`Whoever gets it comes first: give ${taker} ITEM from=NAME`);
  refuseSeveral(item, () => false);
  return isName(from) ? { item, from } : { item: text };
}

function refuseSeveral(text: string, isName: IsName): void {
  const [, first = ""] = /^(?:and )?(\S+) /.exec(text) ?? [];
  if (isName(first))
    throw new Problem(
      `"${first}" could be one more name, or part of "${text}". Join names with commas, or put that in double quotes.`,
    );
  if (/[,;]( |\p{L})/u.test(text))
    throw new Problem(`"${text}" could be one thing or several. Give one at a time, or put it in double quotes.`);
}
