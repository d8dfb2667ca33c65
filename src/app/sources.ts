import { isEnemy } from "../engine/fight";
import { splitNumber } from "../engine/numbering";
import { Problem } from "../engine/problem";
import type { Character } from "../engine/sheet";
import { fold, listed } from "../engine/words";
import type { Context, Sources } from "../language/context";
import { findFile } from "../storage/paths";
import { type Library, libraryOf } from "../storage/sheets/library";
import { readSheetFile, type Shelved } from "../storage/sheets/sheet-file";
import { arrivalsFor, newsFor } from "./arrivals";
import type { Encounter } from "./encounter";
import { newId } from "./ids";

/** For one command. It keeps what came up along the way. */
export interface Lookups extends Sources {
  /** What the GM should be told of the files that were read. */
  readonly notices: Set<string>;
  /** What a loaded file held for the library, such as roles. */
  readonly forLibrary: Shelved[];
}

/** A path is looked for beside the script, and then in the working folder. `unsaved` is on its way to the library. */
export function sourcesFor(encounter: Encounter, scriptFolder = ".", unsaved: readonly Shelved[] = []): Lookups {
  const notices = new Set<string>();
  const forLibrary: Shelved[] = [];
  const mention = (notice: string): void => void notices.add(notice);
  // What a file's abilities and cues name may be in that very file.
  const justRead: Shelved[] = [];
  let remarks: Library["remarks"] = new Map();
  return {
    notices,
    forLibrary,
    newId: () => newId(),
    library(shelf) {
      const library = libraryOf(encounter.system, shelf);
      remarks = library.remarks;
      for (const notice of library.notices) notices.add(notice);
      const fresh = new Map(
        [
          ...justRead.filter((one) => !library.entries.some(({ name }) => fold(name) === fold(one.entry.name))),
          ...unsaved,
        ]
          .filter((one) => one.shelf === shelf)
          .map(({ entry }) => [fold(entry.name), entry]),
      );
      return fresh.size === 0
        ? library.entries
        : [...fresh.values(), ...library.entries.filter(({ name }) => !fresh.has(fold(name)))];
    },
    took(entry) {
      for (const remark of remarks.get(entry) ?? []) notices.add(remark);
    },
    party: (name) => arrivalsFor(encounter, name, mention),
    news: () => newsFor(encounter, mention),
    readSheets(typed) {
      const here = encounter.fight.combatants.map(({ sheet }) => ({ ...sheet, name: splitNumber(sheet.name)[0] }));
      const known = (): readonly { name: string }[] => [...this.library("characters"), ...here];
      const file = readSheetFile(findFile(typed, [scriptFolder, "."]), encounter.system, known);
      const characters = file.entries
        .filter(({ shelf }) => shelf === "characters")
        .map(({ entry }) => entry as Character);
      if (characters.length === 0)
        throw new Problem(`${typed} has no characters. To add the rest to the library: fray import ${typed}`);
      const others = file.entries.filter(({ shelf }) => shelf !== "characters");
      forLibrary.push(...others);
      for (const shelf of new Set(others.map((one) => one.shelf)))
        notices.add(
          `Added to the library's ${shelf}: ${listed(
            others.filter((one) => one.shelf === shelf).map(({ entry }) => entry.name),
            "and",
          )}.`,
        );
      for (const notice of file.notices) notices.add(notice);
      justRead.push(...file.entries);
      return encounter.header.camp ? forCamp(characters, mention) : characters;
    },
  };
}

/** A file with no party in it is taken to be all party, with its sides left out. */
function forCamp(characters: Character[], mention: (notice: string) => void): Character[] {
  const enemies = characters.filter((sheet) => isEnemy({ sheet }));
  if (enemies.length === characters.length) return characters.map((one) => ({ ...one, side: "party" }));
  if (enemies.length > 0)
    mention(
      `Left out, as a camp has no enemies: ${listed(
        enemies.map(({ name }) => name),
        "and",
      )}.`,
    );
  return characters.filter((one) => !enemies.includes(one));
}

/** For looking names up in the present fight, where nothing will be saved. */
export function contextOf(encounter: Encounter): Context {
  return { system: encounter.system, fight: encounter.fight, sources: sourcesFor(encounter) };
}
