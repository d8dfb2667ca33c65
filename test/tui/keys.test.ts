import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { SYSTEMS } from "../../src/systems";
import { KEYS } from "../../src/tui/keys";
import { listen } from "../../src/tui/terminal/keyboard";

test.each(SYSTEMS)("no two keys of the $id tracker clash", ({ verbs }) => {
  // The camp's key is only for when the fight is over, and an action has no use then.
  const { camp: _, ...inPlay } = KEYS.Tracker;
  const keys = [...Object.values(inPlay).flatMap((binding) => binding.keys), ...verbs.flatMap(({ key }) => key ?? [])];
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test.each([
  ["aD 7\r\n", ["a", "D", "space", "7", "enter"]],
  ["\u007f\u001b[3~\u0017", ["backspace", "delete", "ctrl+w"]],
  ["\u001bu", ["esc", "u"]],
  ["\u001b\r", ["esc", "enter"]],
  ["\u001b\u001b[A", ["esc", "up"]],
  ["\u001b\u001b\u001b\u001bq", ["esc", "esc", "esc", "esc", "q"]],
  ["🐺ō", ["🐺", "ō"]],
])("the burst %j is %j", async (burst, names) => {
  const [input, heard] = [new PassThrough(), []];
  listen(
    input,
    ({ name }) => heard.push(name),
    () => {},
  );
  input.write(burst);
  await new Promise((resolve) => setTimeout(resolve, 60));
  expect(heard).toEqual(names);
});
