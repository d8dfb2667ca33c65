import { expect, test } from "vitest";
import { prepare, start, stateOf, useDice } from "../support/journey";

const AMBUSH = "add Ada side=party hp=90\nadd Wolf x3\nstart ada=1";

test("all the enemies take their turns in 1 input and the players' choices, and the first move is shown beforehand", async () => {
  useDice("auto");
  prepare("Wood", AMBUSH);
  const gm = await start(["open", "Wood"], { size: [80, 24] }).sees("g would attack Ada with bite");
  await gm.press("g d d d").sees("▸ Ada's turn");
  expect([gm.inputs, stateOf("Wood").step]).toEqual([1 + 3, 9]);
  await gm.press("g").sees("Ada is up");
});

test("with real dice it stops for the players", async () => {
  prepare("Wood", AMBUSH);
  const gm = await start(["open", "Wood"], { size: [80, 24] }).sees("g would");
  await gm.press("g").sees("How does Ada defend?");
  await gm.type("d20\r").sees("Wolf 2 attacks Ada");
  await gm.press("Esc").sees("▸ Wolf 2, 3's turn");
  expect(stateOf("Wood").step).toBe(5);
});

test("the balance chart is reached from the forecast, and Enter applies a row", async () => {
  prepare("Wood", "add Ada side=party hp=20\nadd Wolf x2 hp=12");
  const gm = await start(["open", "Wood"], { size: [80, 24] }).sees("w for more");
  await gm.press("w").sees("None flee");
  await gm.press("b").sees("2,000 fights a row");
  await gm.press("Down Enter").sees("Wolf 3 joins");
  await gm.press("w b").sees("x3 (now)");
  await gm.press("Down Down Down Enter").sees("step 4");
  expect(stateOf("Wood").combatants.map(({ maxHealth }) => maxHealth)).toEqual([20, 6, 6, 6]);
});

test("a long forecast in the shell shows its progress, and Ctrl-C gives what it has", async () => {
  prepare("Wood", AMBUSH);
  const shell = await start(["sim", "Wood", "--runs", "1000000"]).sees("of 1,000,000 fights");
  await shell.type("\u0003").sees("Stopped after");
  expect(shell.screen).toContain("95% interval");
});
