import { type Fight, isEnemy } from "../engine/fight";
import { search } from "../engine/matching";
import { splitNumber } from "../engine/numbering";
import type { Character } from "../engine/sheet";
import type { Card } from "../engine/text";
import type { Syntax } from "../engine/verb";
import { fold, nearest } from "../engine/words";
import { campaignOf } from "./campaign";
import type { Encounter } from "./encounter";
import { sourcesFor } from "./sources";

/** One row of the library. It adds a saved `sheet`, begins a `verb`, or makes a new sheet on a `side`. */
export interface Offer {
  readonly value: string;
  readonly detail?: string;
  readonly sheet?: Character;
  readonly verb?: Syntax;
  readonly side?: keyof typeof NOUNS;
  /** For a new sheet, if it has been typed. */
  readonly name?: string;
  /** What to show beside it, where there is no sheet. */
  readonly about?: string;
}

export interface Stock {
  readonly saved: readonly Offer[];
  /** Theirs, folded. */
  readonly names: ReadonlySet<string>;
  readonly others: readonly Offer[];
  readonly party: readonly Offer[];
}

const NOUNS = { party: "character", enemy: "enemy", hazard: "trap or hazard" } as const;

export function stockOf(encounter: Encounter): Stock {
  const { create, load, party } = encounter.system.standard;
  const sheets = sourcesFor(encounter).library("characters") as readonly Character[];
  const campaign = campaignOf(encounter);
  const isNotHere = ({ from }: { from: string }): boolean => from !== encounter.name;
  return {
    saved: sheets.map((sheet) => ({
      value: sheet.name,
      detail: sheet.side === "hazard" ? "hazard" : `${sheet.role ?? "level"} ${sheet.level}`,
      sheet,
    })),
    names: new Set(sheets.map(({ name }) => fold(name))),
    others: [
      { value: "Roll up a character…", verb: create, about: `${create.summary}, step by step.` },
      {
        value: "Load a sheet file…",
        verb: load,
        about:
          "Everyone in a YAML, JSON, CSV or TSV file, or a workbook, joins this encounter. The save command keeps one in the library.",
      },
    ],
    party:
      !encounter.header.camp && (campaign.doubts().length > 0 || campaign.present().some(isNotHere))
        ? [{ value: "The party", verb: party }]
        : [],
  };
}

export function describeParty(encounter: Encounter): string {
  const members = sourcesFor(encounter)
    .party(undefined)
    .map(
      ({ character: { name, status, health } }) =>
        name + (status ? ` (${status})` : health === undefined ? "" : ` (health ${health})`),
    );
  return `${members.join(", ")}, as they now stand.`;
}

export function cardFor(encounter: Encounter, shelf: string, name: string | undefined): Card | undefined {
  const entry = sourcesFor(encounter)
    .library(shelf)
    .find((one) => one.name === name);
  return entry && encounter.system.shelves[shelf]?.card?.(entry);
}

/** `ogre x2 hp=30` is a search for "ogre", and extras for `add`. */
export function splitExtras(text: string): [name: string, extras: string] {
  const [, count, rest] = /^(\d+)x? (\D.*)$/.exec(text) ?? [];
  if (rest) {
    const [name, extras] = splitExtras(rest);
    return [name, ` x${count}${extras}`];
  }
  const at = text.search(/\s(x\d*(d\d*([+-]\d*)?)?|\S+=.*)(\s|$)/);
  return at < 0 ? [text.trim(), ""] : [text.slice(0, at).trim(), text.slice(at)];
}

/** The GM's own monsters are often in the encounter and not in the library. */
function kindsHere({ combatants }: Fight, saved: Stock["names"]): Offer[] {
  const kinds = new Map(
    combatants
      .filter(isEnemy)
      .toReversed()
      .map(({ sheet }) => [splitNumber(sheet.name)[0], sheet]),
  );
  return [...kinds]
    .filter(([name]) => !saved.has(fold(name)))
    .map(([name, sheet]) => ({ value: name, detail: "one more", sheet: { ...sheet, name } }));
}

export function offersFor({ saved, names, others, party }: Stock, text: string, fight: Fight): Offer[] {
  const [name, extras] = splitExtras(text);
  const sides =
    !name || /side=(party|ally)/.test(text)
      ? (["party", "enemy", "hazard"] as const)
      : (["enemy", "party", "hazard"] as const);
  const blanks = sides.map((side) => ({
    value: `New ${NOUNS[side]}…`,
    side,
    about: "A new sheet, to fill in field by field.",
  }));
  if (!name) {
    const makers = [...others, ...blanks];
    return !fight.camp && !fight.combatants.every(isEnemy)
      ? [...saved, ...makers, ...party]
      : [...party, ...makers, ...saved];
  }
  const found = search(
    [
      ...saved,
      ...(extras.includes("=") ? [] : kindsHere(fight, names)),
      ...others,
      ...party,
      ...(/^(new\b|trap$|hazard$)/i.test(name) ? blanks : []),
    ],
    name,
    ({ value }) => value,
  );
  const near =
    found.length === 0 &&
    nearest(
      name,
      saved.map(({ value }) => value),
      Math.floor(name.length / 5),
    );
  const about = `A new sheet for ${name}, to fill in. Or give fields here, as in: ${name} hp=9 dex=2`;
  return [
    ...found,
    ...saved.filter(({ value }) => value === near),
    ...sides.map((side) => ({ value: `New ${NOUNS[side]}: ${name}`, side, name, about })),
  ];
}
