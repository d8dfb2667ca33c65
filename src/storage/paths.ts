import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Problem } from "../engine/problem";

function fromHome(file: string): string {
  return file.replace(/^~(?=$|[/\\])/, () => os.homedir());
}

/** The file that was meant: as typed, or as a shell would read a path that is dragged in. */
export function findFile(typed: string, folders: readonly string[]): string {
  const unquoted = /^'(.*)'$/.exec(typed)?.[1]?.replaceAll("'\\''", "'") ?? /^"(.*)"$/.exec(typed)?.[1];
  const readings = [typed, unquoted ?? typed.replace(/\\([^\p{L}\d])/gu, "$1")].map(fromHome);
  const places = readings.flatMap((file) =>
    folders.map((folder) => (path.isAbsolute(file) ? file : path.join(folder, file))),
  );
  return places.find((file) => fs.existsSync(file)) ?? fromHome(unquoted ?? typed);
}

/** A file in the working folder that is named for something, and is not there yet. */
export function freeFile(name: string, extension: string): string {
  const stem = name.replace(/[^\p{L}\d]+/gu, "-").replace(/^-|-$/g, "") || "fray";
  let file = stem + extension;
  for (let number = 2; fs.existsSync(file); number++) file = `${stem}-${number}${extension}`;
  return file;
}

/** One that is about to be written, and must take no other's place. */
export function newFile(typed: string): string {
  const file = findFile(typed, ["."]);
  if (fs.existsSync(file)) throw new Problem(`There is already a ${typed}. Give another name.`);
  return file;
}

/** For completion. */
export function pathsStarting(typed: string): string[] {
  const folder = typed.slice(0, typed.search(/[^/\\]*$/));
  try {
    const entries = fs
      .readdirSync(fromHome(folder) || ".", { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."));
    return entries
      .map((entry) => folder + entry.name + (entry.isDirectory() ? "/" : ""))
      .filter((found) => found.startsWith(typed));
  } catch {
    return [];
  }
}
