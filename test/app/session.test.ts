import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { runScript } from "../../src/app/script";
import { Session } from "../../src/app/session";
import { verbsOf } from "../../src/app/verbs";
import { decide } from "../../src/engine/decision";
import { parseLine } from "../../src/language/request";
import { given, givenHairoru } from "../support/table";

function mill(dice = "ask") {
  const table = given("load mill.yaml", "start ada=7 bram=11 cleo=20");
  const session = new Session(table.encounter, dice);
  const begin = (line: string) => session.begin(parseLine(verbsOf(table.encounter.system), line));
  return {
    table,
    session,
    begin,
    idOf: (name) => table.encounter.fight.combatants.find(({ sheet }) => sheet.name === name).id,
  };
}

test("an action asks for what it lacks and then for its rolls, and saves nothing until the last", () => {
  const { table, session, begin, idOf } = mill();
  begin("attack");
  expect(session.pending).toMatchObject({ ask: "param", name: "target" });
  session.supply({ typed: "archer" });
  expect(session.pending).toMatchObject({ ask: "roll", name: "roll", needs: 8, who: idOf("Ada") });
  session.answer("9");
  session.answer("5");
  expect([session.pending.name, table.state.step]).toEqual(["reload", 2]);
  session.answer("4");
  expect([session.pending, session.state.outcome.kind, table.reopen().get("Archer").health]).toEqual([
    undefined,
    "step",
    3,
  ]);
});

test("stepping back uncovers the question before, and a wrong answer leaves it waiting", () => {
  const { table, session, begin } = mill();
  begin("attack archer");
  session.answer("9");
  session.stepBack();
  expect([session.answer("21").reason, session.pending.name]).toEqual([
    expect.stringContaining("cannot show 21"),
    "roll",
  ]);
  session.answer("2");
  session.answer("12");
  expect(table.told).toContain("Ada misses Archer");
});

test("what is pending is plain data, with no combatant, seed or automatic roll in it", () => {
  const { session, begin } = mill("manual");
  const pendings = ["damage", "attack bram by=ban1", "attack archer", "strike 2", "end"].map(
    (line) => begin(line) ?? session.pending,
  );
  expect(pendings.map(({ ask }) => ask)).toEqual(["param", "choice", "roll", "review", "confirmation"]);
  expect(JSON.parse(JSON.stringify(pendings))).toEqual(pendings);
  expect(JSON.stringify(pendings)).not.toMatch(/"(sheet|ledger|seed|automatic|situation)"/);
});

test("a combo on one's own side asks first, unless it was typed out", () => {
  const { encounter } = givenHairoru("load rooftop.yaml", "start");
  const session = new Session(encounter, "manual");
  const request = parseLine(verbsOf(encounter.system), "combo moss kite:jab brute:punch");
  session.begin(request);
  expect(session.pending).toEqual({ ask: "confirmation", label: "Moss is on Kite's own side. Attack all the same?" });
  session.begin({ ...request, deliberate: true });
  expect(session.pending.ask).toBe("roll");
});

test("a refusal is returned with its rule", () => {
  const { begin } = mill();
  expect([begin("stance"), begin("stance")]).toEqual([
    undefined,
    { rule: "One action a turn", reason: "Ada has already acted this turn." },
  ]);
});

test("an action is not saved once the fight has moved on under it", () => {
  const { table, session, begin } = mill();
  begin("attack archer damage=5 reload=9");
  table.when("kill archer");
  expect([session.answer("15").reason, table.state.step]).toEqual([expect.stringContaining("moved on"), 3]);
});

test("listeners hear of each change until they stop", () => {
  const { session, begin } = mill();
  const listener = vi.fn(() => session.state.head.number);
  const stop = session.subscribe(listener);
  begin("next");
  stop();
  begin("next");
  expect(listener.mock.results.map(({ value }) => value)).toEqual([3]);
});

test("switching to automatic dice makes the roll that is waiting", () => {
  const { table, session, begin } = mill();
  begin("check ada dex");
  session.setDice("auto");
  expect([session.pending, table.state.step]).toEqual([undefined, 3]);
});

test("a verb that asks for what it does not declare is a bug", () => {
  const { system, fight } = mill().table.encounter;
  const verbs = system.verbs.map((verb) => ({ ...verb, asks: [] }));
  const situation = { system: { ...system, verbs }, seed: 1, step: 3, draw: 3, before: fight };
  const command = { verb: "roll", args: { dice: { pools: [{ count: 1, sides: 6 }], bonus: 0 } } };
  expect(() => decide(situation, command).next()).toThrow("roll asked for roll, which is not among its asks");
});

test("a script that meets a replaced log is unsaved, and can go on in a copy", () => {
  const { session, table } = mill();
  const { file } = table.encounter;
  const run = (text: string) => () => runScript(session, { text, label: "pasted line" });
  expect(run("bogus")).toThrow("bogus");
  expect(session.state.unsaved).toBe(false);
  fs.writeFileSync(file, `${fs.readFileSync(file, "utf8").split("\n")[0]}\n`);
  expect(run("note one\nnote two")).toThrow("changed by another program");
  expect([session.state.unsaved, session.pending.ask]).toEqual([true, "confirmation"]);
  expect(session.answer()).toBeUndefined();
  expect([session.encounter.name, session.state.head.number, session.state.unsaved]).toEqual([
    "Test (this copy)",
    4,
    false,
  ]);
});
