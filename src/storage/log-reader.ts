import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import type { Entry } from "../history/history";
import { readBytes, stampOf } from "./disk";
import { decodeLine, FORMAT, type Header, type LogLine, parseJson, type Seal } from "./log-format";
import { migrated } from "./migrations";

const NEWLINE = 10;

export class DamagedLog extends Problem {
  constructor(
    readonly file: string,
    readonly line: number,
    cause = "it is not as it was written",
  ) {
    super(`${file}:${line}: the log is damaged: ${cause}. The file has not been touched.`);
  }
}

export class NewerLog extends Problem {
  constructor(file: string, evidence: string) {
    super(`${file} was saved by a newer Fray (${evidence}). Update Fray to open it.`);
  }
}

export interface Scan {
  /** Each entry whose write was finished, with its line number. */
  readonly entries: { entry: Entry; line: number }[];
  readonly seal: Seal | undefined;
  /** The bytes and lines that those entries take up. Anything after is a write that was cut short. */
  readonly bytes: number;
  readonly lines: number;
  /** The first line that is whole but wrong, and the entries read since the last finished write. */
  readonly damage?: { line: number; unsealed: Scan["entries"] };
}

export function scan(bytes: Buffer, firstLine = 1): Scan {
  const entries: Scan["entries"] = [];
  let sealed = { seal: undefined as Seal | undefined, bytes: 0, lines: firstLine - 1, count: 0 };
  let damage: number | undefined;
  for (let start = 0, line = firstLine; start < bytes.length && !damage; line++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const text = bytes.toString("utf8", start, end);
    const decoded = decodeLine(line === 1 ? text.trimStart() : text);
    if (!decoded && bytes[end - 1] === NEWLINE && text.trim()) damage = line;
    if (decoded && line > 1) entries.push({ entry: migrated(decoded as Entry, line), line });
    if (decoded?.saved) sealed = { seal: decoded.saved, bytes: end, lines: line, count: entries.length };
    start = end;
  }
  const { count, ...finished } = sealed;
  const unsealed = entries.splice(count);
  return { entries, ...finished, ...(damage && { damage: { line: damage, unsealed } }) };
}

export function readHeader(file: string, bytes: Buffer): Header & Pick<LogLine, "saved"> {
  const text = bytes.toString("utf8", 0, Math.min(bytes.indexOf(NEWLINE) + 1 || bytes.length, 4096)).trim();
  const version = (parseJson(text) as Partial<Header> | undefined)?.fray;
  if (typeof version === "number" && version > FORMAT)
    throw new NewerLog(file, `format ${version}; this one reads up to ${FORMAT}`);
  const header = decodeLine(text) as Header | undefined;
  if (header?.fray && typeof header.name === "string" && typeof header.rules === "string") return header;
  if (looksLikeLog(bytes)) throw new DamagedLog(file, 1);
  throw new Problem(`${file} is not a Fray log.`);
}

/** Whatever the file is called, and whatever has become of its header. */
export function looksLikeLog(bytes: Buffer): boolean {
  return bytes.subarray(0, 16).includes('{"fray"') || bytes.subarray(0, 4096).includes('","parent":null,"command":{');
}

export interface Log extends Scan {
  readonly header: Header;
  readonly content: Buffer;
  /** The file's, from just before it was read. */
  readonly stamp: string;
}

export function readLog(file: string, given?: Buffer): Log {
  const stamp = stampOf(file);
  const content = given ?? readBytes(file, LIMITS.logBytes);
  const { saved: _, ...header } = readHeader(file, content);
  return { header, content, stamp, ...scan(content) };
}
