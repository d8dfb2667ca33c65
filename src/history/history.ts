import { copyOf, thriftyCopyOf } from "../engine/copies";
import type { Play } from "../engine/decision";
import type { Fight } from "../engine/fight";
import { Problem } from "../engine/problem";
import { reduce } from "../engine/reducer";
import type { System } from "../engine/system";
import { counted } from "../engine/words";

export interface Step extends Play {
  readonly id: string;
  readonly parent: string | null;
  /** Which of the seed's throws its dice are, when that is not simply the next. */
  readonly draw?: number;
  /** The campaign's sitting that it belongs to, when that is not the one of the step before. */
  readonly sitting?: number;
}

/** One line of a log. Steps are only ever added, and the rest move the head, so no line of play is ever lost. */
export type Entry = (Step & { readonly aside?: true }) | (Move & Pick<Step, "sitting">);

type Move = { readonly undo: number } | { readonly redo: number } | { readonly head: string | null };

/** A step in its place in the tree. `undefined` stands for the empty start. */
export interface Moment {
  readonly step: Step;
  readonly number: number;
  readonly parent: Moment | undefined;
  readonly draw: number;
  /** The highest on the way here. */
  readonly lastDraw: number;
  readonly sitting: number;
}

function momentAfter(parent: Moment | undefined, step: Step): Moment {
  const draw = step.draw ?? drawAfter(parent);
  const lastDraw = Math.max(draw, parent?.lastDraw ?? 0);
  const sitting = Math.max(step.sitting ?? 0, parent?.sitting ?? 0);
  return { step, number: (parent?.number ?? 0) + 1, parent, draw, lastDraw, sitting };
}

/** No two steps of a line share a draw, even after an amendment has renumbered them. */
export function drawAfter(moment: Moment | undefined): number {
  return (moment?.lastDraw ?? 0) + 1;
}

/** No state is more than this many steps from a kept one, however long the log. */
const CHECKPOINT_EVERY = 32;
const MOST_RECENT = 8;
/** A step with more events than this, such as adding a crowd, is not worth folding twice. */
const HEAVY_STEP = 64;

export class History {
  /** The steps that lead to the head. */
  readonly line: Moment[] = [];
  /** Every one that it has had, undone or not, with where the head was as that one began. */
  readonly sittings = new Map<number, Moment | undefined>();
  private readonly moments = new Map<string, Moment>();
  private readonly checkpoints = new Map<Moment, Fight>();
  private readonly past: (Moment | undefined)[] = [];
  private future: (Moment | undefined)[] = [];
  /** The states last asked for: a screen wants both sides of the steps that it shows. */
  private readonly recent = new Map<Moment, Fight>();

  constructor(
    private readonly system: System,
    private readonly start: Fight,
  ) {}

  get head(): Moment | undefined {
    return this.line.at(-1);
  }

  get fight(): Fight {
    return this.stateAt(this.head);
  }

  /** The id of the first that was ever added, undone or not. */
  get firstStep(): string | undefined {
    return this.moments.keys().next().value;
  }

  get undoable(): number {
    return this.past.length;
  }

  get redoable(): number {
    return this.future.length;
  }

  apply(entry: Entry): void {
    if (entry.sitting && !this.sittings.has(entry.sitting)) this.sittings.set(entry.sitting, this.head);
    if ("undo" in entry) this.shift(entry.undo, this.past, this.future);
    else if ("redo" in entry) this.shift(entry.redo, this.future, this.past);
    else if ("head" in entry) this.advance(this.withId(entry.head));
    else {
      const moment = momentAfter(this.withId(entry.parent), entry);
      this.moments.set(entry.id, moment);
      if (!entry.aside) this.advance(moment);
    }
  }

  /** Where the entries of one write would lead. Nothing is applied. */
  peek(entries: readonly Entry[]): Moment | undefined {
    const fresh = new Map<string | null, Moment>();
    const known = (id: string | null): Moment | undefined => fresh.get(id) ?? this.withId(id);
    let { head } = this;
    for (const entry of entries) {
      if ("undo" in entry) head = this.past.at(-entry.undo);
      else if ("redo" in entry) head = this.future.at(-entry.redo);
      else if ("head" in entry) head = known(entry.head);
      else {
        head = momentAfter(known(entry.parent), entry);
        fresh.set(entry.id, head);
      }
    }
    return head;
  }

  /** The moment after that many steps of the present line. */
  at(number: number): Moment | undefined {
    if (Number.isInteger(number) && number >= 0 && number <= this.line.length) return this.line[number - 1];
    throw new Problem(`There is no step ${number}: the encounter has ${counted(this.line.length, "step")}.`);
  }

  /** The fight as it stood after a step. It is shared: copy it before changing it. */
  stateAt(moment: Moment | undefined): Fight {
    const unfolded: Moment[] = [];
    let known: Fight | undefined;
    for (let at = moment; at && !known; at = at.parent) {
      known = this.recent.get(at) ?? this.checkpoints.get(at);
      if (!known) unfolded.push(at);
    }
    if (!moment || unfolded.length === 0) return known ?? this.start;
    let kept = known ?? this.start;
    const fight = copyOf(kept);
    for (const at of unfolded.reverse()) {
      for (const event of at.step.events) reduce(this.system, fight, event);
      if (at.number % CHECKPOINT_EVERY !== 0 && at.step.events.length <= HEAVY_STEP) continue;
      kept = thriftyCopyOf(fight, kept);
      this.checkpoints.set(at, kept);
    }
    this.recent.set(moment, fight);
    for (const oldest of this.recent.keys()) if (this.recent.size > MOST_RECENT) this.recent.delete(oldest);
    return fight;
  }

  /** The last moment of each line of play that was undone or replaced, oldest first. */
  otherLines(): Moment[] {
    const all = [...this.moments.values()];
    const continued = new Set(all.map((moment) => moment.parent));
    return all.filter((moment) => !continued.has(moment) && moment !== this.head);
  }

  /** The steps by which the way to a moment differs from the present line. */
  branchTo(moment: Moment | undefined): Moment[] {
    const branch: Moment[] = [];
    for (let at = moment; at && this.line[at.number - 1] !== at; at = at.parent) branch.push(at);
    return branch.reverse();
  }

  private withId(id: string | null): Moment | undefined {
    if (id !== null && !this.moments.has(id)) throw new Problem("it follows a step that is missing");
    return id === null ? undefined : this.moments.get(id);
  }

  private advance(moment: Moment | undefined): void {
    this.past.push(this.head);
    if (this.future.length > 0) this.future = [];
    this.moveHead(moment);
  }

  private shift(count: number, from: (Moment | undefined)[], to: (Moment | undefined)[]): void {
    if (!(count <= from.length)) throw new Problem("it takes back more steps than there are");
    for (let moved = 0; moved < count; moved++) {
      to.push(this.head);
      this.moveHead(from.pop());
    }
  }

  private moveHead(moment: Moment | undefined): void {
    if (moment && moment.parent === this.head) {
      this.line.push(moment);
      return;
    }
    const branch = this.branchTo(moment);
    this.line.length = (moment?.number ?? 0) - branch.length;
    for (const at of branch) this.line.push(at);
  }
}
