import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { act } from "react";
import { onTestFinished, vi } from "vitest";
import { Sharing } from "../../src/phones/sharing";
import { Preferences } from "../../src/storage/preferences";
import { App, type Route } from "../../src/tui/app";
import { type InputHandler, TerminalContext } from "../../src/tui/terminal/context";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** The app in one plain Ink root, as ink-testing-library draws it. */
export function show(first: Route, { height = 30, dice = "ask", sharing = new Sharing() } = {}) {
  const preferences = new Preferences();
  preferences.chosen.dice = dice;
  vi.spyOn(preferences, "remember").mockImplementation((changes) => void Object.assign(preferences.chosen, changes));
  let handler: InputHandler;
  let ink: ReturnType<typeof render>;
  const terminal = {
    size: { width: 100, height },
    listen: (listener) => {
      handler = listener;
      return () => {};
    },
    type: (text) => ink.stdin.write(text),
    quit: vi.fn(),
  };
  act(() => {
    ink = render(
      <TerminalContext value={terminal}>
        <App first={first} preferences={preferences} sharing={sharing} />
      </TerminalContext>,
    );
  });
  onTestFinished(() => act(() => ink.unmount()));

  const screen = {
    quit: terminal.quit,
    get text() {
      return stripVTControlCharacters(ink.lastFrame());
    },
    /** Keys by their names in the key table, with spaces between. */
    press(keys: string) {
      for (const name of keys.split(" "))
        act(() => handler.press({ name, text: name === "space" ? " " : [...name].length === 1 ? name : undefined }));
      return screen;
    },
    type: (text: string) => screen.press([...text].map((letter) => (letter === " " ? "space" : letter)).join(" ")),
  };
  return screen;
}
