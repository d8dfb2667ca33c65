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

  render(element: ReactElement, columns: number): string[] {
    this.stdout.columns = columns;
    const streams = { stdout: this.stdout as NodeJS.WriteStream, stdin: this.stdin as unknown as NodeJS.ReadStream };
    if (this.app) this.app.rerender(element);
    // In debug mode Ink writes each frame whole and at once, with no cursor moves of its own.
    else
      this.app = render(element, {
        ...streams,
        debug: true,
        patchConsole: false,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
      });
    return this.frame.split("\n");
  }

  type(text: string): void {
    this.typed = text;
    this.stdin.emit("readable");
    this.typed = null;
  }
}
