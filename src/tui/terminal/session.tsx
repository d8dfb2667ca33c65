import fs from "node:fs";
import chalk from "chalk";
import type { ReactElement } from "react";
import type { Size } from "../layout";
import { type InputHandler, type Terminal, TerminalContext } from "./context";
import { Display } from "./display";
import { InkRoot } from "./ink-root";
import type { Key } from "./keyboard";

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
export function runInTerminal(app: ReactElement): void {
  const { stdin, stdout } = process;
  // The 16 theme colours suit dark and light alike. Chalk would also drop bold and the cursor wherever CI is set.
  chalk.level = 1;
  const size = (): Size => ({ width: stdout.columns || 80, height: stdout.rows || 24 });
  // Node hears of a resize by a signal, which a key can outrun and a suspended program never gets.
  const measure = (): void => (stdout as { _refreshSize?(): void })._refreshSize?.();
  // The app itself lives in a root that draws nothing: its parts are drawn in the display's.
  const root = new InkRoot();
  const display = new Display((text) => stdout.write(text), size, root.flush);
  let handler: InputHandler | undefined;
  const terminal: Omit<Terminal, "size"> = {
    listen(listener) {
      handler = listener;
      return () => (handler = undefined);
    },
    type: (text) => display.type(text),
    show: (part, element) => display.show(part, element),
    quit: () => process.exit(),
  };

  const repaint = (): void => {
    root.show(<TerminalContext value={{ ...terminal, size: size() }}>{app}</TerminalContext>, 1);
    root.flush();
    display.redrawAll();
  };
  const take = (): void => {
    stdin.setRawMode(true);
    stdout.write(TAKE);
    measure();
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
  };
  const press = (key: Key): void => {
    if (key.name === "ctrl+c") process.exit(EXIT_CODES.get("SIGINT"));
    else if (key.name === "ctrl+z" && process.platform !== "win32") suspend();
    else if (key.name === "ctrl+l") repaint();
    else if (key.otherwise && !handler?.edits) key.otherwise.forEach(press);
    else hand((to) => to.press(key));
  };
  const hand = (input: (to: InputHandler) => void): void => {
    measure();
    if (handler) input(handler);
    // The next key must meet the state that this one left.
    root.flush();
  };

  process.on("exit", giveBack);
  // Ahead of conf's own handlers, which on Windows end the process without its exit handlers.
  for (const [signal, code] of EXIT_CODES) process.prependListener(signal, () => process.exit(code));
  if (process.platform !== "win32") process.on("SIGTSTP", suspend);
  stdout.on("resize", repaint);
  for (const gone of ["end", "error"]) stdin.on(gone, () => process.exit(EXIT_CODES.get("SIGHUP")));
  take();
  // The decoder loads behind the first frame. Keys wait in the terminal until then.
  void import("./keyboard").then(({ listen }) => listen(stdin, press, (text) => hand((to) => to.paste(text))));
}
