import { useEffect, useState } from "react";
import type { Encounter } from "../../app/encounter";
import type { Moment } from "../../history/history";
import { clamp } from "../layout";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** A place on one line of play, and the ways to move it. It never touches the encounter. */
export interface Playhead {
  readonly line: readonly Moment[];
  readonly step: number;
  readonly moment: Moment | undefined;
  /** The end of the line shown, when it is not the present one. */
  readonly otherTip: Moment | undefined;
  readonly playing: boolean;
  /** Steps a second. */
  readonly speed: number;
  goTo(step: number): void;
  /** Shows the line that ends there, or the present one. */
  follow(tip: Moment | undefined, step?: number): void;
  play(playing: boolean): void;
  changeSpeed(by: number): void;
}

export function usePlayhead({ history }: Encounter): Playhead {
  const [other, setOther] = useState<readonly Moment[]>();
  const line = other ?? history.line;
  const [place, goTo] = useState(line.length);
  const [speed, setSpeed] = useState(1);
  const [started, setStarted] = useState(false);
  const step = clamp(place, 0, line.length);
  const playing = started && step < line.length;
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => goTo((now) => now + 1), 1000 / speed);
    return () => clearInterval(timer);
  }, [playing, speed]);

  return {
    line,
    step,
    moment: line[step - 1],
    otherTip: other?.at(-1),
    playing,
    speed,
    goTo,
    follow(tip, to = tip?.number ?? history.line.length) {
      const branch = history.branchTo(tip);
      setOther(tip && [...history.line.slice(0, tip.number - branch.length), ...branch]);
      goTo(to);
    },
    play(wanted) {
      setStarted(wanted);
      if (wanted) goTo(step === line.length ? 0 : step);
    },
    changeSpeed: (by) => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed),
  };
}
