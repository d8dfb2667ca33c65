import { expect, test } from "vitest";
import { combatant, MILL, openMill, prepare, start, stateOf, useDice } from "../support/journey";
import { fray } from "../support/program";
import { scratchFile } from "../support/table";

test("an attack, fully resolved with automatic dice, takes 2 inputs", async () => {
  useDice("auto");
  const gm = await openMill();
  await gm.press("a D").sees("step 3");
  expect([gm.inputs, gm.screen]).toEqual([2, expect.stringMatching(/Ada (hits|misses) Bandit 1.*\(crossbow/s)]);
});

test("7 damage takes 3 inputs, and is shown before it is dealt", async () => {
  const gm = await openMill();
  await gm.press("D 7").sees("7 damage to Bandit 1: 9 → 2");
  expect(combatant("Mill", "Bandit 1").health).toBe(9);
  await gm.press("Enter").sees("u undoes it");
  expect([gm.inputs, combatant("Mill", "Bandit 1").health]).toEqual([3, 2]);
});

test("the next turn and undo take 1 input each", async () => {
  const gm = await openMill();
  await gm.press("Space").sees("▸ Cleo's turn");
  await gm.press("u").sees("▸ Ada's turn");
  expect([gm.inputs, stateOf("Mill").step]).toEqual([2, 2]);
});

test("moving damage to the right target, five actions later, takes 4 inputs", async () => {
  prepare("Mill", `${MILL}\ndamage ban1 7\nstance\nnext\nstance\nnext\nstance`);
  const gm = await start(["open", "Mill"]).sees("step 8");
  await gm.press("D f E").sees("Bandit 2: 9/9 → 2/9");
  await gm.press("Enter").sees("u undoes it");
  expect([gm.inputs, combatant("Mill", "Bandit 1").health, combatant("Mill", "Bandit 2").health]).toEqual([4, 9, 2]);
});

test("last week's fight is 1 input away, with its undo history, even after a crash", async () => {
  const before = await openMill();
  await before.press("D 7 Enter").sees("step 3");
  await before.kill();
  const gm = await start([]).sees("Encounters");
  await gm.press("Enter").sees("step 3 · saved");
  expect(gm.inputs).toBe(1);
  await gm.press("u").sees("Bandit 1: 2/9 → 9/9");
});

test("a saved party and three saved monsters are in a started fight within 10 inputs", async () => {
  useDice("auto");
  prepare("Mill", `${MILL}\nend`);
  fray(["import", scratchFile("mine.csv", "name,hp\nHag,12\nImp,4\nTroll,30")]);
  const gm = await start([]).sees("Encounters");
  await gm.press("n Enter Enter h Enter i Enter t Enter Space").sees("Round 1 ·");
  const { name } = JSON.parse(fray(["list", "--json"]).stdout)[0];
  expect([
    gm.inputs,
    stateOf(name)
      .combatants.map((one) => one.name)
      .sort(),
  ]).toEqual([10, ["Ada", "Bram", "Cleo", "Hag", "Imp", "Troll"]]);
});
