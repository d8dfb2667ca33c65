import { crc32 } from "node:zlib";
import { version } from "../../package.json";
import { LIMITS } from "../engine/limits";
import { attempt } from "../engine/problem";
import { readBytes, stampOf, writeWhole } from "./disk";
import { fileNameFor, inHome } from "./home";
import { parseJson } from "./log-format";

type Kept<T> = Record<string, { stamp: string; digest: T }>;

/** What has been worked out from each of many files, kept until that file changes. Losing it only costs time. */
export class Digests<T> {
  private readonly file: string;
  private kept: Kept<T> | undefined;

  constructor(name: string) {
    this.file = inHome("cache", fileNameFor(name, ".digests"));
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
      const text = JSON.stringify(kept);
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

/** Another release may work them out differently. */
function headingOf(text: string): string {
  return `${version} ${crc32(text)}`;
}
