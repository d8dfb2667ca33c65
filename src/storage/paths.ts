import fs from "node:fs";

/** For completion. */
export function pathsStarting(typed: string): string[] {
  const folder = typed.slice(0, typed.search(/[^/\\]*$/));
  try {
    const entries = fs.readdirSync(folder || ".", { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
    return entries
      .map((entry) => folder + entry.name + (entry.isDirectory() ? "/" : ""))
      .filter((found) => found.startsWith(typed));
  } catch {
    return [];
  }
}
