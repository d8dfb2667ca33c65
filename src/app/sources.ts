import fs from "node:fs";
import path from "node:path";
import { customAlphabet } from "nanoid";
import type { Character } from "../engine/fight";
import { Problem } from "../engine/problem";
import type { Sources } from "../language/values";
import { libraryShelf } from "../storage/sheets/library";
import { readSheetFile } from "../storage/sheets/sheet-file";
import type { Encounter } from "./encounter";
import { partyFor } from "./party";

export const newId: () => string = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 10);

/** A path is looked for beside the script, if there is one, and then in the working folder. */
export function sourcesFor(encounter: Encounter, scriptFolder = "."): Sources {
  return {
    newId: () => newId(),
    library: (shelf) => libraryShelf(encounter.system, shelf),
    party: (name) => partyFor(encounter, name),
    readSheets(file) {
      const beside = path.isAbsolute(file) ? file : path.join(scriptFolder, file);
      const { entries } = readSheetFile(fs.existsSync(beside) ? beside : file, encounter.system);
      const characters = entries.filter(({ shelf }) => shelf === "characters").map(({ entry }) => entry as Character);
      if (characters.length === 0)
        throw new Problem(`${file} has no characters. To add the rest to the library: fray import ${file}`);
      return characters;
    },
  };
}
