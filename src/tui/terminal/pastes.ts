const START = "\u001b[200~";
const END = "\u001b[201~";
const CTRL_C = "\u0003";

/** How long input must pause to end: a marked paste, an unmarked one, and what may yet be a single key. */
const PAUSE_MS = { marked: 1_000, unmarked: 100, key: 8 };

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the keys that type nothing
const SPECIAL_KEYS = /\u001b(?:[[O][\d;]*[~A-Za-z]|.)?|[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f]/g;

export interface Receiver {
  keys(text: string): void;
  paste(text: string): void;
  interrupt(): void;
}

/** Parts pasted text from keys, so that it is never taken for shortcuts. */
export class Pastes {
  private pasted: string | undefined;
  /** The start of a marker, or input that cannot be told from a paste until it pauses. */
  private held = "";
  private afterEscape = false;
  /** A paste stalled before its end marker, so the rest of it may still come. */
  private stalled = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly receiver: Receiver,
    /** On Windows a paste arrives as plain keys, only faster than anyone types. */
    private readonly marked: boolean,
  ) {}

  take(chunk: string): void {
    clearTimeout(this.timer);
    if (chunk === CTRL_C) {
      this.receiver.interrupt();
      return;
    }
    // A marker's Esc may have gone ahead by itself, and been taken for the key.
    const whole = this.afterEscape && !this.held && chunk.startsWith(START.slice(1)) ? `\u001b${chunk}` : chunk;
    this.afterEscape = this.pasted === undefined && chunk.endsWith("\u001b");
    for (let rest = whole; rest; ) rest = this.pasted === undefined ? this.outside(rest) : this.inside(rest);
    if (this.pasted !== undefined) this.timer = setTimeout(() => this.giveUp(), PAUSE_MS.marked);
    else if (this.held && this.wary)
      this.timer = setTimeout(() => this.settle(), isBurst(this.held) ? PAUSE_MS.unmarked : PAUSE_MS.key);
  }

  private get wary(): boolean {
    return !this.marked || this.stalled;
  }

  /** Each of these two gives back what follows the marker that ends its part. */
  private outside(chunk: string): string {
    const [before = "", ...after] = (this.held + chunk).split(START);
    const begun = [2, 3, 4, 5].map((length) => START.slice(0, length)).find((start) => before.endsWith(start));
    this.held = after.length > 0 ? "" : this.wary ? before : (begun ?? "");
    this.receiver.keys(before.slice(0, before.length - this.held.length).replaceAll(END, ""));
    if (after.length > 0) this.pasted = "";
    return after.join(START);
  }

  private inside(chunk: string): string {
    const text = this.pasted + chunk;
    const end = text.indexOf(END, text.length - chunk.length - END.length);
    this.pasted = end < 0 ? text : undefined;
    if (end < 0 && chunk.includes(CTRL_C)) this.receiver.interrupt();
    if (end < 0) return "";
    this.receiver.paste(text.slice(0, end));
    return text.slice(end + END.length);
  }

  private giveUp(): void {
    this.receiver.paste(inOneLine(this.pasted ?? ""));
    this.pasted = undefined;
    this.stalled = true;
  }

  private settle(): void {
    const { held, stalled } = this;
    const pasted = isBurst(held) || held.includes(END);
    this.held = "";
    this.stalled &&= pasted && !held.includes(END);
    if (!pasted) this.receiver.keys(held);
    else this.receiver.paste(stalled ? inOneLine(held) : held);
  }
}

function isBurst(text: string): boolean {
  return [...text.replace(SPECIAL_KEYS, "").replaceAll("\r\n", "\r")].length > 1;
}

/** Part of a paste must not run as a script. */
function inOneLine(text: string): string {
  return text.replace(SPECIAL_KEYS, "").replace(/[\r\n]+/g, " ");
}
