import fs from "node:fs";
import path from "node:path";
import { attempt, Problem } from "../engine/problem";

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

export function tooLarge(label: string, mostBytes: number): Problem {
  return new Problem(`${label} is larger than the limit of ${mostBytes / 1024 / 1024} MB.`);
}

export function readBytes(file: string, mostBytes: number): Buffer {
  return onDisk(`read ${file}`, () => {
    const found = fs.statSync(file);
    if (found.size > mostBytes) throw tooLarge(file, mostBytes);
    if (found.isCharacterDevice()) throw new Problem(`${file} is a device, not a file.`);
    return fs.readFileSync(file);
  });
}

/** Differs after almost any change to a file, even one that keeps its length and sets its date back. */
export function stampOf(file: string): string {
  const { ino, size, mtimeNs, ctimeNs } = onDisk(`read ${file}`, () => fs.statSync(file, { bigint: true }));
  return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
}

/** Some network shares cannot sync, and write through by themselves. */
export function sync(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!["EINVAL", "ENOTSUP", "EOPNOTSUPP", "ENOSYS"].includes((error as NodeJS.ErrnoException).code ?? ""))
      throw error;
  }
}

export function withFile<T>(file: string, flags: string | number, work: (descriptor: number) => T): T {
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
  onDisk(`save ${file}`, () => {
    // A link into a synced folder stays a link.
    const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    try {
      withFile(draft, "w", (descriptor) => {
        fs.writeFileSync(descriptor, content);
        sync(descriptor);
      });
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
  // This makes the new name outlast a power cut. The file is there by now, so a folder that cannot do it fails nothing.
  attempt(() => onDisk("sync", () => withFile(path.dirname(file), "r", sync)));
}

export function filesIn(folder: string, ending: RegExp): string[] {
  const names = fs.existsSync(folder) ? onDisk(`read ${folder}`, () => fs.readdirSync(folder)) : [];
  const prefix = path.join(folder, path.sep);
  return names.filter((name) => ending.test(name) && !name.startsWith(".")).map((name) => prefix + name);
}
