import fs from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import envPaths from "env-paths";

/** Compiled code from an earlier run. Whatever is wrong with it, the only cost is a slower start. */
export class CodeCache {
  /** Never in FRAY_HOME, which may be shared or synced: whoever can write this file can run code. */
  private readonly file: string;

  constructor(
    name: string,
    private readonly build: string,
  ) {
    this.file = path.join(envPaths("fray", { suffix: "" }).cache, `${name}.${process.versions.modules}.code`);
  }

  read(): Buffer | undefined {
    try {
      if (![path.dirname(this.file), this.file].every(isOwn)) return;
      const content = fs.readFileSync(this.file);
      const code = content.subarray(content.indexOf("\n") + 1);
      return content.toString("latin1", 0, content.length - code.length) === this.headingOf(code) ? code : undefined;
    } catch {
      return;
    }
  }

  write(code: Buffer): void {
    const draft = `${this.file}.${process.pid}`;
    try {
      fs.mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
      if (!isOwn(path.dirname(this.file))) return;
      try {
        fs.writeFileSync(draft, Buffer.concat([Buffer.from(this.headingOf(code)), code]), { mode: 0o600 });
        fs.renameSync(draft, this.file);
      } finally {
        fs.rmSync(draft, { force: true });
      }
    } catch {
      // The next start compiles again.
    }
  }

  /** V8 itself compares only the length of the source, and trusts the bytes. */
  private headingOf(code: Buffer): string {
    return `${this.build} ${process.version} ${process.arch} ${crc32(code)}\n`;
  }
}

/** On Windows the folder is in the user's own profile, and there are no such bits. */
function isOwn(file: string): boolean {
  const { uid, mode } = fs.statSync(file);
  return !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
}
