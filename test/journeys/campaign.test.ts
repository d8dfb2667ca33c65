import fs from "node:fs";
import { expect, test } from "vitest";
import { findEncounter } from "../../src/storage/catalog";
import { combatant, MILL, prepare, start, stateOf } from "../support/journey";
import { fray } from "../support/program";

const names = (...flags: string[]) =>
  JSON.parse(fray(["list", "--json", ...flags]).stdout)
    .map(({ name }) => name)
    .sort();

test("a character is rolled up, injured and levelled, and is exactly so in the next encounter", async () => {
  const gm = await start([]).sees("play a ready demo fight");
  await gm.type("nFirst\r").sees("Library");
  await gm.type("roll\rPip\rmedic\r4 4 4 4\r4\r1+2+3+4\r11\r12\r7\r").sees("Which score goes to STR?");
  await gm.type("7\r10\r12\r16\r11\r").sees("Pip's skill 1 of 3");
  await gm.type("mhc").sees("Pip joins");
  await gm.type("wolf\r 15\r").sees("Round 1 ·");
  await gm.type("A20\r2\r").sees("major injury");
  await gm.type("dlimp\r+3\re\r").sees("Summary");
  await gm.type("q\rlevelup\rA20\r1\r20\r1\r1\r1\r").sees("reaches level 2");
  await gm.press("q").exited;

  const pip = combatant("First", "Pip");
  expect(pip).toMatchObject({
    level: 2,
    health: 5,
    maxHealth: 15,
    stats: { str: 8, dex: 8, con: 13, cha: 4 },
    injuries: [{ stat: "dex", note: "limp" }],
  });
  const paused = fs.readFileSync(findEncounter("First"), "utf8");
  await (await start([]).sees("First")).type("nSecond\r\r").sees('Pip joins from "First"');
  expect([stateOf("Second").combatants, fs.readFileSync(findEncounter("First"), "utf8")]).toEqual([[pip], paused]);
});

test("a Hairōru character is entered with an attack, and each edit can be undone", async () => {
  const gm = await start(["new", "Roof", "--rules", "hairoru"]).sees("Library");
  await gm.press("Down Enter").type("Kite\r").sees("Edit");
  await gm.press("PgDn Up Up Up 3 Enter").sees("DEX +3");
  await gm.press("PgDn Up Up Enter").type("Sweep\r").sees("Edit: Sweep");
  await gm.press("Down Enter m Enter Down Down Down Enter").type("prone\r").sees("knocks");
  expect(combatant("Roof", "Kite")).toMatchObject({
    side: "party",
    attacks: [{ name: "Sweep", type: "medium", effect: "prone" }],
  });
  await gm.press("u").sees("Undone");
  expect(combatant("Roof", "Kite").attacks[0].effect).toBeUndefined();
});

test("start offers the party when it has changed since it was brought in", async () => {
  prepare("Mill", MILL);
  prepare("Later", "party\nadd Wolf");
  fray(["run", "Mill", "-"], "damage ada 5");
  const gm = await start(["open", "Later"]).sees("starts the fight");
  await gm.press("Space").sees("The party has changed");
  await gm.press("Enter Enter Enter Enter").sees("Round 1 ·");
  expect(combatant("Later", "Ada").health).toBe(8);
});

test("the home screen searches, copies, renames, archives and restores", async () => {
  prepare("Mill", MILL);
  prepare("Cellar", "add Wolf");
  const gm = await start([]).sees("2 encounters");
  await gm.type("/mi\r").sees("Bandit 1");
  await gm.type("c\r").sees("3 encounters");
  await gm.type("r\u0015Ford\r").sees("▸ Ford");
  await gm.press("a").sees('Archived "Ford"');
  expect([names(), names("--archived")]).toEqual([["Cellar", "Mill"], ["Ford"]]);
  await gm.press("v Enter").sees('Restored "Ford"');
  expect(stateOf("Ford").combatants).toEqual(stateOf("Mill").combatants);
});

test("the library finds a creature by its plural, and adds several", async () => {
  const gm = await start(["new", "Cave"], { size: [80, 24] }).sees(/Bandit Chief +level 4/);
  await gm.type("goblins x3\r").sees("Here: Goblin 1, Goblin 2, Goblin 3");
  expect(combatant("Cave", "Goblin 3").stats.dex).toBe(13);
});
