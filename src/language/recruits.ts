import { asPattern, unrolled } from "../engine/characters";
import { faces, totalWhen } from "../engine/dice";
import { parseDice } from "../engine/dice-notation";
import { type Combatant, type Fight, isHazard } from "../engine/fight";
import { fieldNamed } from "../engine/forms";
import { LIMITS } from "../engine/limits";
import { matching, theOne } from "../engine/matching";
import { isTaken, splitNumber } from "../engine/numbering";
import { Problem } from "../engine/problem";
import { type Character, SIDES } from "../engine/sheet";
import type { Form } from "../engine/system";
import type { Fields, Recruit } from "../engine/verb";
import { fold, foldKeyword, nearest } from "../engine/words";
import type { Arrival, Context, Sources } from "./context";
import { readNumber } from "./numbers";
import { textOf } from "./readings";
import type { BareWord } from "./request";

/** A rolled count has an id ready for the most that it could be. */
function mostOf({ count = 1, countRoll }: Character): number {
  const dice = countRoll && parseDice(countRoll);
  return dice ? Math.max(1, totalWhen(dice, faces(dice)[1])) : count;
}

export function recruits(sources: Sources, characters: readonly Character[]): Recruit[] {
  const total = characters.reduce((count, character) => count + mostOf(character), 0);
  if (total > LIMITS.combatants) throw new Problem(`An encounter holds at most ${LIMITS.combatants} combatants.`);
  return characters.map((character) => ({
    ids: Array.from({ length: mostOf(character) }, () => sources.newId(character.name)),
    character,
  }));
}

/** `Rat x3` or `Rat x1d4` */
export function withoutCount(words: readonly BareWord[]): { words: readonly BareWord[]; times?: string } {
  const times = words.length > 1 ? /^[x×](\d+|\d*d\d+(?:[+-]\d+)?)$/i.exec(words.at(-1)?.text ?? "")?.[1] : undefined;
  return { words: times ? words.slice(0, -1) : words, times };
}

export function characterToAdd(context: Context, typed: readonly BareWord[], fields: Fields): Character {
  const { words, times = fields.count ?? "1" } = withoutCount(typed);
  const number = /d/i.test(times)
    ? { countRoll: times }
    : { count: readNumber("The number of copies", times, [1, LIMITS.combatants]) };
  const character = sheetCalled(context, words, Object.keys(fields).length > 0);
  context.sources.took(character);
  // One more of a kind that the players do not know of would give it away.
  const kin = kinOf(context.fight, character.name);
  return { ...character, ...number, ...(kin.length > 0 && kin.every(({ hidden }) => hidden) && { hidden: true }) };
}

/** Those who go by that name, with a number or without. */
function kinOf({ combatants }: Fight, name: string): Combatant[] {
  return combatants.filter(({ sheet }) => fold(splitNumber(sheet.name)[0]) === fold(name));
}

/** The library's sheet of that name, else a blank for the fields to fill, else the sheet of one already here. */
export function sheetCalled(
  { system, fight, sources }: Context,
  words: readonly BareWord[],
  improvised: boolean,
): Character {
  const name = textOf(words);
  const saved = sources.library("characters") as readonly Character[];
  const shelved = saved.find((one) => fold(one.name) === fold(name));
  if (shelved) return shelved;
  if (improvised) {
    if (!words.some(({ exact }) => exact)) refuseWordsInName(system.shelves.characters.form(), name);
    return system.shelves.characters.read({ name });
  }
  const [here] = kinOf(fight, name);
  if (here)
    return {
      ...unrolled(asPattern({ ...here, hidden: isHazard(here) }, ({ innate }) => innate === true)),
      name: splitNumber(here.sheet.name)[0],
    };
  if (matching(name, saved, (one) => one.name).length > 0) return theOne(name, saved, "The library has no");
  const near = nearest(
    name,
    saved.map((one) => one.name),
  );
  throw new Problem(
    `The library has no "${name}".${near ? ` Did you mean ${near}?` : ""} To improvise, give a field, such as hp=9.`,
  );
}

/** A new name has nothing to be checked against, so what looks like a field or a count in it needs quotes. */
function refuseWordsInName(form: Form, name: string): void {
  const words = name.split(" ");
  const meanings = words.map((word, index) => {
    const [, field = "", value = ""] = /^(\p{L}+)[: ] ?([+-]?\d+)\b/u.exec(words.slice(index).join(" ")) ?? [];
    const count =
      (/^(?:[x×] ?(\d+)|(\d+)[x×])\b/i.exec(words.slice(index).join(" ")) ?? (index === 0 && /^(\d+) /.exec(name))) ||
      undefined;
    if (count && words.length > 1) return `x${count[1] ?? count[2]} at the end of the name`;
    if (foldKeyword(word) === "hidden" && words.length > 1) return "hidden=yes";
    if (index === 0) return word.endsWith(",") && "one add for each";
    if (SIDES.some((side) => side === fold(word))) return `side=${fold(word)}`;
    return fieldNamed(form, field) ? `${field}=${value}` : word.endsWith(",") && "one add for each";
  });
  const meant = meanings.find(Boolean);
  if (meant)
    throw new Problem(`"${name}" could be all one name, or more than that. Put it in double quotes, or use ${meant}.`);
}

/** The dead stay behind, unless they are here to be brought up to date. */
export function bringParty({ fight, sources }: Context, encounter: string): Recruit[] {
  const isHere = ({ member, character }: Arrival): boolean =>
    isTaken(fight, character.name) || fight.combatants.some((who) => who.member === member);
  const coming = sources.party(encounter || undefined).filter((one) => one.character.status !== "dead" || isHere(one));
  if (coming.length === 0)
    throw new Problem(`There is no living party to bring in${encounter && ` from "${encounter}"`}.`);
  return coming.map((one) => ({ ...one, ids: [sources.newId(one.character.name)] }));
}
