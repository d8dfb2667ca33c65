import type { ReactElement } from "react";
import { Store } from "../../app/store";
import { Problem } from "../../engine/problem";
import type { Line } from "../../engine/text";

/** What a screen last had to say. */
export interface Message {
  readonly line: Line;
  /** How to take it back. */
  readonly undoing?: string;
  readonly remark?: string;
  readonly notices?: readonly string[];
}

/** `passing` closes when a step is done, and `staying` does not. `over` covers even a question, which waits beneath it. */
export type Manner = "passing" | "staying" | "over";

export interface ScreenState {
  readonly prompts: readonly { readonly id: number; readonly element: ReactElement; readonly manner: Manner }[];
  readonly message: Message;
  readonly problem?: Problem;
}

/** About as long as it takes to see that the screen has changed. */
const HUSH_MS = 400;

/** The prompts that are open on a screen, one on top of another, so that Esc steps back to the one before. */
export class ScreenStore extends Store<ScreenState> {
  private opened = 0;
  private hushed: { until: number; reason: string } | undefined;

  constructor() {
    super({ prompts: [], message: { line: [] } });
  }

  ask(element: ReactElement, manner: Manner = "passing"): void {
    this.set({ prompts: [...this.state.prompts, { id: this.opened++, element, manner }] });
  }

  readonly stepBack = (): void => this.set({ prompts: this.state.prompts.slice(0, -1) });

  /** Closes the prompts that led to something now done, or only those that are over a question. */
  finish(only?: Manner): void {
    const { prompts } = this.state;
    const last = prompts.findLastIndex(({ manner }) => (only ? manner !== only : manner === "staying"));
    this.set({ prompts: prompts.slice(0, last + 1) });
  }

  say(message: Message): void {
    this.set({ message });
  }

  /** Keys are passed over until there has been a pause in them. */
  hush(reason: string): void {
    this.hushed = { until: performance.now() + HUSH_MS, reason };
  }

  /** Bad input shows as a message, until the next key, and changes nothing else. */
  guarded(work: () => unknown): void {
    if (this.state.problem) this.set({ problem: undefined });
    try {
      if (this.hushed && performance.now() < this.hushed.until) {
        this.hush(this.hushed.reason);
        throw new Problem(this.hushed.reason);
      }
      work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.set({ problem: error });
    }
  }
}
