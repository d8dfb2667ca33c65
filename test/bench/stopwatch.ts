import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { spawn } from "node-pty";

/** Both Fray and Ink close each frame with this. */
const FRAME_END = "\u001b[?2026l";
/** Longer than Ink's own limit of 30 frames a second, so that the baseline is never throttled. */
const BETWEEN_KEYS_MS = 40;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function shellTime(args: string[], input = "") {
  const began = performance.now();
  execFileSync(process.execPath, args, { input, stdio: ["pipe", "ignore", "inherit"] });
  return performance.now() - began;
}

/** Takes turns among the contenders, so that a busy moment falls on all alike. */
export async function inTurns(rounds: number, contenders: Record<string, () => number | Promise<number>>) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const [name, time] of Object.entries(contenders)) times[name].push(await time());
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

/** A program in a 120x40 pty, timed from a write to the end of the frame that answers it. */
export async function launch(args: string[]) {
  const { NO_COLOR: _, ...inherited } = process.env;
  const began = performance.now();
  const pty = spawn(process.execPath, args, {
    name: "xterm-256color",
    cols: 120,
    rows: 40,
    env: { ...inherited, CI: "false", FORCE_COLOR: "1" },
  });
  let pressed = 0;
  let heard = "";
  let onFrame = () => {};
  pty.onData((data) => {
    heard += data;
    if (heard.includes(FRAME_END)) onFrame();
    heard = heard.slice(heard.includes(FRAME_END) ? heard.length : -8);
  });
  const frame = () => new Promise<number>((resolve) => (onFrame = () => resolve(performance.now())));
  const exited = new Promise((resolve) => pty.onExit(resolve));
  const firstFrame = (await frame()) - began;
  return {
    pid: pty.pid,
    firstFrame,
    frame,
    /** When that text is next written. */
    shows: (text: string | RegExp) =>
      new Promise<number>((resolve) => {
        const watching = pty.onData((data) => {
          if (!data.match(text)) return;
          watching.dispose();
          resolve(performance.now());
        });
      }),
    /** What is next written that matches. */
    text: (pattern: RegExp) =>
      new Promise<string>((resolve) => pty.onData((data) => pattern.test(data) && resolve(pattern.exec(data)[0]))),
    lastPressed: () => pressed,
    async key(key: string, gap = BETWEEN_KEYS_MS, patience = 1_000) {
      if (gap > 0) await pause(gap);
      pressed = performance.now();
      const answered = frame();
      pty.write(key);
      // A key that changes nothing on screen has no frame to wait for.
      return (await Promise.race([answered, pause(patience, Number.NaN, { ref: false })])) - pressed;
    },
    async stop() {
      pty.kill("SIGTERM");
      await exited;
    },
  };
}
