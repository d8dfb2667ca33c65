import fs from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import { groupedBy } from "../../engine/grouping";
import { LIMITS } from "../../engine/limits";
import { attempt, type Result } from "../../engine/problem";
import type { Character } from "../../engine/sheet";
import type { System } from "../../engine/system";
import { fold, listed } from "../../engine/words";
import { filesIn, readBytes, writeWhole } from "../disk";
import { FileCache } from "../file-cache";
import { fileNameFor, inHome } from "../home";
import { readSheetFile, SHEET_FILE, type SheetFile, type Shelved, writeSheets } from "./sheet-file";

type Entry = Shelved["entry"];
type Filed = Shelved & { readonly file: string; readonly notices: readonly string[] };

export interface Library {
  readonly entries: readonly Entry[];
  /** Of files that cannot be read. */
  readonly notices: readonly string[];
  /** For whoever takes an entry: what was passed over in its file, and any other file that disagrees. */
  readonly remarks: ReadonlyMap<Entry, readonly string[]>;
}

/** Heads a file that Fray saved, with a checksum of each sheet of that name that the GM's own files then held. */
const SAVED_OVER = "Saved over:";

const starters = new WeakMap<object, Entry[]>();

/** The GM's own sheets, and then the starter set. */
export function libraryOf(system: System, shelf: string): Library {
  const { sheets, notices } = ownSheets(system);
  const remarks = new Map(
    [...sheets].flatMap(([key, rivals]) => (rivals[0]?.shelf === shelf ? [current(system, key, rivals)] : [])),
  );
  const others = starterEntries(system, shelf).filter((entry) => !sheets.has(keyOf({ shelf, entry })));
  return { entries: [...remarks.keys(), ...others], notices, remarks };
}

/** The library holds one entry for each of these. */
export function keyOf({ shelf, entry }: Shelved): string {
  return `${shelf} ${fold(entry.name)}`;
}

function savedFile(system: System, key: string): string {
  return inHome("library", system.id, fileNameFor(key, ".yaml"));
}

function checksum({ written }: Shelved): string {
  return crc32(JSON.stringify(written)).toString(16);
}

/** A saved sheet stands until that very sheet is changed in a file of the GM's own. */
function current(system: System, key: string, rivals: readonly Filed[]): [Entry, readonly string[]] {
  const saved = rivals.length > 1 ? rivals.find(({ file }) => file === savedFile(system, key)) : undefined;
  const record =
    saved && new RegExp(`^# ${SAVED_OVER}(.*)`).exec(readBytes(saved.file, LIMITS.fileBytes).toString())?.[1];
  const standing = rivals.filter((one) => !record || (one !== saved && !record.includes(checksum(one))));
  // Without that record, only the dates can tell which came first.
  if (saved && !record) standing.sort((a, b) => fs.statSync(b.file).mtimeMs - fs.statSync(a.file).mtimeMs);
  const { entry, file, notices } = (standing[0] ?? saved) as Filed;
  if (standing.length < 2 || new Set(standing.map(checksum)).size < 2) return [entry, notices];
  const files = listed([...new Set(standing.map((one) => path.basename(one.file)))], "and");
  const clash = `The library has ${entry.name} more than once, in ${files}. The first in ${path.basename(file)} is used.`;
  return [entry, [...notices, clash]];
}

function ownSheets(system: System): { sheets: Map<string, Filed[]>; notices: string[] } {
  // Excel keeps a ~$ file beside a workbook that is open.
  const files = filesIn(inHome("library", system.id), SHEET_FILE)
    .filter((one) => !path.basename(one).startsWith("~$"))
    .sort();
  const contents = FileCache.named<Result<Omit<SheetFile, "system">>>(`library ${system.id}`).of(files, (file) =>
    attempt(() => {
      const { entries, notices: passedOver } = readSheetFile(file, system);
      return { entries, notices: passedOver };
    }),
  );
  const filed = contents.flatMap((read, index): Filed[] =>
    read.ok ? read.value.entries.map((one) => ({ ...one, file: files[index] ?? "", notices: read.value.notices })) : [],
  );
  return {
    sheets: groupedBy(filed, keyOf),
    notices: contents.flatMap((read) => (read.ok ? [] : [`A library file is left out. ${read.error}`])),
  };
}

function starterEntries(system: System, name: string): Entry[] {
  const shelf = system.shelves[name];
  if (!shelf) return [];
  const entries = starters.get(shelf) ?? shelf.starters().map(shelf.read);
  starters.set(shelf, entries);
  return entries;
}

/** Of two with one name the later is kept. Says of each whether it took another's place, which is kept in `library/replaced`. */
export function shelve(system: System, entries: readonly Shelved[]): { name: string; replaced: boolean }[] {
  if (entries.length === 0) return [];
  const { sheets } = ownSheets(system);
  const files = [...new Map(entries.map((one) => [keyOf(one), one]))].map(([key, { shelf, entry }]) => {
    const file = savedFile(system, key);
    const rivals = sheets.get(key)?.filter((one) => one.file !== file) ?? [];
    const { count: _, countRoll: __, ...single } = entry as Character;
    const text = writeSheets(system, shelf, [single], `${SAVED_OVER} ${rivals.map(checksum).join(" ") || "nothing"}`);
    const replaced =
      sheets.has(key) || starterEntries(system, shelf).some(({ name }) => fold(name) === fold(entry.name));
    return { file, text, name: entry.name, replaced };
  });
  return files.map(({ file, text, name, replaced }) => {
    if (fs.existsSync(file))
      writeWhole(
        inHome("library", "replaced", `${Date.now()}-${path.basename(file)}`),
        readBytes(file, LIMITS.fileBytes),
      );
    writeWhole(file, text);
    return { name, replaced };
  });
}
