import fs from "node:fs";
import path from "node:path";
import type { System } from "../../engine/system";
import { fold } from "../../engine/words";
import { filesIn, onDisk, writeWhole } from "../disk";
import { fileNameFor, inHome } from "../home";
import { readSheetFile, SHEET_FILE, type Shelved, writeSheets } from "./sheet-file";

const parsed = new Map<string, { changed: number; entries: Shelved[] }>();
const starters = new WeakMap<object, { name: string }[]>();

/** The GM's own sheets and then the starter set. Of two with one name, the newer file wins. */
export function libraryShelf(system: System, shelf: string): { name: string }[] {
  const byName = new Map<string, { name: string }>();
  for (const entry of [...ownEntries(system, shelf), ...starterEntries(system, shelf)]) {
    if (!byName.has(fold(entry.name))) byName.set(fold(entry.name), entry);
  }
  return [...byName.values()];
}

function ownEntries(system: System, shelf: string): { name: string }[] {
  return filesIn(inHome("library", system.id), SHEET_FILE)
    .map((file) => {
      const changed = onDisk(`read ${file}`, () => fs.statSync(file).mtimeMs);
      const known = parsed.get(file);
      const read = known?.changed === changed ? known : { changed, entries: readSheetFile(file, system).entries };
      parsed.set(file, read);
      return read;
    })
    .sort((a, b) => b.changed - a.changed)
    .flatMap(({ entries }) => entries.filter((one) => one.shelf === shelf).map(({ entry }) => entry));
}

function starterEntries(system: System, name: string): { name: string }[] {
  const shelf = system.shelves[name];
  if (!shelf) return [];
  const entries = starters.get(shelf) ?? shelf.starters().map(shelf.read);
  starters.set(shelf, entries);
  return entries;
}

/** Says of each whether it took another's place. What it replaces is kept in `library/replaced`. */
export function shelve(system: System, entries: readonly Shelved[]): { name: string; replaced: boolean }[] {
  const held = new Set(
    Object.keys(system.shelves).flatMap((shelf) =>
      libraryShelf(system, shelf).map(({ name }) => `${shelf} ${fold(name)}`),
    ),
  );
  return entries.map(({ shelf, entry }) => {
    const key = `${shelf} ${fold(entry.name)}`;
    const file = inHome("library", system.id, fileNameFor(key, ".yaml"));
    const { count: _, ...single } = entry as { count?: number };
    if (fs.existsSync(file)) {
      const former = onDisk(`read ${file}`, () => fs.readFileSync(file));
      writeWhole(inHome("library", "replaced", `${Date.now()}-${path.basename(file)}`), former);
    }
    writeWhole(file, writeSheets(system, shelf, [single]));
    parsed.delete(file);
    const replaced = held.has(key);
    held.add(key);
    return { name: entry.name, replaced };
  });
}
