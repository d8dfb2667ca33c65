import type { Session } from "../support/program";

const [CELL, ROW, MARGIN] = [9, 19, 10];
const [PAPER, INK, FAINT] = ["#15171c", "#dcdcdc", "#858b96"];
const PALETTE = ["#555555", "#e0524a", "#3fae5a", "#d9a521", "#5b93f0", "#b765d6", "#27a9b5", "#d0d0d0"];

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A terminal's screen as SVG. Each word is pinned to its columns, so any monospace font lines up. */
export function pictureOf({ terminal }: Session) {
  const shapes: string[] = [];
  for (let y = 0; y < terminal.rows; y++) {
    const line = terminal.buffer.active.getLine(y);
    const runs = [];
    for (let x = 0; x < terminal.cols; x++) {
      const cell = line.getCell(x);
      const text = cell.getChars() || " ";
      if (cell.isInverse())
        shapes.push(
          `<rect x="${MARGIN + x * CELL}" y="${MARGIN + y * ROW}" width="${CELL + 0.5}" height="${ROW}" fill="${INK}"/>`,
        );
      const fill = cell.isInverse()
        ? PAPER
        : cell.isFgPalette()
          ? PALETTE[cell.getFgColor() % 8]
          : cell.isDim()
            ? FAINT
            : INK;
      const look = `fill="${fill}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
      const last = runs.at(-1);
      if (text === " ") continue;
      if (last?.look === look && last.x + last.text.length === x) last.text += text;
      else runs.push({ x, look, text });
    }
    const words = runs.map(
      ({ x, look, text }) =>
        `<text x="${MARGIN + x * CELL}" y="${MARGIN + y * ROW + 14}" textLength="${text.length * CELL}" ${look}>${escaped(text)}</text>`,
    );
    shapes.push(words.join(""));
  }
  const [width, height] = [terminal.cols * CELL + 2 * MARGIN, terminal.rows * ROW + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
