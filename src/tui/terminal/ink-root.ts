import { EventEmitter } from "node:events";
import { type Instance, render } from "ink";
import type { ReactElement } from "react";

/** An Ink app whose frames come back as text, and whose keys are handed to it one at a time. */
export class InkRoot {
  private frame = "";
  private typed: string | null = null;
  private app: Instance | undefined;
  private readonly stdout = Object.assign(new EventEmitter(), {
    columns: 80,
    write: (frame: string): boolean => {
      this.frame = frame;
      this.changed();
      return true;
    },
  });
  private readonly stdin = Object.assign(new EventEmitter(), {
    isTTY: true,
    setRawMode() {},
    setEncoding() {},
    ref() {},
    unref() {},
    read: (): string | null => {
      const { typed } = this;
      this.typed = null;
      return typed;
    },
  });

  constructor(private readonly changed: () => void = () => {}) {}

  get rows(): string[] {
    return this.frame.split("\n");
  }

  /** Returns once every change of state that was waiting has been rendered too. */
  render(element: ReactElement, columns: number): void {
    this.stdout.columns = columns;
    if (this.app) {
      this.app.rerender(element);
      return;
    }
    const streams = { stdout: this.stdout as NodeJS.WriteStream, stdin: this.stdin as unknown as NodeJS.ReadStream };
    // In debug mode Ink writes each frame whole and at once, with no cursor moves of its own.
    this.app = render(element, {
      ...streams,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
    // Ink catches a fault in a component. Left unhandled here, it ends the program like any other.
    void this.app.waitUntilExit();
  }

  type(text: string): void {
    this.typed = text;
    this.stdin.emit("readable");
    this.typed = null;
  }
}
