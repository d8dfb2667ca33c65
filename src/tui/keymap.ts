import { type Line, span } from "../engine/text";
import { type Binding, type Context, KEYS, keyNames } from "./keys";
import { clamp } from "./layout";
import type { Key } from "./terminal/keyboard";
import { lineWidth } from "./typesetting";

export interface Bound extends Binding {
  run(key: Key): void;
}

type Run = (key: Key) => void;

/** A handler, or one with a footer word of its own; `hint: undefined` keeps the key but takes it out of the footer. */
type Handler = Run | { run: Run; hint: string | undefined } | false | undefined;

/** The keys of one section of the table that do something now, and what each does. */
export function bindKeys<C extends Context>(
  context: C,
  handlers: { [Id in keyof (typeof KEYS)[C]]?: Handler },
): Bound[] {
  return (Object.entries(KEYS[context]) as [keyof typeof handlers, Binding][]).flatMap(([id, binding]) => {
    const handler: Handler = handlers[id];
    return handler ? [{ ...binding, ...(typeof handler === "function" ? { run: handler } : handler) }] : [];
  });
}

/** Always answers, if only to say why not, but is in the footer only when it can be done. */
export function offered(possible: unknown, run: Run): Handler {
  return possible ? run : { run, hint: undefined };
}

export function boundTo(keymap: readonly Bound[], { name }: Key): Bound | undefined {
  const inRange = (range: string): boolean =>
    /^.-.$/.test(range) && name.length === 1 && name >= range.charAt(0) && name <= range.charAt(2);
  return keymap.find(({ keys }) => keys.some((one) => one === name || inRange(one)));
}

/** -1 for up, left, Page Up, Home and minus; 1 for their opposites. */
export function direction({ name }: Key): number {
  return ["up", "left", "pageup", "home", "-", "[", "shift+tab"].includes(name) ? -1 : 1;
}

/** Arrow and page keys for a list. */
export function listKeys(index: number, length: number, set: (index: number) => void): { move: Run; page: Run } {
  const by =
    (rows: number): Run =>
    (key) =>
      set(clamp(index + direction(key) * rows, 0, length - 1));
  return { move: by(1), page: by(10) };
}

function shortName({ keys }: Binding): string {
  const [first = "", second] = keyNames(keys);
  const pairs: Record<string, string> = { "↑": "↑↓", "←": "←→", PgUp: "PgUp/Dn", Home: "Home/End", "+": "+/-" };
  return (second && pairs[first]) || first;
}

/** As many of the hints as fit, in order. */
export function footerOf(keys: readonly Binding[], width: number): { left: Line; right?: Line } {
  const hintOf = (binding: Binding): Line => [span(shortName(binding), "accent"), span(` ${binding.hint}`, "faint")];
  const pinned = keys.find((binding) => binding.pinned);
  let room = width - (pinned ? 8 : 0);
  const hints = keys.flatMap((binding) => {
    if (!binding.hint || binding === pinned) return [];
    room -= lineWidth(hintOf(binding)) + 2;
    return room >= 0 ? [...hintOf(binding), span("  ")] : [];
  });
  return { left: hints.slice(0, -1), right: pinned && hintOf(pinned) };
}
