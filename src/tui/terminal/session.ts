import fs from "node:fs";
import chalk from "chalk";
import { Desk } from "../desk";
import type { Screen } from "../screen";
import { Display } from "./display";
import { listen } from "./keyboard";

/** The alternate screen, with no cursor and no wrapping, and with pastes marked; and the same undone. */
const TAKE = "\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[?2004h";
const GIVE_BACK = "\u001b[?2004l\u001b[?7h\u001b[0m\u001b[?25h\u001b[?1049l";
const EXIT_CODES = new Map<NodeJS.Signals, number>([
  ["SIGHUP", 129],
  ["SIGINT", 130],
  ["SIGQUIT", 131],
  ["SIGTERM", 143],
]);

/** Takes the terminal until the program ends, and gives it back however that comes about. */
export function runScreen(first: (desk: Desk) => Screen): void {
  const { stdin, stdout } = process;
  // The 16 theme colours suit dark and light alike. Chalk would also drop bold and the cursor wherever CI is set.
  chalk.level = 1;
  const display = new Display((text) => stdout.write(text));
  const desk = new Desk(
    display,
    () => ({ width: stdout.columns || 80, height: stdout.rows || 24 }),
    () => process.exit(),
  );
  desk.show(first(desk));

  const repaint = (): void => {
    display.forgetScreen();
    desk.draw();
  };
  const take = (): void => {
    stdin.setRawMode(true);
    stdout.write(TAKE);
    repaint();
  };
  const giveBack = (): void => {
    try {
      fs.writeSync(stdout.fd, GIVE_BACK);
      stdin.setRawMode(false);
    } catch {
      // The terminal is gone, so there is nothing to give back.
    }
  };
  const suspend = (): void => {
    giveBack();
    // The whole job stops, or a shell would go on waiting for the npm that started us.
    process.off("SIGTSTP", suspend).kill(0, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    take();
    // A stopped program is not told of a resize, and Node reads the size again only on this signal.
    process.kill(process.pid, "SIGWINCH");
  };

  process.on("exit", giveBack);
  // Ahead of conf's own handlers, which on Windows end the process without its exit handlers.
  for (const [signal, code] of EXIT_CODES) process.prependListener(signal, () => process.exit(code));
  if (process.platform !== "win32") process.on("SIGTSTP", suspend);
  stdout.on("resize", repaint);
  for (const gone of ["end", "error"]) stdin.on(gone, () => process.exit(EXIT_CODES.get("SIGHUP")));
  take();
  listen(
    stdin,
    (key) => {
      if (key.name === "ctrl+c") process.exit(EXIT_CODES.get("SIGINT"));
      else if (key.name === "ctrl+z" && process.platform !== "win32") suspend();
      else if (key.name === "ctrl+l") repaint();
      else desk.press(key);
    },
    (text) => desk.paste(text),
  );
}
