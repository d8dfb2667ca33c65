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

function tooLarge(label: string, mostBytes: number): Problem {
  return new Problem(`${label} is larger than the limit of ${mostBytes / 1024 / 1024} MB.`);
}

function decode(label: string, bytes: Buffer): string {
  return onDisk(`read ${label}`, () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
}

export function readBytes(file: string, mostBytes: number): Buffer {
  return onDisk(`read ${file}`, () => {
    const found = fs.statSync(file);
    if (found.size > mostBytes) throw tooLarge(file, mostBytes);
    if (found.isCharacterDevice()) throw new Problem(`${file} is a device, not a file.`);
    return fs.readFileSync(file);
  });
}

export function readText(file: string, mostBytes: number): string {
  return decode(file, readBytes(file, mostBytes));
}

export async function readPipedText(mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    total += chunk.length;
    if (total > mostBytes) throw tooLarge("The script", mostBytes);
  }
  return decode("standard input", Buffer.concat(chunks));
}

export function withFile<T>(file: string, flags: string, work: (descriptor: number) => T): T {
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
