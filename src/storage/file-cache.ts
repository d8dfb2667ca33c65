import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import { LIMITS } from "../engine/limits";
import { attempt } from "../engine/problem";
import { readBytes, stampOf, writeWhole } from "./disk";
import { fileNameFor, inHome } from "./home";
import { parseJson } from "./log-format";

type Kept<T> = Record<string, { stamp: string; digest: T }>;

const opened = new Map<string, FileCache<unknown>>();

/** What has been worked out from each of many files, kept until that file changes. Losing it only costs time. */
export class FileCache<T> {
  private kept: Kept<T> | undefined;

  private constructor(private readonly file: string) {}

  /** The same one each time that it is asked for. */
  static named<T>(name: string): FileCache<T> {
    const file = inHome("cache", fileNameFor(name, ".digests"));
    if (!opened.has(file)) opened.set(file, new FileCache(file));
    return opened.get(file) as FileCache<T>;
  }

  /** `spared` is one of the files that is not wanted this time. */
  of(files: readonly string[], digest: (file: string) => T, spared?: string): T[] {
    const former = this.kept ?? this.read();
    const kept: Kept<T> = spared && former[spared] ? { [spared]: former[spared] } : {};
    const digests = files.map((file) => {
      const stamp = attempt(() => stampOf(file));
      if (!stamp.ok) return digest(file);
      kept[file] = former[file]?.stamp === stamp.value ? former[file] : { stamp: stamp.value, digest: digest(file) };
      return kept[file].digest;
    });
    this.kept = kept;
    if (files.some((file) => kept[file] !== former[file])) {
      // A failure may pass by itself, so the next program tries again.
      const text = JSON.stringify(
        Object.fromEntries(Object.entries(kept).filter(([, one]) => Object(one.digest).ok !== false)),
      );
      attempt(() => writeWhole(this.file, `${headingOf(text)}\n${text}`));
    }
    return digests;
  }

  private read(): Kept<T> {
    const read = attempt(() => readBytes(this.file, LIMITS.logBytes).toString());
    const [heading, text = ""] = read.ok ? read.value.split("\n") : [];
    return heading === headingOf(text) ? (parseJson(text) as Kept<T>) : {};
  }
}

/** Another build of the program may work them out differently. */
function headingOf(text: string): string {
  return `${stampOf(fileURLToPath(import.meta.url))} ${crc32(text)}`;
}
