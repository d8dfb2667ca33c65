import path from "node:path";
import envPaths from "env-paths";
import { digestOf } from "../engine/digest";
import { fold } from "../engine/words";

export function inHome(...parts: string[]): string {
  return path.resolve(process.env.FRAY_HOME || envPaths("fray", { suffix: "" }).data, ...parts);
}

/** A name is never a path: the readable part is safe on every platform, and the hash keeps two names apart. */
export function fileNameFor(name: string, extension: string): string {
  const readable = name
    .split(/\s+/)
    .map(fold)
    .join("-")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 40);
  return `${readable || "fray"}-${digestOf(name).toString("hex", 0, 6)}${extension}`;
}
