import fs from "node:fs";
import path from "node:path";
import { groupedBy } from "../engine/grouping";
import { LIMITS } from "../engine/limits";
import { attempt, Problem } from "../engine/problem";
import { fold, listed, printable, suggest } from "../engine/words";
import type { Entry } from "../history/history";
import { filesIn, onDisk, readBytes, readRange, withFile, writeWhole } from "./disk";
import { FileCache } from "./file-cache";
import { fileNameFor, inHome } from "./home";
import { lock } from "./lock";
import { encodeBatch, type Header, parseJson, type Seal, withHeader } from "./log-format";
import { readHeader, readLog } from "./log-reader";

export type Folder = "encounters" | "archive" | "campaigns";

/** What can be said of an encounter from the two ends of its log. */
export interface Listing extends Partial<Seal> {
  readonly file: string;
  /** Its own, with that of its file if another log has the same, as a sync tool's conflicted copy does. */
  readonly name: string;
  readonly changed: number;
  readonly rules?: string;
  readonly demo?: boolean;
  readonly fork?: boolean;
  readonly camp?: boolean;
  readonly founder?: string;
  /** The same for every file that holds this log, however it is renamed, archived, synced or recovered. */
  readonly log?: string;
  readonly problem?: string;
}

/** Fewer than this are read more quickly than a cache of them is kept. */
const MANY = 50;

/** Newest first. One that cannot be read is listed with its problem, and hides no other. */
export function listLogs(folder: Folder = "encounters"): Listing[] {
  const files = filesIn(inHome(folder), /\.jsonl$/);
  const listings =
    files.length < MANY ? files.map(listingOf) : FileCache.named<Listing>(`list ${folder}`).of(files, listingOf);
  listings.sort((a, b) => b.changed - a.changed);
  const namesakes = groupedBy(listings, ({ name }) => name);
  return listings.map((one) => toldApart(one, namesakes.get(one.name) ?? []));
}

function toldApart(listing: Listing, namesakes: readonly Listing[]): Listing {
  if (namesakes.length < 2) return listing;
  const own = fileFor(listing.name);
  if (listing === (namesakes.find(({ file }) => file === own) ?? namesakes[0])) return listing;
  const difference = path.basename(listing.file, ".jsonl").replace(path.basename(own, ".jsonl"), "");
  return { ...listing, name: `${listing.name} (${printable(difference).replace(/^[\s._(-]+|\)$/g, "")})` };
}

export function listingOf(file: string): Listing {
  let listing: Listing = { file, name: path.basename(file, ".jsonl"), changed: 0 };
  const read = attempt(() =>
    onDisk(`read ${file}`, () =>
      withFile(file, "r", (descriptor) => {
        const { size, mtimeMs } = fs.fstatSync(descriptor);
        const start = readRange(descriptor, 0, 2048);
        const closing = /"saved":(\{[^{}]*\}),"sum":\d+\}\s*$/.exec(
          readRange(descriptor, Math.max(0, size - 256), 256).toString(),
        );
        const seal = closing ? (parseJson(closing[1] ?? "") as Seal) : undefined;
        const first = /\{"id":"(\w+)"/.exec(start.toString())?.[1];
        // With no header, its end still says whose it is.
        listing = { ...listing, changed: mtimeMs, log: first, campaign: seal?.campaign, sitting: seal?.sitting };
        const header = readHeader(file, start);
        const { name, rules, demo, fork, camp, founder } = header;
        const log = first && logId(header, first);
        return {
          ...(seal ?? readLog(file).seal),
          name: printable(name),
          rules,
          demo,
          fork,
          camp,
          founder,
          log,
          campaign: campaignId(header),
        };
      }),
    ),
  );
  return { ...listing, ...(read.ok ? read.value : { problem: read.error }) };
}

export function folderOf(file: string): string {
  return path.basename(path.dirname(file));
}

export function campaignId({ campaign, demo, rules }: Header): string | undefined {
  return campaign ?? (demo ? undefined : rules);
}

/** A log is known by its first step. Before there were campaigns a copy had the same one, and only another seed. */
export function logId({ campaign, seed }: Header, firstStep: string): string {
  return campaign ? firstStep : `${firstStep} ${seed}`;
}

