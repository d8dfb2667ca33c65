import stringWidth from "string-width";
import { printable } from "../engine/words";
import type { Grid } from "./summary";

/** A grid as lines of text with straight columns, whatever script the names are in. */
export function alignedRows({ header, rows }: Grid): string[] {
  const cells = [header, ...rows].map((row) => row.map(printable));
  const widths = header.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell)))
      .join("  ")
      .trimEnd(),
  );
}
