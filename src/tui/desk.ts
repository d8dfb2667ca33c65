import { span } from "../engine/text";
import { Preferences } from "../storage/preferences";
import type { Size } from "./layout";
import { isTooSmall, type Screen } from "./screen";
import type { Display } from "./terminal/display";
import type { Key } from "./terminal/keyboard";

/** The screens that are open, one on top of another, and what they share. */
export class Desk {
  readonly preferences = new Preferences();
  private readonly screens: Screen[] = [];
  private pending: { onlyTyped: boolean } | undefined;

  constructor(
    private readonly display: Display,
    readonly size: () => Size,
    readonly quit: () => void,
  ) {}

  private get top(): Screen {
    return this.screens.at(-1) as Screen;
  }

  show(screen: Screen): void {
    this.screens.push(screen);
    if (this.preferences.notice) screen.say([span(this.preferences.notice, "warn")]);
    this.preferences.notice = undefined;
  }

  /** Closes every screen, and shows this one. */
  switchTo(screen: Screen): void {
    for (const open of this.screens.splice(0)) open.close();
    this.show(screen);
  }

  back(): void {
    if (this.screens.length === 1) this.quit();
    else this.screens.pop()?.close();
  }

  /** Each key meets the state that the one before left; only drawing waits for the last of a burst. */
  press(key: Key): void {
    if (isTooSmall(this.size())) {
      // A key can outrun the news that the window has grown.
      setImmediate(() => (!isTooSmall(this.size()) ? this.press(key) : key.name === "q" && this.quit()));
      return;
    }
    if (key.otherwise && !this.top.prompt?.field) {
      for (const other of key.otherwise) this.press(other);
      return;
    }
    const field = key.text && this.top.fieldFor(key.text, this.size());
    if (field && key.text) this.display.type(field, key.text);
    else this.top.press(key);
    this.redraw(Boolean(field));
  }

  paste(text: string): void {
    if (!isTooSmall(this.size())) this.top.paste(text);
    this.redraw();
  }

  redraw(onlyTyped = false): void {
    if (!this.pending) queueMicrotask(() => this.draw(this.pending?.onlyTyped));
    this.pending = { onlyTyped: onlyTyped && this.pending?.onlyTyped !== false };
  }

  draw(onlyTyped = false): void {
    this.pending = undefined;
    const size = this.size();
    this.display.draw(this.top.strips(size, onlyTyped), size);
  }
}
