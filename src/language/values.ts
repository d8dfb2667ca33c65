import { parseDice } from "../engine/dice-notation";
import { matching, theOne } from "../engine/matching";
import { Problem } from "../engine/problem";
import { STAT_NAMES, STATS, type Stat } from "../engine/sheet";
import type { Fields, Param } from "../engine/verb";
import { fold, listed } from "../engine/words";
import type { Context } from "./context";
import { allNamed, namesSeveral, onlyNamed } from "./names";
import { readNumber } from "./numbers";
import { bringParty, characterToAdd, recruits } from "./recruits";
import type { BareWord } from "./request";

/** Turns the words given for one parameter into what a command stores. */
export function readValue(
  context: Context,
  name: string,
  param: Param,
  bare: readonly BareWord[],
  fields: Fields,
  taker = name,
): unknown {
  const { fight, sources } = context;
  const words = bare.map(({ text }) => text);
  const text = words.join(" ").trim();
  if (!text && param.kind !== "party") throw new Problem(`${name} cannot be empty.`);
  switch (param.kind) {
    case "combatant":
      if (param.dealt && namesSeveral(fight, text)) return allNamed(fight, text).map(({ id }) => id);
      return onlyNamed(fight, text, param.named ? `${name}=` : taker).id;
    case "combatants":
      return [...new Set(words.flatMap((word) => allNamed(fight, word)).map(({ id }) => id))];
    case "pairs":
      return words
        .map((word) => word.split(/:(.*)/s))
        .map(([who = "", word = ""]) => ({ who: onlyNamed(fight, who, "Each part").id, word }));
    case "opposition": {
      const [, who, stat = ""] = /^(.+)\.(\p{L}+)$/u.exec(text) ?? [];
      return who
        ? { who: onlyNamed(fight, who, `${name}=`).id, word: oneOf(STATS, "The stat", stat) }
        : readNumber(name, text);
    }
    case "word":
      return param.oneOf ? oneOf(param.oneOf, name, text) : text;
    case "words":
      return text.split(",").filter((word) => word.trim());
    case "number":
      return readNumber(name, text, param.range);
    case "dice":
      return parseDice(text);
    case "flag":
      return readFlag(name, text);
    case "file":
      return recruits(sources, sources.readSheets(text));
    case "recruit":
      return recruits(sources, [characterToAdd(context, bare, fields)]);
    case "party":
      return bringParty(context, text);
    case "newcomer":
      return { id: sources.newId(text), name: text };
    case "entry":
      return theOne(text, sources.library(`${name}s`), `The library has no ${name}`);
    default:
      return text;
  }
}

export function readFlag(name: string, text: string): boolean {
  return ["yes", "true"].includes(oneOf(["yes", "no", "true", "false"], name, text));
}

function oneOf(allowed: readonly string[], name: string, text: string): string {
  const [match, another] = matching(text, allowed, (word) => word);
  const word = another
    ? undefined
    : (match ?? allowed.find((short) => fold(STAT_NAMES[short as Stat] ?? "").startsWith(fold(text))));
  if (!word) throw new Problem(`${name} can be ${listed(allowed)}, not "${text}".`);
  return word;
}
