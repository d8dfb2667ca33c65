import { createRequire } from "node:module";
import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";
import { readBytes } from "../disk";
import type { Rows } from "./source";

const MOST = { megabytes: 150, seconds: 10, characters: 4 * LIMITS.fileBytes };

/** The library is asynchronous, and a small file can unzip to any size: a process of its own answers both. */
export function readWorkbook(file: string): Rows[] {
  const require = createRequire(import.meta.url);
  const { spawnSync }: typeof import("node:child_process") = require("node:child_process");
  const { status, signal, stdout } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${MOST.megabytes}`, require.resolve("#workbook-reader")],
    {
      input: readBytes(file, LIMITS.fileBytes),
      encoding: "utf8",
      timeout: MOST.seconds * 1000,
      maxBuffer: MOST.characters,
    },
  );
  if (signal || status === 2)
    throw new Problem(`${file} holds too much to read. Copy the sheets' own cells to a new workbook.`);
  if (status !== 0)
    throw new Problem(`Could not read ${file}: it is damaged, locked with a password, or not an .xlsx workbook.`);
  const sheets: { sheet: string; data: unknown[][] }[] = JSON.parse(stdout);
  return sheets.map(({ sheet, data }) => ({
    place: sheets.length > 1 ? `${file} [${sheet}]` : file,
    rows: data
      .map((cells, index) => ({ cells: cells.map((cell) => String(cell ?? "")), line: index + 1 }))
      .filter(({ cells }) => cells.some((cell) => cell.trim())),
  }));
}
