import fs from "node:fs";
import { expect, test } from "vitest";
import { findEncounter } from "../../src/storage/catalog";
import { combatant, MILL, prepare, start, stateOf } from "../support/journey";

const FIGHT = `${MILL}\ndamage ban1 7\nnext\nattack ban1 roll=12 damage=3\nnext\nnext\nnext\nnext\nnote dusk`;

test("the timeline moves by step, turn and round, searches and plays, and changes nothing", async () => {
  prepare("Mill", FIGHT);
  const log = fs.readFileSync(findEncounter("Mill"), "utf8");
  const gm = await start(["replay", "Mill"]).sees("step 10 of 10");
  expect(gm.screen).toMatch(/not live.*Health over the fight/s);
  for (const [keys, step] of [
    ["Left", 9],
    ["Up", 8],
    ["PgUp", 2],
    ["PgDn", 9],
    ["Home", 0],
    ["5 Enter", 5],
    ["/ 7 Space d Enter", 3],
  ]) {
    await gm.press(keys).sees(`step ${step} of 10`);
  }
  expect(gm.screen).toMatch(/D✓Bandit 1 .* 9\/9 → 2\/9/);
  await gm.press("+ + + + Space").sees("step 10 of 10");
  expect(fs.readFileSync(findEncounter("Mill"), "utf8")).toBe(log);
});

test("an amendment asks for new rolls, settles impossible steps, and shows what changes first", async () => {
  prepare("Mill", `${MILL}\ndamage cleo 1\nattack cleo by=ban1 defend=dodge roll=2 damage=3\nstance by=cleo`);
  const gm = await start(["open", "Mill"]).sees("step 5");
  await gm.press("t Left Left a").type("amount=8\r").sees("Step 4, decided again");
  await gm.press("1 9 Enter Enter").sees("Step 5 (stance) becomes impossible");
  await gm.press("d").sees("Cleo: 4/9, stance → downed");
  expect(combatant("Mill", "Cleo").health).toBe(4);
  await gm.press("Enter").sees("done");
  expect([stateOf("Mill").step, combatant("Mill", "Cleo").scars]).toEqual([4, ["a scar"]]);
  await gm.press("q u").sees("Undone");
  expect([stateOf("Mill").step, combatant("Mill", "Cleo").health]).toEqual([5, 4]);
});

test("a replaced line of play is found and returned to", async () => {
  prepare("Mill", `${FIGHT}\nundo 8\nnote dawn`);
  const gm = await start(["open", "Mill"]).sees("step 3");
  await gm.press("t l").sees("steps 3 to 10");
  await gm.press("Enter").sees("OTHER LINE");
  await gm.press("r").sees("Recalled");
  expect(stateOf("Mill").step).toBe(10);
});

test("the players' screen follows the fight, undo included, and keeps its secrets", async () => {
  prepare("Mill", MILL);
  const players = await start(["watch"]).sees("Ada is up");
  const gm = await start(["open", "Mill"]).sees("Ada's turn");
  gm.command("add Lurker hp=77 hidden=yes").command("note trapdoor").press("D 7 Enter");
  await players.sees(/Bandit 1 +bloodied/);
  gm.press("u");
  await players.sees(/Bandit 1 +unhurt/);
  expect(players.output).not.toMatch(/Lurker|trapdoor|2\/9/);
  gm.command("reveal lurker");
  await players.sees(/Lurker +unhurt/);
});
