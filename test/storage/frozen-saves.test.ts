import fs from "node:fs";
import { expect, test } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { exportAs } from "../../src/app/exports";
import { snapshot } from "../../src/app/snapshot";
import { FORMAT } from "../../src/storage/log-format";
import { SYSTEMS } from "../../src/systems";

// These files are never written again. If one fails, the change has altered somebody's old fight.
const saves = Array.from({ length: FORMAT }, (_, index) =>
  SYSTEMS.map(({ id }) => `fixtures/saves/format-${index + 1}/${id}`),
).flat();

test.each(saves)("%s opens as it was at every step", (save) => {
  const encounter = new Encounter(`${save}.jsonl`);
  const states = fs
    .readFileSync(`${save}.states.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([encounter.history.line.length, encounter.history.redoable]).toEqual([states.length, 1]);
  for (const state of states) expect(snapshot(encounter, state.step)).toMatchObject(state);
  expect(exportAs(encounter, "md", false)).toContain("## Round 1");
});
