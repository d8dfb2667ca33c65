import fs from "node:fs";
import { crc32 } from "node:zlib";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import type { Entry } from "../history/history";
import { onDisk, readRange, stampOf, sync, withFile, writeWhole } from "./disk";
import { encodeBatch, FORMAT, type Seal, withHeader } from "./log-format";
import { type Log, readHeader, type Scan, scan } from "./log-reader";

const ENDING_BYTES = 4096;
const NOTHING: { bytes: number; sum: number; ending: Buffer } = { bytes: 0, sum: 0, ending: Buffer.alloc(0) };

/** The file no longer holds the line of play that was read from it: a sync tool has been there, say. */
export class LogReplaced extends Problem {
  constructor(file: string) {
    super(`${file} was changed by another program, so nothing was saved to it.`);
  }
}

/** The end of a log on disk: where a writer adds to it, and from where a reader follows it. */
export class LogFile {
  private lines: number;
  private format: number;
  private stamp: string;
  /** What is known to be in the file: its length, its checksum and how it ends. */
  private known = NOTHING;

  constructor(
    readonly path: string,
    read: Log,
  ) {
    this.lines = read.lines;
    this.format = read.header.fray;
    this.stamp = read.stamp;
    this.learn(read.content.subarray(0, read.bytes));
  }

  /** Returns once the entries are on the disk itself. If it throws, none of them counts. */
  append(entries: readonly Entry[], seal: Seal): void {
    const unended = this.known.ending.toString().at(-1) !== "\n";
    const batch = Buffer.from((unended ? "\n" : "") + encodeBatch(entries, seal));
    if (this.known.bytes + batch.length > LIMITS.logBytes)
      throw new Problem("The log has reached its size limit. Go on in a copy: fray copy NAME NEW");
    const older = this.opened("save to", "r+", (descriptor, rest) => {
      const tail = scan(rest, this.lines + 1);
      if (tail.bytes > 0 || tail.damage) throw new LogReplaced(this.path);
      if (this.format < FORMAT) return readRange(descriptor, 0, this.known.bytes);
      if (rest.length > 0) fs.ftruncateSync(descriptor, this.known.bytes);
      writeAt(descriptor, batch, this.known.bytes);
    });
    if (older) this.upgrade(Buffer.concat([older, batch]));
    else this.learn(batch);
    this.lines += entries.length;
    this.stamp = stampOf(this.path);
  }

  /** What another program has finished writing since the last look. */
  readOn(): Scan {
    return this.opened("read", "r", (_, rest) => {
      const more = scan(rest, this.lines + 1);
      this.learn(rest.subarray(0, more.bytes));
      this.lines = more.lines;
      return more;
    });
  }

  /** The header names the newer format, so that an older Fray refuses the log rather than misreading it. */
  private upgrade(older: Buffer): void {
    const log = withHeader(older, { ...readHeader(this.path, older), fray: FORMAT });
    writeWhole(this.path, log);
    this.format = FORMAT;
    this.known = NOTHING;
    this.learn(log);
  }

  /** Gives `work` whatever follows the known part, once sure that the known part is still there. */
  private opened<T>(doing: string, flags: string, work: (descriptor: number, rest: Buffer) => T): T {
    if (!fs.existsSync(this.path)) throw new LogReplaced(this.path);
    const stamp = stampOf(this.path);
    return onDisk(`${doing} ${this.path}`, () =>
      withFile(this.path, flags, (descriptor) => {
        const { bytes, sum, ending } = this.known;
        const rest = readRange(descriptor, bytes, Math.max(0, fs.fstatSync(descriptor).size - bytes));
        if (!readRange(descriptor, bytes - ending.length, ending.length).equals(ending))
          throw new LogReplaced(this.path);
        // Only a file that has changed without growing is read whole, so a step costs the same in any log.
        if (stamp !== this.stamp && rest.length === 0 && crc32(readRange(descriptor, 0, bytes)) !== sum)
          throw new LogReplaced(this.path);
        this.stamp = stamp;
        return work(descriptor, rest);
      }),
    );
  }

  private learn(added: Buffer): void {
    if (added.length === 0) return;
    const { bytes, sum, ending } = this.known;
    this.known = {
      bytes: bytes + added.length,
      sum: crc32(added, sum),
      ending: Buffer.concat([ending, added.subarray(-ENDING_BYTES)]).subarray(-ENDING_BYTES),
    };
  }
}

function writeAt(descriptor: number, batch: Buffer, place: number): void {
  try {
    for (let done = 0; done < batch.length; )
      done += fs.writeSync(descriptor, batch, done, batch.length - done, place + done);
    sync(descriptor);
  } catch (error) {
    fs.ftruncateSync(descriptor, place);
    throw error;
  }
}
