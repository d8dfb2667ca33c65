import { parseDice } from "../engine/dice";
import { type Character, type Fight, STAT_NAMES, STATS, type Stat } from "../engine/fight";
import { LIMITS } from "../engine/limits";
import { matching, theOne } from "../engine/matching";
import { splitNumber } from "../engine/numbering";
import { Problem } from "../engine/problem";
import type { System } from "../engine/system";
import type { Fields, Param, Recruit } from "../engine/verb";
import { fold, listed, nearest } from "../engine/words";
import { allNamed, oneNamed } from "./names";

/** The world outside the fight, as far as commands reach into it. */
export interface Sources {
  /** An id for one about to join under this name. */
  newId(name: string): string;
  readSheets(path: string): Character[];
  library(shelf: string): readonly { name: string }[];
  party(encounter: string | undefined): { from: string; characters: Character[] };
}

export interface Context {
  readonly system: System;
  readonly fight: Fight;
  readonly sources: Sources;
}

/** Turns the words given for one parameter into what a command stores. */
export function readValue(
  context: Context,
  name: string,
  param: Param,
  words: readonly string[],
  fields: Fields,
): unknown {
  const { fight, sources } = context;
  const text = words.join(" ").trim();
  if (!text && param.kind !== "party") throw new Problem(`${name} cannot be empty.`);
  switch (param.kind) {
    case "combatant":
      return oneNamed(fight, text).id;
    case "combatants":
      return [...new Set(words.flatMap((word) => allNamed(fight, word)).map(({ id }) => id))];
    case "pairs":
      return words
        .map((word) => word.split(/:(.*)/s))
        .map(([who = "", word = ""]) => ({ who: oneNamed(fight, who).id, word }));
    case "opposition": {
      const [, who, stat = ""] = /^(.+)\.(\p{L}+)$/u.exec(text) ?? [];
      return who ? { who: oneNamed(fight, who).id, word: oneOf(STATS, "The stat", stat) } : readNumber(name, text);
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
      return recruits(sources, [fromLibrary(context, words, fields)]);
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

export function readNumber(
  name: string,
  text: string,
  [low, high]: readonly [number, number] = [-LIMITS.number, LIMITS.number],
): number {
  if (!/^[+-]?\d+$/.test(text)) throw new Problem(`${name} must be a whole number, not "${text}".`);
  if (Number(text) < low || Number(text) > high)
    throw new Problem(`${name} must be from ${low} to ${high}, not ${text}.`);
  return Number(text);
}

function oneOf(allowed: readonly string[], name: string, text: string): string {
  const [match, another] = matching(text, allowed, (word) => word);
  const word = another
    ? undefined
    : (match ?? allowed.find((short) => fold(STAT_NAMES[short as Stat] ?? "").startsWith(fold(text))));
  if (!word) throw new Problem(`${name} can be ${listed(allowed)}, not "${text}".`);
  return word;
}

function recruits(sources: Sources, characters: readonly Character[], from?: string): Recruit[] {
  const total = characters.reduce((count, character) => count + (character.count ?? 1), 0);
  if (total > LIMITS.combatants) throw new Problem(`An encounter holds at most ${LIMITS.combatants} combatants.`);
  return characters.map((character) => ({
    ids: Array.from({ length: character.count ?? 1 }, () => sources.newId(character.name)),
    character,
    from,
  }));
}

/** The library's sheet of that name, else the sheet of one already here, else a blank for the fields to fill. */
function fromLibrary({ system, fight, sources }: Context, words: readonly string[], fields: Fields): Character {
  const times = words.length > 1 ? /^[x×](\d+)$/i.exec(words.at(-1) ?? "")?.[1] : undefined;
  const name = (times ? words.slice(0, -1) : words).join(" ");
  const count = readNumber("The number of copies", times ?? fields.count ?? "1", [1, LIMITS.combatants]);
  const saved = sources.library("characters");
  const shelved = saved.find((one) => fold(one.name) === fold(name));
  if (shelved) return { ...(shelved as Character), count };
  if (Object.keys(fields).length > 0) return { ...(system.shelves.characters.read({ name }) as Character), count };

  const here = fight.combatants
    .map(({ sheet }) => ({ ...sheet, name: splitNumber(sheet.name)[0] }))
    .filter((one) => fold(one.name) === fold(name));
  const known = here.length > 0 ? here : saved;
  if (matching(name, known, (one) => one.name).length > 0)
    return { ...(theOne(name, known, "The library has no") as Character), count };
  const near = nearest(
    name,
    saved.map((one) => one.name),
  );
  throw new Problem(
    `The library has no "${name}".${near ? ` Did you mean ${near}?` : ""} To improvise, give a field, such as hp=9.`,
  );
}

/** The dead stay behind, unless they are here to be brought up to date. */
function bringParty({ fight, sources }: Context, encounter: string): Recruit[] {
  const { from, characters } = sources.party(encounter || undefined);
  const isHere = ({ name }: Character): boolean =>
    fight.combatants.some(({ sheet }) => fold(sheet.name) === fold(name));
  const coming = characters.filter((one) => one.status !== "dead" || isHere(one));
  if (coming.length === 0) throw new Problem(`"${from}" has no living party to bring in.`);
  return recruits(sources, coming, from);
}
