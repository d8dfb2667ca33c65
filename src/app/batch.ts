import type { Fight } from "../engine/fight";
import { counted } from "../engine/words";
import type { Shelved } from "../storage/sheets/sheet-file";
import type { Change, Encounter } from "./encounter";
import type { Outcome } from "./outcome";

export interface BatchOptions {
  /** Where its paths are looked for first. */
  readonly folder?: string;
  /** Hears of each command as it is done. */
  told?(outcome: Outcome): void;
}

/** A script while it runs: its steps are saved together at its end, and nobody is there to ask. */
export class Batch {
  count = 0;
  readonly forLibrary: Shelved[] = [];
  private readonly notices = new Set<string>();

  constructor(
    readonly stage: (change: Change) => void,
    readonly options: BatchOptions,
  ) {}

  hear(outcome: Outcome): void {
    this.count += 1;
    for (const notice of outcome.notices) this.notices.add(notice);
    this.options.told?.(outcome);
  }

  outcome(before: Fight, { fight: after, history }: Encounter): Outcome {
    const summary = `Ran ${counted(this.count, "command")}`;
    return { kind: "script", summary, before, after, steps: history.line.length, notices: [...this.notices] };
  }
}
