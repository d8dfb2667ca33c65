import { spawnSync } from "node:child_process";
import path from "node:path";
import xterm from "@xterm/headless";
import { spawn } from "node-pty";

export const FRAY = path.resolve("bin/fray.js");

/** Runs the built program with no terminal. */
export function fray(args: string[], input = "", node: string[] = []) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, FRAY, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 60_000,
  });
  return { status, stdout, stderr };
}

const KEYS = {
  Enter: "\r",
  Space: " ",
  Esc: "\u001b",
  Tab: "\t",
  Up: "\u001b[A",
  Down: "\u001b[B",
  Right: "\u001b[C",
  Left: "\u001b[D",
  Home: "\u001b[H",
  End: "\u001b[F",
  PgUp: "\u001b[5~",
  PgDn: "\u001b[6~",
  Backspace: "\u007f",
  Del: "\u001b[3~",
};

export interface Launch {
  size?: [number, number];
  env?: Record<string, string>;
  cwd?: string;
  /** What to run in place of `node bin/fray.js`. */
  command?: string[];
}

/** The real program in a real pty, read through a terminal emulator. */
export class Session {
  readonly terminal: InstanceType<typeof xterm.Terminal>;
  readonly pty: ReturnType<typeof spawn>;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  output = "";
  inputs = 0;

  constructor(
    args: string[],
    { size: [cols, rows] = [100, 30], env, cwd, command = [process.execPath, FRAY] }: Launch = {},
  ) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.pty = spawn(command[0], [...command.slice(1), ...args], {
      name: "xterm-256color",
      cols,
      rows,
      cwd,
      env: { ...process.env, ...env },
    });
    let shown = 0;
    this.pty.onData((data) => {
      this.output += data;
      // As a real terminal does, it holds a frame back until the whole of it has come.
      const opened = this.output.lastIndexOf("\u001b[?2026h");
      const whole = opened > this.output.lastIndexOf("\u001b[?2026l") ? opened : this.output.length;
      if (whole > shown) this.terminal.write(this.output.slice(shown, whole));
      shown = Math.max(shown, whole);
    });
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
  }

  get lines() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true),
    );
  }

  get screen() {
    return this.lines.join("\n");
  }

  /** Keys by name or by character, with spaces between. They are sent as one burst. */
  press(keys: string) {
    const each = keys.split(" ").map((key) => KEYS[key] ?? key);
    this.inputs += each.length;
    this.pty.write(each.join(""));
    return this;
  }

  type(text: string) {
    this.inputs += [...text].length;
    this.pty.write(text);
    return this;
  }

  command(line: string) {
    return this.type(`:${line}\r`);
  }

  async sees(wanted: string | RegExp, present = true) {
    const deadline = Date.now() + 20_000;
    while ((typeof wanted === "string" ? this.screen.includes(wanted) : wanted.test(this.screen)) !== present) {
      if (Date.now() > deadline)
        throw new Error(`${present ? "Never saw" : "Still saw"} ${wanted} in:\n${this.screen}`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return this;
  }

  resize(cols: number, rows: number) {
    this.terminal.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  async kill(signal = "SIGKILL") {
    this.pty.kill(signal);
    return this.exited;
  }
}
