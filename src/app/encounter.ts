import { emptyFight, type Fight } from "../engine/fight";
import { defaultHouseRules } from "../engine/house-rules";
import { Problem } from "../engine/problem";
import type { System } from "../engine/system";
import { printable } from "../engine/words";
import { type Entry, History } from "../history/history";
import { type Holder, lock } from "../storage/lock";
import { LogFile } from "../storage/log-file";
import type { Header, Seal } from "../storage/log-format";
import { DamagedLog, readLog, type Scan } from "../storage/log-reader";
import { systemNamed } from "../systems";

/** What a command comes to, ready to be written. */
export interface Change {
  readonly entries: readonly Entry[];
  readonly after: Fight;
  readonly steps: number;
}

export function historyFor(header: Header): History {
  const system = systemNamed(header.rules);
  return new History(system, emptyFight({ ...defaultHouseRules(system.houseRules), ...header.houseRules }));
}

/** Folds a log's entries into a history. Nothing is decided again. */
export function replayInto(file: string, history: History, entries: Scan["entries"]): void {
  let at = 1;
  try {
    for (const { entry, line } of entries) {
      at = line;
      history.apply(entry);
    }
    history.stateAt(history.head);
  } catch (error) {
    throw new DamagedLog(file, at, error instanceof Problem ? error.message : "its events do not fit together");
  }
}

/** An encounter that is open: to read, or with the lock, to play. */
export class Encounter {
  readonly header: Header;
  readonly system: System;
  history: History;
  private log: LogFile;
  private fought: string | undefined;
  private release: (() => void) | undefined;

  /** Readers take no lock, and so always work. */
  constructor(readonly file: string) {
    const read = readLog(file);
    this.header = read.header;
    this.system = systemNamed(read.header.rules);
    this.history = historyFor(read.header);
    this.log = new LogFile(file, read);
    this.take(read);
  }

  static forPlay(file: string, holder: Holder): Encounter {
    const encounter = new Encounter(file);
    encounter.claim(holder);
    return encounter;
  }

  claim(holder: Holder): void {
    this.release ??= lock(this.file, this.name, holder);
    this.catchUp();
  }

  get name(): string {
    return printable(this.header.name);
  }

  get fight(): Fight {
    return this.history.fight;
  }

  /** Takes in what another program has added. */
  catchUp(): void {
    this.take(this.log.readOn());
  }

  /** The disk first: a change that cannot be saved is never shown. */
  commit(change: Change): void {
    this.write(change, this.fight.phase === "fight");
    for (const entry of change.entries) this.history.apply(entry);
  }

  /** Several changes, each seeing the one before, that are saved together or not at all. */
  commitAll(work: (stage: (change: Change) => void) => void): void {
    const entries: Entry[] = [];
    let fighting = false;
    try {
      work((change) => {
        fighting ||= this.fight.phase === "fight";
        for (const entry of change.entries) {
          entries.push(entry);
          this.history.apply(entry);
        }
      });
      if (entries.length > 0) this.write({ entries, after: this.fight, steps: this.history.line.length }, fighting);
    } catch (error) {
      if (entries.length > 0) this.history = new Encounter(this.file).history;
      throw error;
    }
  }

  close(): void {
    this.release?.();
    this.release = undefined;
  }

  private write({ entries, after, steps }: Change, wasFighting: boolean): void {
    if (!this.release) throw new Problem(`"${this.name}" is open only for reading.`);
    const fought = wasFighting || after.phase === "fight" ? new Date().toISOString() : this.fought;
    this.log.append(entries, { ...sealOf(after, steps), fought });
    this.fought = fought;
  }

  private take({ entries, seal, damage }: Scan): void {
    if (damage) throw new DamagedLog(this.file, damage.line);
    replayInto(this.file, this.history, entries);
    this.fought = seal?.fought ?? this.fought;
  }
}

export function sealOf({ phase, round }: Fight, step: number): Seal {
  return { step, phase, round };
}
