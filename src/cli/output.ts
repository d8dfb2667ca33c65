import { printable } from "../engine/words";

export function print(text: string | readonly string[], to: NodeJS.WritableStream = process.stdout): void {
  const lines = [text].flat();
  if (lines.length > 0) to.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}
