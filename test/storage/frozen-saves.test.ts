import fs from "node:fs";
import { expect, test } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { copyEncounter, importLog } from "../../src/app/encounters";
import { exportAs } from "../../src/app/exports";
import { openToRead } from "../../src/app/opening";
import { snapshot } from "../../src/app/snapshot";
import { inHome } from "../../src/storage/home";
import { FORMAT } from "../../src/storage/log-format";
import { SYSTEMS } from "../../src/systems";
import { given, Table } from "../support/table";

// These files are never written again. If one fails, the change has altered somebody's old fight.
const saves = [
  ...Array.from({ length: FORMAT }, (_, index) => SYSTEMS.map(({ id }) => `format-${index + 1}/${id}`)).flat(),
  "format-1/habeltop-old-rulings",
  "format-1/hairoru-old-rulings",
].map((save) => `fixtures/saves/${save}`);

function expectAsFrozen(encounter: Encounter, save: string) {
  const states = fs
    .readFileSync(`${save}.states.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const { name: _, ...state } of states) expect(snapshot(encounter, state.step)).toMatchObject(state);
  return states.length;
}

function opened(save: string) {
  const table = new Table();
  table.encounter = importLog(`${save}.jsonl`);
  return table.reopen();
}

test.each(saves)("%s opens as it was at every step", (save) => {
  const encounter = new Encounter(`${save}.jsonl`);
  expect([encounter.history.line.length, encounter.history.redoable]).toEqual([expectAsFrozen(encounter, save), 1]);
  expect(exportAs(encounter, "md", false)).toContain("## Round 1");
});

test.each(saves)("%s stays as it was when it is played on, or copied", (save) => {
  const table = opened(save).when("note on").when('add Imp hp=3 conditions="dazed turns=2"').reopen();
  const [header, ...lines] = fs.readFileSync(table.encounter.file, "utf8").split("\n");
  const [, ...frozen] = fs.readFileSync(`${save}.jsonl`, "utf8").trim().split("\n");
  expect([JSON.parse(header).fray, lines.slice(0, frozen.length)]).toEqual([FORMAT, frozen]);
  expect(table.state.step).toBe(expectAsFrozen(table.encounter, save) + 2);
  expectAsFrozen(new Encounter(copyEncounter(table.encounter, "Copy")), save);
});

test("a format 1 fight can be decided again, its party comes in standing, and its dice are not thrown twice", () => {
  const table = opened("fixtures/saves/format-1/habeltop-old-rulings");
  expect(given(`party ${table.encounter.name}`).conditions("Ada")).toEqual(["cursed", "dazed 2 turns"]);
  const rolls = table
    .when("roll 1d1000")
    .encounter.history.line.slice(-2)
    .map(({ step }) => step.answers.roll);
  expect(rolls[0]).not.toBe(rolls[1]);
  expect(table.when("insert 1 note first").conditions("Ada")).toEqual(["cursed", "dazed 2 turns"]);
});

test.each([
  ["rulings, cues and distance", "folder", 6],
  ["groups in the middle of a shared turn", "groups", 4],
])("a folder with a campaign of each game, and %s, opens as it was", (_, name, logs) => {
  const folder = `fixtures/saves/format-2/${name}`;
  fs.cpSync(folder, inHome(), { recursive: true });
  const states = fs
    .readFileSync(`${folder}.states.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(states.map((state) => snapshot(openToRead(state.name)))).toMatchObject(states);
  expect(states).toHaveLength(logs);
});
