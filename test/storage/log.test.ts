import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { createEncounter, importLog, recoverEncounter } from "../../src/app/encounters";
import { snapshot } from "../../src/app/snapshot";
import { attempt } from "../../src/engine/problem";
import {
  archiveEncounter,
  findEncounter,
  listEncounters,
  renameEncounter,
  restoreEncounter,
} from "../../src/storage/catalog";
import { Preferences } from "../../src/storage/preferences";
import { SYSTEMS } from "../../src/systems";
import { given, scratchFile } from "../support/table";

const wolf = () => given("add Wolf").when("damage wolf 1").when("note Zoë 狼");

test("a log cut at any byte of its last record opens at the step before, and goes on", () => {
  const fight = wolf();
  const whole = fs.readFileSync(fight.encounter.file);
  for (let length = whole.lastIndexOf("\n", -2) + 1; length < whole.length - 1; length++) {
    fs.writeFileSync(fight.encounter.file, whole.subarray(0, length));
    expect([fight.reopen().state.step, listEncounters()[0].step]).toEqual([2, 2]);
    expect(fight.when("damage wolf 2").reopen().get("Wolf").health).toBe(5);
  }
});

test("a log that has lost only its last newline, or gained CRLF and a byte-order mark, is whole", () => {
  const fight = wolf();
  const text = fs.readFileSync(fight.encounter.file, "utf8");
  for (const saved of [text.trimEnd(), `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    fs.writeFileSync(fight.encounter.file, saved);
    expect(fight.reopen().when("note more").reopen().state.step).toBe(4);
  }
});

test.each(["damage wolf 1\ndamage wolf 1\ndamage wolf 1", "amend 1 hp=20"])(
  "%j counts only once its last line is there",
  (script) => {
    const fight = wolf();
    const before = fight.state;
    const lines = fs.readFileSync(fight.when(script).encounter.file, "utf8").split("\n");
    fs.writeFileSync(fight.encounter.file, `${lines.slice(0, -2).join("\n")}\n`);
    expect(fight.reopen().state).toEqual(before);
  },
);

test("damage in the middle is reported, left alone, and recoverable up to there", () => {
  const { file } = wolf().encounter;
  const damaged = fs.readFileSync(file, "utf8").replace('"amount":1', '"amount":7');
  fs.writeFileSync(file, damaged);
  expect(() => new Encounter(file)).toThrow(`${file}:3: the log is damaged`);
  expect(snapshot(recoverEncounter(file))).toMatchObject({ name: "Test (recovered)", step: 1 });
  expect([fs.readFileSync(file, "utf8"), listEncounters().length]).toEqual([damaged, 2]);
});

test("a newer format and a file that is no log are refused clearly", () => {
  expect(() => importLog(scratchFile("new.jsonl", '{"fray":2,"name":"x"}\n'))).toThrow("newer Fray");
  expect(() => importLog(scratchFile("list.jsonl", "milk\neggs\n"))).toThrow("not a Fray log");
});

test("any corruption gives a fight or a clear error", () => {
  const whole = fs.readFileSync(wolf().encounter.file);
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(300), fc.uint8Array({ maxLength: 8 }), (at, cut, put) => {
      const file = scratchFile("fuzzed", Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + cut)]));
      const opened = attempt(() => new Encounter(file).fight.combatants[0]?.health ?? 8);
      expect(String(opened.ok ? opened.value : opened.error)).toMatch(/^[78]$|damaged|not a Fray log|newer Fray/);
    }),
    { numRuns: 500 },
  );
});

test("a writer that finds the log changed under it mixes nothing in", () => {
  const fight = wolf();
  const before = fs.readFileSync(fight.encounter.file);
  const stale = Encounter.forPlay(fight.encounter.file, "command");
  fight.when("note newer");
  fight.encounter = stale;
  fight.refuses("note older", "changed by another program");
  expect(fs.readFileSync(stale.file).length).toBeGreaterThan(before.length);
});

test("a name is never a path, and no two share a file", () => {
  const names = ["../../evil", "a/b", "a_b", "A_B", "CON", "狼", "🐺", ".", "x".repeat(80)];
  const files = names.map((name) => createEncounter(name, SYSTEMS[0]));
  expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length);
  expect(
    listEncounters()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names.toSorted());
  expect(names.map((name) => findEncounter(name))).toEqual(files);
  expect(() => createEncounter("a/b", SYSTEMS[0])).toThrow("already");
});

test("renaming, archiving and restoring keep the history", () => {
  const { encounter } = wolf().when("undo");
  encounter.close();
  archiveEncounter(renameEncounter(encounter.file, "Den"));
  createEncounter("Den", SYSTEMS[0]);
  const restored = new Encounter(findEncounter(restoreEncounter(findEncounter("Den", "archive"))));
  expect([restored.name, restored.history.line.length, restored.history.redoable]).toEqual(["Den 2", 2, 1]);
});

test.each(["{oops", "[]", "null"])("preferences of %s give the defaults, and are kept aside", (text) => {
  scratchFile("preferences.json", text);
  const { chosen, notice } = new Preferences();
  expect([chosen.dice, fs.readFileSync(notice.split("kept as ")[1], "utf8")]).toEqual(["ask", text]);
});
