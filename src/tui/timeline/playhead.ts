import type { Encounter } from "../../app/encounter";
import { inOneLine, passagesOf } from "../../app/narration";
import { plain } from "../../engine/text";
import { fold } from "../../engine/words";
import type { Moment } from "../../history/history";
import { clamp } from "../keymap";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** A place on one line of play, and the ways to move it. It never touches the encounter. */
export class Playhead {
  step: number;
  /** Steps a second. */
  speed = 1;
  private timer: NodeJS.Timeout | undefined;
  private other: readonly Moment[] | undefined;

  constructor(
    private readonly encounter: Encounter,
    private readonly moved: () => void,
  ) {
    this.step = this.line.length;
  }

  get line(): readonly Moment[] {
    return this.other ?? this.encounter.history.line;
  }

  get moment(): Moment | undefined {
    return this.line[this.step - 1];
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  /** The end of the line shown, when it is not the present one. */
  get otherTip(): Moment | undefined {
    return this.other?.at(-1);
  }

  /** Shows the line that ends there, or the present one. */
  follow(tip: Moment | undefined): void {
    const { history } = this.encounter;
    const branch = history.branchTo(tip);
    this.other = tip && [...history.line.slice(0, tip.number - branch.length), ...branch];
    this.goTo(this.line.length);
  }

  goTo(step: number): void {
    this.step = clamp(step, 0, this.line.length);
  }

  /** To the nearest step in that direction that has one of these events, or else to the end. */
  seek(direction: number, ...types: string[]): void {
    do this.goTo(this.step + direction);
    while (
      this.step > 0 &&
      this.step < this.line.length &&
      !this.moment?.step.events.some(({ type }) => types.includes(type))
    );
  }

  /** Backwards, and round from the end. Says whether any step tells of it. */
  search(text: string): boolean {
    const { line } = this;
    for (let back = 1; back <= line.length; back++) {
      const moment = line.at((this.step - 1 - back) % line.length) as Moment;
      if (!fold(plain(inOneLine(passagesOf(this.encounter, moment)))).includes(fold(text))) continue;
      this.step = moment.number;
      return true;
    }
    return false;
  }

  play(): void {
    if (this.step === this.line.length) this.step = 0;
    this.timer = setInterval(() => {
      this.goTo(this.step + 1);
      if (this.step === this.line.length) this.pause();
      this.moved();
    }, 1000 / this.speed);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  changeSpeed(by: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    if (!this.playing) return;
    this.pause();
    this.play();
  }
}
