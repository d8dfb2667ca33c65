import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import type { Readable } from "node:stream";

export interface Key {
  /** The character itself, or a name such as `enter`, `space` or `ctrl+a`. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text?: string;
}

const ESC = "\u001b";
const RENAMED: Readonly<Record<string, string>> = { return: "enter", escape: "esc" };

/** Ink takes a whole chunk of input for one key, so keys are decoded here and handed over one at a time. */
export function listen(input: Readable, onKey: (key: Key) => void, onPaste: (text: string) => void): void {
  let pasted: string | undefined;
  let previous = "";
  emitKeypressEvents(input, { escapeCodeTimeout: 30 } as unknown as Interface);
  input.on("keypress", (_: string | undefined, press: Keypress) => {
    const { name, sequence = "" } = press;
    if (name === "paste-start") pasted = "";
    else if (name === "paste-end") {
      onPaste(pasted ?? "");
      pasted = undefined;
    } else if (pasted !== undefined) pasted += sequence;
    else if (!(previous === "\r" && sequence === "\n")) for (const key of decode(press)) onKey(key);
    previous = sequence;
  });
}

function decode({ name = "", sequence = "", ctrl, shift, code }: Keypress & { code?: string }): Key[] {
  // A key hard on the heels of Esc looks like Alt with that key. Fray has no Alt keys, so it is the two.
  if (sequence.length > 1 && sequence.startsWith(ESC) && (!code || sequence.startsWith(ESC + ESC))) {
    const rest = sequence.slice(1);
    return [{ name: "esc" }, ...decode({ name, ctrl, shift, code, sequence: rest })];
  }
  if (ctrl) return [{ name: `ctrl+${name}` }];
  if (sequence === " ") return [{ name: "space", text: " " }];
  if (/^\P{Cc}+$/u.test(sequence)) return [{ name: sequence, text: sequence }];
  return [{ name: (shift && name === "tab" ? "shift+" : "") + (RENAMED[name] ?? name) }];
}
