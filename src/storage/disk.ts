import fs from "node:fs";
import path from "node:path";
import { Problem } from "../engine/problem";

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file may grow no larger",
  EROFS: "the disk is read-only",
  EACCES: "permission is denied (is it read-only?)",
  EPERM: "permission is denied (is it read-only?)",
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it again as UTF-8",
};

/** Turns a failure of the disk into a problem that says what was being done, and why it failed. */
export function onDisk<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Problem(`Could not ${doing}: ${CAUSES[code] ?? message}.`);
  }
}

/** Reads a file, or standard input as 0, and gives up as soon as it proves too large. */
export function readBytes(file: string | 0, mostBytes: number): Buffer {
  const label = file === 0 ? "standard input" : file;
  return onDisk(`read ${label}`, () =>
    withFile(file, "r", (descriptor) => {
      const chunks: Buffer[] = [];
      const { size } = fs.fstatSync(descriptor);
      for (let total = 0; Math.max(total, size) <= mostBytes; ) {
        const chunk = Buffer.allocUnsafe(total === 0 ? size + 4096 : 65_536);
        const count = fs.readSync(descriptor, chunk);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, count));
        total += count;
      }
      throw new Problem(`${label} is larger than the limit of ${mostBytes / 1024 / 1024} MB.`);
    }),
  );
}

export function readText(file: string | 0, mostBytes: number): string {
  return onDisk(`read ${file || "standard input"}`, () =>
    new TextDecoder("utf-8", { fatal: true }).decode(readBytes(file, mostBytes)),
  );
}

export function withFile<T>(file: string | 0, flags: string, work: (descriptor: number) => T): T {
  if (file === 0) return work(file);
  const descriptor = fs.openSync(file, flags);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function readRange(descriptor: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, length, start));
}

/** The file appears whole or not at all. */
export function writeWhole(file: string, content: string | Buffer): void {
  const draft = `${file}.${process.pid}.tmp`;
  onDisk(`save ${file}`, () => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    try {
      fs.writeFileSync(draft, content, { flush: true });
      fs.renameSync(draft, file);
    } finally {
      fs.rmSync(draft, { force: true });
    }
    // The new name must survive a power cut too. Windows cannot sync a folder, and journals it instead.
    if (process.platform !== "win32") withFile(path.dirname(file), "r", fs.fsyncSync);
  });
}

export function filesIn(folder: string, ending: RegExp): string[] {
  const names = fs.existsSync(folder) ? onDisk(`read ${folder}`, () => fs.readdirSync(folder)) : [];
  return names.filter((name) => ending.test(name) && !name.startsWith(".")).map((name) => path.join(folder, name));
}

export function pathsStarting(typed: string): string[] {
  const folder = typed.slice(0, typed.search(/[^/\\]*$/));
  try {
    const entries = fs.readdirSync(folder || ".", { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
    return entries
      .map((entry) => folder + entry.name + (entry.isDirectory() ? "/" : ""))
      .filter((found) => found.startsWith(typed));
  } catch {
    return [];
  }
}
