import type { Situation } from "../engine/decision";
import { emptyFight, type Fight } from "../engine/fight";
import { defaultHouseRules } from "../engine/house-rules";
import { Problem } from "../engine/problem";
import { verbOf } from "../engine/runner";
import type { System } from "../engine/system";
import type { Group } from "../engine/verb";
import { printable } from "../engine/words";
import { drawAfter, type Entry, History, type Step } from "../history/history";
import { listingOf } from "../storage/catalog";
import { type Holder, lock } from "../storage/lock";
import { LogFile } from "../storage/log-file";
import type { Header, Seal } from "../storage/log-format";
import { DamagedLog, type Log, NewerLog, readLog, type Scan } from "../storage/log-reader";
import { systemNamed } from "../systems";

/** What a command comes to, ready to be written. */
export interface Change {
  readonly entries: readonly Entry[];
  readonly after: Fight;
  readonly steps: number;
}

/** The rest can be preparation, even in a fight that has started, and must not draw the players' screen to it. */
const PLAY: readonly (Group | undefined)[] = ["Fight", "Actions", "Health"];

export function historyFor(header: Header, entries: readonly Entry[] = []): History {
  const system = systemNamed(header.rules);
  const history = new History(
    system,
    emptyFight({ ...defaultHouseRules(system.houseRules), ...header.houseRules }, header.camp),
  );
  for (const entry of entries) history.apply(entry);
  return history;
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
  /** Every line that is known to be saved, so that none is lost if the file is replaced. */
  readonly entries: Entry[] = [];
  /** A step that brings the party up to date. It is shown at once, and saved with the next. */
  arrivals: { readonly step: Step; readonly after: Fight } | undefined;
  /** Even while it is only prepared, it shows the party as `start` would bring them. A script sees what is written. */
  looksAhead = false;
  private readonly log: LogFile;
  private fought: string | undefined;
  private release: (() => void) | undefined;

  /** Readers take no lock, and so always work. */
  constructor(
    readonly file: string,
    read: Log = readLog(file),
  ) {
    this.header = read.header;
    this.system = systemNamed(read.header.rules);
    this.history = historyFor(read.header);
    this.log = new LogFile(file, read);
    this.take(read);
  }

  static forPlay(file: string, holder: Holder): Encounter {
    const release = lock(file, listingOf(file).name, holder);
    try {
      const encounter = new Encounter(file);
      encounter.release = release;
      encounter.looksAhead = holder === "tracker";
      return encounter;
    } catch (error) {
      release();
      throw error;
    }
  }

  claim(holder: Holder): void {
    if (this.release) return;
    this.release = lock(this.file, this.name, holder);
    this.catchUp();
  }

  get name(): string {
    return printable(this.header.name);
  }

  get fight(): Fight {
    return this.arrivals?.after ?? this.history.fight;
  }

  /** Takes in what another program has added. */
  catchUp(): void {
    this.take(this.log.readOn());
  }

  /** The disk first: a change that cannot be saved is never shown. */
  commit(change: Change): void {
    this.write(change, this.fight.phase === "fight");
    this.arrivals = undefined;
    for (const entry of change.entries) this.history.apply(entry);
  }

  /** Several changes, each seeing the one before, that are saved together or not at all. */
  commitAll(work: (stage: (change: Change) => void) => void): void {
    const entries: Entry[] = [];
    let fighting = false;
    try {
      work((change) => {
        fighting ||= this.fight.phase === "fight";
        this.arrivals = undefined;
        for (const entry of change.entries) {
          entries.push(entry);
          this.history.apply(entry);
        }
      });
      if (entries.length > 0) this.write({ entries, after: this.fight, steps: this.history.line.length }, fighting);
    } catch (error) {
      if (entries.length > 0) this.history = historyFor(this.header, this.entries);
      throw error;
    }
  }

  close(): void {
    this.release?.();
    this.release = undefined;
  }

  private write({ entries, after, steps }: Change, wasFighting: boolean): void {
    if (!this.release) throw new Problem(`"${this.name}" is open only for reading.`);
    const isPlay = (entry: Entry): boolean =>
      "command" in entry && PLAY.includes(verbOf(this.system, entry.command)?.group);
    const fought =
      (wasFighting || after.phase === "fight") && entries.some(isPlay) ? new Date().toISOString() : this.fought;
    const sittings = entries.flatMap((entry) => entry.sitting ?? []);
    this.log.append(entries, {
      ...sealOf(this.header, after, steps, [...this.history.sittings.keys(), ...sittings]),
      fought,
    });
    for (const entry of entries) this.entries.push(entry);
    this.fought = fought;
  }

  private take({ entries, seal, damage }: Scan): void {
    if (damage) throw new DamagedLog(this.file, damage.line);
    for (const { entry } of entries) {
      // A format can gain events without a new number, so one that is not known here must not be passed over.
      const unknown = "events" in entry && entry.events.find(({ type }) => !this.system.events.has(type));
      if (unknown) throw new NewerLog(this.file, `it has an event "${unknown.type}"`);
      this.entries.push(entry);
    }
    replayInto(this.file, this.history, entries);
    this.fought = seal?.fought ?? this.fought;
  }
}

export function sealOf(header: Header, { phase, round }: Fight, step: number, sittings: readonly number[]): Seal {
  const sitting = sittings.reduce((last, one) => Math.max(last, one), 0) || undefined;
  return { step, phase, round, rules: header.rules, campaign: header.campaign, sitting };
}

/** For a step that would follow `head`. */
export function nextSituation({ system, header, history, fight }: Encounter, head = history.head): Situation {
  return { system, seed: header.seed, step: (head?.number ?? 0) + 1, draw: drawAfter(head), before: fight };
}
