import fs from "node:fs";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import type { Entry } from "../history/history";
import { onDisk, readRange, withFile } from "./disk";
import { encodeBatch, type Seal } from "./log-format";
import { type Scan, scan } from "./log-reader";

/** The end of a log on disk: where a writer adds to it, and from where a reader follows it. */
export class LogFile {
  private bytes: number;
  private lines: number;

  constructor(
    readonly path: string,
    read: Scan,
  ) {
    this.bytes = read.bytes;
    this.lines = read.lines;
  }

  /** Returns once the entries are on the disk itself. If it throws, none of them counts. */
  append(entries: readonly Entry[], seal: Seal): void {
    onDisk(`save to ${this.path}`, () =>
      withFile(this.path, "r+", (descriptor) => {
        const { size } = fs.fstatSync(descriptor);
        const tail = this.tail(descriptor, size);
        if (size < this.bytes || tail.bytes > 0 || tail.damage)
          throw new Problem(`${this.path} was changed by another program. Open the encounter again.`);
        const unended = readRange(descriptor, this.bytes - 1, 1).toString() !== "\n";
        const batch = Buffer.from((unended ? "\n" : "") + encodeBatch(entries, seal));
        if (this.bytes + batch.length > LIMITS.logBytes)
          throw new Problem("The log has reached its size limit. Go on in a copy: fray copy NAME NEW");
        if (size > this.bytes) fs.ftruncateSync(descriptor, this.bytes);
        try {
          for (let done = 0; done < batch.length; )
            done += fs.writeSync(descriptor, batch, done, batch.length - done, this.bytes + done);
          fs.fsyncSync(descriptor);
        } catch (error) {
          fs.ftruncateSync(descriptor, this.bytes);
          throw error;
        }
        this.bytes += batch.length;
        this.lines += entries.length;
      }),
    );
  }

  /** What another program has finished writing since the last look. */
  readOn(): Scan {
    const more = onDisk(`read ${this.path}`, () =>
      withFile(this.path, "r", (descriptor) => this.tail(descriptor, fs.fstatSync(descriptor).size)),
    );
    this.bytes += more.bytes;
    this.lines = more.lines;
    return more;
  }

  private tail(descriptor: number, size: number): Scan {
    return scan(readRange(descriptor, this.bytes, Math.max(0, size - this.bytes)), this.lines + 1);
  }
}
