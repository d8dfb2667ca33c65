import fs from "node:fs";
import { expect, test } from "vitest";
import { findEncounter } from "../../src/storage/catalog";
import { combatant, MILL, prepare, start, stateOf, useDice } from "../support/journey";
import { fray } from "../support/program";
import { scratchFile } from "../support/table";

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
  await gm.press("Down Down Enter").type("Kite\r").sees("Edit");
  await gm.press("PgDn Up Up Up 3 Enter").sees("DEX +3");
  await gm.press("PgDn Up Up Enter").type("Sweep\r").sees("Edit: Sweep");
  await gm.press("Down Enter m Enter").sees("A medium 1 unlocks at 10 EXP");
  await gm.press("! Down Down Down Enter").sees("knocks the target down");
  expect(gm.screen).not.toContain("bleed");
  await gm.type("prone\r").sees("prone:");
  expect(combatant("Roof", "Kite")).toMatchObject({
    side: "party",
    attacks: [{ name: "Sweep", type: "medium", effect: "prone" }],
  });
  await gm.press("u").sees("Undone");
  expect(combatant("Roof", "Kite").attacks[0].effect).toBeUndefined();
});

test("start brings the party up to date, and asks about one who has changed in both places", async () => {
  prepare("Mill", MILL);
  prepare("Later", "party\nadd Wolf\ngive bram rope");
  fray(["run", "Mill", "-"], "damage ada,bram 5");
  const gm = await start(["open", "Later"]).sees("starts the fight");
  await gm.press("Space").sees('Bram has changed in "Mill", and here too');
  await gm.press("h Enter Enter Enter").sees("Round 1 ·");
  expect([combatant("Later", "Ada").health, combatant("Later", "Bram").health]).toEqual([8, 15]);
});

test("a Hairōru character with three attacks takes 35 keys, with the form in view", async () => {
  const gm = await start(["campaign", "Roof", "--rules", "hairoru"], { size: [80, 24] }).sees("makes a new character");
  await gm.press("n").sees("their name");
  gm.inputs = 0;
  await gm.type("Kite\r3231100smlJab\rlHook\rlSweep\rm").sees("knocks the target down");
  expect(gm.screen).toMatch(/DEX \+3.*Hook \(light 2/s);
  await gm.type("\r\r").sees("Kite has 40 health");
  expect([gm.inputs, combatant("Roof", "Kite")]).toMatchObject([
    35,
    { level: 3, ac: 14, attacks: [{ name: "Jab" }, { name: "Hook" }, { type: "medium", level: 2, effect: "prone" }] },
  ]);
  await gm.type("aCut\rhd").type("no speed\r").sees("learns Cut");
  expect(combatant("Roof", "Kite").attacks[3]).toMatchObject({ type: "heavy", stat: "dex", effect: "root" });
});

test("session zero needs no encounter, and a role can be made there", async () => {
  useDice("auto");
  const gm = await start([], { size: [80, 24] }).sees("make the party's characters");
  await gm.type("p\rnPip\r").sees(/Kit +short bow/);
  await gm.type("new\rRanger\rtracking, herbs\rbow\rb\r12\r").sees("Which score");
  // Equal scores leave fewer to choose among, and a key too many would open the list of commands.
  for (let left = /Left: .*/.exec(gm.screen); left; left = /Left: .*/.exec(gm.screen))
    await gm.press("Enter").sees(left[0], false);
  await gm.type("t").sees("Pip the Ranger has");
  await gm.type("nBo\r").sees(/▸ Ranger/);
  expect(combatant("Habeltop party", "Pip")).toMatchObject({ money: 12, weapons: [{ name: "bow" }] });
});

test("the loot is handed out at the end, the recap written, and the party rested and treated in camp", async () => {
  prepare("Mill", `${MILL}\ninjure bram dex\ndamage bram 5\ndrop ada knife\nset enemies money=3\nkill enemies`);
  const recap = scratchFile("recap/unused", "").replace("unused", "mill.md");
  const gm = await start(["open", "Mill"], { size: [80, 24] }).sees("ends the fight");
  await gm.press("e").sees("Who takes the money?");
  expect(gm.screen).toMatch(/knife +x\d, from .*the ground/);
  await gm.type("saB").sees("Esc goes on");
  await gm.type(`w${recap}\r`).sees("Wrote");
  await gm.type("qb").sees(/Bram .* 10\/15 +DEX injury/);
  await gm.type("prh\r20\r").sees("injury is healed");
  expect(combatant("Habeltop party", "Bram")).toMatchObject({ health: 15, injuries: [] });
  expect(combatant("Habeltop party", "Ada").money).toBe(23);
  expect(fs.readFileSync(recap, "utf8")).toContain("- Bram took 5 damage.");
});

test("each group has its own home screen, and the shell knows a campaign by its name", async () => {
  prepare("Mill", MILL);
  expect(fray(["campaign", "Sundays"]).status).toBe(0);
  fray(["run", "Sundays", "-"], "add Zed hp=7");
  fray(["new", "Cave", "--campaign", "sundays"]);
  expect(JSON.parse(fray(["list", "--json"]).stdout)).toMatchObject([
    { campaign: "Sundays" },
    { campaign: "Habeltop party" },
  ]);
  expect(fray(["new", "Roof", "--campaign", "Sundays", "--rules", "hairoru"]).stderr).toContain(
    "played under habeltop",
  );
  expect(fray(["new", "Sundays"]).stderr).toContain("already a campaign");
  const gm = await start([]).sees(/Zed.*Prepared.*Cave/s);
  expect(gm.screen).not.toContain("Mill");
  await gm.press("Tab").sees(/Ada.*In play.*Mill/s);
});

test("a kill at any moment leaves a character in one state", async () => {
  prepare("One", "add Ada side=party hp=900 money=0\nstart");
  prepare("Two", "party\nstart\ndamage ada 1");
  for (let kill = 0; kill < Number(process.env.FRAY_KILLS ?? 4); kill++) {
    const gm = await start(["open", kill % 2 ? "One" : "Two"]).sees("Round 1");
    gm.type((kill % 2 ? ":give ada 1 gold\r\r" : "A1\r").repeat(40));
    await new Promise((resolve) => setTimeout(resolve, 20 + ((kill * 37) % 90)));
    await gm.kill();
    expect(combatant("Habeltop party", "Ada")).toMatchObject({
      health: combatant("Two", "Ada").health,
      money: combatant("One", "Ada").money,
    });
  }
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
  await gm.type("goblins x3\r").sees("Here: Goblin ×3");
  expect(combatant("Cave", "Goblin 3").stats.dex).toBe(13);
});
