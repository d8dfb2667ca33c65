export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

export const against = (ms: number, baseline: number) =>
  `${ms.toFixed(ms < 100 ? 1 : 0)} ms (${(ms / baseline).toFixed(2)}x)`;
