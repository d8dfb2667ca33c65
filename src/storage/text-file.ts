import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Problem } from "../engine/problem";
import { readBytes, tooLarge } from "./disk";

/** UTF-8, or what a byte-order mark says. A code page has no mark, and a guess at one would misspell names. */
function decode(label: string, bytes: Buffer): string {
  const text = legacyHookDecode(bytes);
  if (text.includes("\0"))
    throw new Problem(
      `Could not read ${label}: it has zero bytes in it, so it is not UTF-8 text. Save it again as UTF-8.`,
    );
  if (text.includes("\ufffd") && !isUtf8(bytes))
    throw new Problem(
      `Could not read ${label}: it is not UTF-8 text. Save it again as UTF-8; from a spreadsheet, as .xlsx or "CSV UTF-8".`,
    );
  return text;
}

export function readText(file: string, mostBytes: number): string {
  return decode(file, readBytes(file, mostBytes));
}

/** For a file with checksums of its own, which find any fault. */
export function readAsUtf8(file: string, mostBytes: number): Buffer {
  return Buffer.from(legacyHookDecode(readBytes(file, mostBytes)));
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
