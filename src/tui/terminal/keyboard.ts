import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { PassThrough, type Readable } from "node:stream";
import { Pastes } from "./pastes";

export interface Key {
  /** The character itself, or a name such as `enter`, `space` or `ctrl+a`. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text?: string;
  /** The keys that send the same bytes, for where there is no text to edit. */
  readonly otherwise?: readonly Key[];
}

const ESC = "\u001b";
const RENAMED: Readonly<Record<string, string>> = { return: "enter", escape: "esc" };

/** What Option or Alt sends with the arrows, Backspace and Delete, in one terminal or another. */
const WORD_KEYS: Readonly<Record<string, string>> = {
  b: "alt+left",
  f: "alt+right",
  d: "alt+delete",
  left: "alt+left",
  right: "alt+right",
  backspace: "alt+backspace",
  delete: "alt+delete",
};

/** Ink takes a whole chunk of input for one key, so keys are decoded here and handed over one at a time. */
export function listen(
  input: Readable,
  onKey: (key: Key) => void,
  onPaste: (text: string) => void,
  marksPastes = process.platform !== "win32",
): void {
  const typed = new PassThrough();
  let previous = "";
  emitKeypressEvents(typed, { escapeCodeTimeout: 30 } as unknown as Interface);
  typed.on("keypress", (_: string | undefined, press: Keypress) => {
    const { name = "", sequence = "", ctrl, meta } = press;
    const word = meta || sequence.startsWith(ESC + ESC) || (ctrl && name.length > 1) ? WORD_KEYS[name] : undefined;
    // Esc and then d is a real pair of shortcuts. The rest are far likelier a word key where there is no word.
    if (word) onKey({ name: word, otherwise: name === "d" ? decode(press) : undefined });
    else if (!(previous === "\r" && sequence === "\n")) for (const key of decode(press)) onKey(key);
    previous = sequence;
  });
  const pastes = new Pastes(
    { keys: (text) => text && typed.emit("data", text), paste: onPaste, interrupt: () => onKey({ name: "ctrl+c" }) },
    marksPastes,
  );
  input.setEncoding("utf8").on("data", (chunk: string) => pastes.take(chunk));
}

function decode({ name = "", sequence = "", ctrl, shift, code }: Keypress & { code?: string }): Key[] {
  // A key hard on the heels of Esc looks like Alt with that key. Bar those for words, Fray has no Alt keys, so it is the two.
  if (sequence.length > 1 && sequence.startsWith(ESC) && (!code || sequence.startsWith(ESC + ESC))) {
    const rest = sequence.slice(1);
    return [{ name: "esc" }, ...decode({ name, ctrl, shift, code, sequence: rest })];
  }
  if (ctrl) return [{ name: `ctrl+${name}` }];
  if (sequence === " ") return [{ name: "space", text: " " }];
  if (/^\P{Cc}+$/u.test(sequence)) return [{ name: sequence, text: sequence }];
  return [{ name: (shift && name === "tab" ? "shift+" : "") + (RENAMED[name] ?? name) }];
}
