import fs from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { createEncounter, importLog, rescueEncounter } from "../../src/app/encounters";
import { recoverEncounter } from "../../src/app/recovery";
import { runScript } from "../../src/app/script";
import { Session } from "../../src/app/session";
import { snapshot } from "../../src/app/snapshot";
import { attempt } from "../../src/engine/problem";
import { findEncounter, listLogs, moveToArchive, renameLogFile, unarchive } from "../../src/storage/catalog";
import { encodeLine } from "../../src/storage/log-format";
import { Preferences } from "../../src/storage/preferences";
import { SYSTEMS } from "../../src/systems";
import { given, givenHairoru, scratchFile, Table } from "../support/table";

const wolf = () => given("add Wolf").when("damage wolf 1").when("note Zoë 狼");

test("a log cut at any byte of its last record opens at the step before, and goes on", () => {
  const fight = wolf();
  const whole = fs.readFileSync(fight.encounter.file);
  for (let length = whole.lastIndexOf("\n", -2) + 1; length < whole.length - 1; length++) {
    fs.writeFileSync(fight.encounter.file, whole.subarray(0, length));
    expect([fight.reopen().state.step, listLogs()[0].step]).toEqual([2, 2]);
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
  expect([fs.readFileSync(file, "utf8"), listLogs().length]).toEqual([damaged, 2]);
});

test("a newer format and a file that is no log are refused clearly", () => {
  expect(() => importLog(scratchFile("new.jsonl", '{"fray":3,"name":"x"}\n'))).toThrow("newer Fray");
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
    listLogs()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names.toSorted());
  expect(names.map((name) => findEncounter(name))).toEqual(files);
  expect(() => createEncounter("a/b", SYSTEMS[0])).toThrow("already");
});

test("renaming, archiving and restoring keep the history", () => {
  const { encounter } = wolf().when("undo");
  encounter.close();
  moveToArchive(renameLogFile(encounter.file, "Den"));
  createEncounter("Den", SYSTEMS[0]);
  const restored = new Encounter(findEncounter(unarchive(findEncounter("Den", "archive"))));
  expect([restored.name, restored.history.line.length, restored.history.redoable]).toEqual(["Den 2", 2, 1]);
});

test.each(["{oops", "[]", "null"])("preferences of %s give the defaults, and are kept aside", (text) => {
  scratchFile("preferences.json", text);
  const { chosen, notice } = new Preferences();
  expect([chosen.dice, fs.readFileSync(notice.split("kept as ")[1], "utf8")]).toEqual(["ask", text]);
});

test.each([
  ["its last step", "note dusk"],
  ["an early step", `note dusk\nnote ${"x".repeat(9_000)}`],
])(
  "a log replaced by one of the same length, differing in %s, is not written to, and its own line can be kept",
  (_, ours) => {
    const fight = wolf().when(ours);
    const { file } = fight.encounter;
    const { mtime } = fs.statSync(file);
    const lines = fs.readFileSync(file, "utf8").split("\n");
    const { sum: __, ...step } = JSON.parse(lines[4].replaceAll("dusk", "dawn"));
    fs.writeFileSync(`${file}.new`, lines.with(4, encodeLine(step).trim()).join("\n"));
    fs.renameSync(`${file}.new`, file);
    fs.utimesSync(file, mtime, mtime);

    fight.refuses("damage wolf 1", "changed by another program");
    const copy = new Encounter(rescueEncounter(fight.encounter));
    expect([copy.name, copy.history.undoable, copy.history.at(4).step.events]).toEqual([
      "Test (this copy)",
      fight.state.step,
      [{ type: "noted", text: "dusk" }],
    ]);
    expect(new Encounter(file).history.at(4).step.events[0].text).toBe("dawn");
  },
);

test("a log that was only touched goes on, and one that is gone is not made anew", () => {
  const fight = wolf();
  fs.utimesSync(fight.encounter.file, 1, 1);
  expect(fight.when("note more").state.step).toBe(4);
  fs.rmSync(fight.encounter.file);
  expect(() => fight.when("note lost")).toThrow("changed by another program");
});

test("a conflicted copy is listed and opened apart from its twin", () => {
  const { file } = wolf().encounter;
  const twin = file.replace(".jsonl", " (conflicted copy).jsonl");
  fs.copyFileSync(file, twin);
  expect(
    listLogs()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Test", "Test (conflicted copy)"]);
  expect(["test", "Test (conflicted copy)", twin].map((name) => findEncounter(name))).toEqual([file, twin, twin]);
});

test.each([
  ["a changed name", (header: string) => `${header.replace("Test", "Best")}\n`, "Best"],
  ["zero bytes", (header: string) => "\0".repeat(header.length + 1), "Test"],
  ["no line at all", () => "", "Test"],
])("a header with %s is recovered like other damage", (_, damaged, name) => {
  const fight = new Table("habeltop-draft").when("add Wolf", "damage wolf 1");
  const { file } = fight.encounter;
  fs.writeFileSync(
    file,
    fs.readFileSync(file, "utf8").replace(/^(.*)\n/, (__, header) => damaged(header)),
  );
  expect(() => new Encounter(file)).toThrow(":1: the log is damaged");
  expect(snapshot(recoverEncounter(findEncounter("Test"), { name: "Test" }))).toMatchObject({
    ...fight.state,
    name: `${name} (recovered)`,
  });
});

test("a format 1 log that has lost its header gets its rules from its steps, or asks", () => {
  const headless = (id: string) =>
    scratchFile(`${id}.jsonl`, fs.readFileSync(`fixtures/saves/format-1/${id}.jsonl`, "utf8").replace(/.*/, "?"));
  expect(recoverEncounter(headless("hairoru")).system.id).toBe("hairoru");
  expect(() => recoverEncounter(headless("habeltop"))).toThrow("--rules habeltop or habeltop-draft");
  expect(recoverEncounter(headless("habeltop"), { rules: SYSTEMS[0] }).fight).toEqual(
    new Encounter("fixtures/saves/format-1/habeltop.jsonl").fight,
  );
});

test("an event that this release does not know is never passed over", () => {
  const { file } = givenHairoru("note x").encounter;
  fs.appendFileSync(
    file,
    encodeLine({ id: "a", parent: null, command: {}, answers: {}, events: [{ type: "flew" }], saved: {} }),
  );
  expect(() => new Encounter(file)).toThrow(/newer Fray .*flew/);
});

test.each(["EINVAL", "ENOTSUP"])("a share whose sync gives %s works", (code) => {
  const failing = vi.spyOn(fs, "fsyncSync").mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  onTestFinished(() => failing.mockRestore());
  const { encounter } = wolf();
  encounter.close();
  renameLogFile(encounter.file, "Den");
  expect([listLogs(), failing.mock.calls.length > 0]).toMatchObject([[{ name: "Den", step: 3 }], true]);
});

test("a format 1 log that is a link is still one after it is played on", () => {
  const synced = scratchFile("synced/a.jsonl", fs.readFileSync("fixtures/saves/format-1/habeltop.jsonl"));
  const link = `${synced}.link`;
  fs.symlinkSync(synced, link);
  runScript(new Session(Encounter.forPlay(link, "script")), { text: "note dusk", label: "test" });
  expect(new Encounter(synced).history.head.step.events).toEqual([{ type: "noted", text: "dusk" }]);
});