export function cleanName(typed: string): string {
  const name = printable(typed).normalize("NFC").trim();
  if (!name) throw new Problem("It needs a name.");
  if (name.length > LIMITS.nameLength) throw new Problem(`A name has at most ${LIMITS.nameLength} characters.`);
  return name;
}

function fileFor(name: string, folder: Folder = "encounters"): string {
  return inHome(folder, fileNameFor(name, ".jsonl"));
}

/** One name could not mean both a campaign and an encounter. */
function takenBy(name: string): string | undefined {
  if (fs.existsSync(fileFor(name))) return "an encounter";
  if (fs.existsSync(fileFor(name, "campaigns"))) return "a campaign";
}

/** By its name or its file's. The exact name wins; else case, spaces and accents do not matter. */
export function findEncounter(typed: string, folder: Folder = "encounters"): string {
  const name = printable(typed).normalize("NFC").trim() || cleanName(typed);
  if (folder === "encounters" && fs.existsSync(fileFor(name))) return fileFor(name);
  const all = listLogs(folder);
  const exact =
    all.find((one) => one.name === name) ??
    all.find(({ file }) => [file, path.basename(file), path.basename(file, ".jsonl")].includes(typed));
  const alike = exact ? [exact] : all.filter((one) => fold(one.name) === fold(name));
  if (alike.length > 1) throw new Problem(`"${name}" could be ${listed(alike.map((one) => `"${one.name}"`))}.`);
  if (alike[0]) return alike[0].file;
  const hint = suggest(
    name,
    all.map((one) => `"${one.name}"`),
  );
  throw new Problem(
    `There is no ${folder === "archive" ? "archived " : ""}encounter "${name}".${hint || " Create one with: fray new NAME"}`,
  );
}

/** The name itself if it is free, else with the first free number. */
export function freeName(name: string): string {
  let free = name;
  for (let number = 2; takenBy(free); number++)
    free = `${name.slice(0, LIMITS.nameLength - 8).toWellFormed()} ${number}`;
  return free;
}

function place({ name, camp }: Header, content: string | Buffer): string {
  const file = fileFor(name, camp ? "campaigns" : "encounters");
  const refuseIfTaken = (): void => {
    const other = takenBy(name);
    if (other) throw new Problem(`There is already ${other} "${name}".`);
  };
  refuseIfTaken();
  holding(file, name, () => {
    refuseIfTaken();
    writeWhole(file, content);
  });
  return file;
}

function holding<T>(file: string, name: string, work: () => T): T {
  const release = lock(file, name, "command");
  try {
    return work();
  } finally {
    release();
  }
}

export function createLog(header: Header, entries: readonly Entry[], seal: Seal): string {
  return place(header, encodeBatch([header, ...entries], seal));
}

/** Copies a whole log, history and all, under a changed header. */
export function copyLog(file: string, changes: Partial<Header>, bytes = readBytes(file, LIMITS.logBytes)): string {
  const header = { ...readHeader(file, bytes), ...changes };
  return place(header, withHeader(bytes, header));
}

export function renameLogFile(file: string, typed: string): string {
  return holding(file, listingOf(file).name, () => {
    const renamed = copyLog(file, { name: cleanName(typed) });
    const removed = attempt(() => onDisk(`rename ${file}`, () => fs.rmSync(file)));
    if (removed.ok) return renamed;
    onDisk(`remove ${renamed}`, () => fs.rmSync(renamed));
    throw new Problem(removed.error);
  });
}

export function moveToArchive(file: string): void {
  const archived = inHome("archive", `${path.basename(file, ".jsonl")}-${Date.now()}.jsonl`);
  holding(file, listingOf(file).name, () =>
    onDisk(`archive ${file}`, () => {
      fs.mkdirSync(path.dirname(archived), { recursive: true });
      fs.renameSync(file, archived);
    }),
  );
}

/** Gives the name that it comes back under, which is numbered if its own has since been taken. */
export function unarchive(file: string): string {
  const name = freeName(listingOf(file).name);
  renameLogFile(file, name);
  return name;
}
