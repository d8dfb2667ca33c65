import { EventEmitter } from "node:events";
import { type Instance, render } from "ink";
import type { ReactNode } from "react";
import { Store } from "../../app/store";
import { useStore } from "../hooks";

type Content = Store<{ element?: ReactNode }>;

/** Ink's own `rerender` renews a context that every Box and Text reads, so a root is given its elements through a store. */
function View({ content }: { content: Content }): ReactNode {
  return useStore(content).element;
}

/** An Ink app whose frames come back as text, and whose keys are handed to it one at a time. */
export class InkRoot {
  rows: string[] = [];
  private readonly content: Content = new Store({});
  private readonly typed: string[] = [];
  private readonly stdin = Object.assign(new EventEmitter(), {
    isTTY: true,
    setRawMode() {},
    setEncoding() {},
    ref() {},
    unref() {},
    read: () => this.typed.shift() ?? null,
  });
  private readonly stdout = Object.assign(new EventEmitter(), {
    columns: 1,
    write: (frame: string): boolean => {
      this.rows = frame.split("\n");
      this.changed();
      return true;
    },
  });
  private readonly view = <View content={this.content} />;
  private readonly app: Instance;

  constructor(private readonly changed: () => void = () => {}) {
    const streams = { stdout: this.stdout as NodeJS.WriteStream, stdin: this.stdin as unknown as NodeJS.ReadStream };
    // In debug mode Ink writes each frame whole and at once, with no cursor moves of its own.
    this.app = render(this.view, {
      ...streams,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
    // Ink catches a fault in a component. Left unhandled here, it ends the program like any other.
    void this.app.waitUntilExit();
  }

  /** It is rendered at the next flush, of this root or any other. */
  show(element: ReactNode, columns: number): void {
    this.stdout.columns = columns;
    this.content.set({ element });
  }

  /** Has React render now all that is due here, and all that has been shown anywhere. */
  readonly flush = (): void => this.app.rerender(this.view);

  type(text: string): void {
    this.typed.push(text);
    this.stdin.emit("readable");
    this.typed.length = 0;
  }
}
