import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { SYSTEMS } from "../src/systems";

const MAY_IMPORT = {
  engine: [],
  systems: ["engine", "language"],
  bundle: ["engine"],
  language: ["engine"],
  history: ["engine"],
  simulator: ["engine"],
  campaign: ["engine", "history"],
  storage: ["engine", "systems", "history", "language", ".."],
  app: ["engine", "systems", "history", "campaign", "language", "simulator", "storage"],
  phones: ["engine", "language", "app"],
  page: ["engine", "app", "phones"],
  tui: ["engine", "systems", "history", "language", "simulator", "storage", "app", "phones"],
  cli: ["engine", "bundle", "systems", "simulator", "storage", "app", "phones", "tui", ".."],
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
  expect(
    offending(
      ({ parts: [layer], text }) =>
        layer !== "bundle" &&
        MAY_IMPORT[layer].every((lower) => ["engine", "history", "language"].includes(lower)) &&
        impure.test(text),
    ),
  ).toEqual([]);
});

test("no file imports itself by way of others", () => {
  const fileAt = (parts: string[]) =>
    files.find(({ file }) =>
      [".ts", ".tsx", `${path.sep}index.ts`].some((ending) => file === parts.join(path.sep) + ending),
    );
  const cleared = new Set();
  const circleFrom = (one, way: string[]) => {
    if (!one || cleared.has(one)) return [];
    if (way.includes(one.file)) return [[...way.slice(way.indexOf(one.file)), one.file].join(" → ")];
    const circles = one.imports.flatMap((target) => circleFrom(fileAt(target), [...way, one.file]));
    cleared.add(one);
    return circles;
  };
  expect(files.flatMap((one) => circleFrom(one, []))).toEqual([]);
});

test("types are not cast away, but for the terminal's streams and the list of games", () => {
  const excused = ({ parts }) => parts[1] === "terminal" || parts.join("/") === "engine/system.ts";
  expect(offending((one) => !excused(one) && /\bas (never|unknown as|any)\b/.test(one.text))).toEqual([]);
});

test("only a session commits a step", () => {
  expect(offending(({ text }) => /encounter\.commit/.test(text))).toEqual([path.join("app", "session.ts")]);
});

test.each(SYSTEMS)("the $id tactics answer only what its verbs ask", ({ tactics, verbs }) => {
  const asked = verbs.flatMap(({ asks = [] }) => asks);
  expect(Object.keys(tactics.choices).filter((name) => !asked.includes(name))).toEqual([]);
});
