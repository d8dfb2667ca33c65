import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const MAY_IMPORT = {
  engine: [],
  systems: ["engine"],
  language: ["engine"],
  history: ["engine"],
  simulator: ["engine"],
  storage: ["engine", "systems", "history"],
  app: ["engine", "systems", "history", "language", "simulator", "storage"],
  tui: ["engine", "systems", "history", "language", "simulator", "storage", "app"],
  cli: ["engine", "systems", "simulator", "storage", "app", "tui", ".."],
};
const GAMES = ["habeltop", "hairoru"];

const files = fs
  .readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const text = fs.readFileSync(path.join("src", file), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"(\.[^"]*)"/g)].map(([, target]) =>
      path.join(path.dirname(file), target).split(path.sep),
    );
    return { file, parts: file.split(path.sep), text, imports };
  });
const offending = (offends) => files.filter(offends).map(({ file }) => file);

test("imports point one way", () => {
  expect(
    offending(({ parts: [layer], imports }) =>
      imports.some(([other]) => other !== layer && !MAY_IMPORT[layer].includes(other)),
    ),
  ).toEqual([]);
});

test("only the list of systems imports a game", () => {
  expect(
    offending(
      ({ parts, imports }) =>
        parts.join("/") !== "systems/index.ts" && imports.some(([, game]) => GAMES.includes(game) && game !== parts[1]),
    ),
  ).toEqual([]);
});

test("below storage there is no I/O, clock, React or unseeded chance", () => {
  const impure = /"node:(fs|os|path|process)"|"react"|"ink"|\bDate\b|performance\.|process\.|Math\.random|nanoid/;
  expect(offending(({ parts: [layer], text }) => MAY_IMPORT[layer].length <= 1 && impure.test(text))).toEqual([]);
});
