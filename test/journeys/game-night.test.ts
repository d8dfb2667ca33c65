import { expect, test } from "vitest";
import { prepare, start, stateOf } from "../support/journey";
import { fray } from "../support/program";

test("one more of a monster that is here, and not in the library, is a copy of it", async () => {
  prepare("Bog", 'add Ada side=party\nadd "Bog Goblin" hp=6');
  const gm = await start(["open", "Bog"], { size: [80, 24] }).sees("Bog Goblin");
  await gm.press("n").type("bog goblin x2").sees("one more");
  await gm.press("Enter").sees("step 3");
  expect(stateOf("Bog").combatants.filter(({ maxHealth }) => maxHealth === 6)).toHaveLength(3);
});

test("a number typed at an amendment goes to the roll that is highlighted", async () => {
  prepare("Bog", "add Ada side=party hp=30\nadd Wolf hp=30\ndamage ada,wolf 8 save=con half ada.roll=2 wolf.roll=2");
  const gm = await start(["open", "Bog"], { size: [80, 24] }).sees("Wolf");
  await gm.press("t a").sees("Its rolls and choices");
  await gm.press("Down").type("20\r").sees("Wolf: 22/30 → 26/30");
  await gm.press("Enter").sees("Amend step 3: done");
  const health = Object.fromEntries(stateOf("Bog").combatants.map(({ name, health }) => [name, health]));
  expect(health).toEqual({ Ada: 22, Wolf: 26 });
});

test("the story is found in the list of commands, and a cue offers the one selected first", async () => {
  prepare("Bog", "add Ada side=party\nadd Wolf");
  const gm = await start(["open", "Bog"], { size: [80, 24] }).sees("Wolf");
  await gm.press("Enter").type("export\r").sees("Write the story to:");
  await gm.press("Esc").sees("Command:");
  await gm.press("Esc").sees("space start");
  await gm.press("B ;").type("bloodied\r").sees("▸ Wolf");
  await gm.press("Enter").sees("Wolf bloodied");
  expect(stateOf("Bog").step).toBe(2);
});

test("a finished fight leads to the camp, where each one's new level is a line of dice", async () => {
  prepare("Bog", "add Ada side=party\nadd Bo side=party\nadd Rat hp=1\nstart\nkill rat\nend");
  const gm = await start(["open", "Bog"], { size: [80, 24] }).sees("p goes to camp");
  await gm.press("p").sees("= writes the story");
  await gm.press("l").sees("Ada's CHA of 10");
  await gm.type("11 10 1 20 2 3\r").sees("Bo's STR of 10");
  await gm.press("Enter").sees("Bo reaches level 2");
  expect(stateOf("Habeltop party").combatants[0].stats).toEqual({
    str: 11,
    dex: 10,
    con: 10,
    int: 11,
    wis: 10,
    cha: 10,
  });
});

test("a sheet file is picked from the folders", async () => {
  const gm = await start(["new", "Mill"], { size: [80, 24] }).sees("Library");
  await gm.type("load a\r").sees("Sheet files and folders");
  await gm.type("fixt\rfi\tmi").sees("fixtures/fights/mill.yaml");
  await gm.press("Enter").sees("step 1");
  expect(stateOf("Mill").combatants).toHaveLength(6);
});

test("a letter goes to a field of the editor, and the log names the entry that was changed", async () => {
  prepare("Bog", "add Hag hp=9 abilities=Glare");
  const gm = await start(["open", "Bog"], { size: [80, 24] }).sees("Hag");
  await gm.type("iaa").sees("▸ abilities");
  await gm.press("Down Enter").type("r5\r").sees("Hag: Glare.recharge=5.");
});

test("a campaign with no encounters is archived from the home screen", async () => {
  fray(["campaign", "Oops"]);
  const gm = await start([], { size: [80, 24] }).sees("archive group");
  await gm.press("a").sees('Archived "Oops"');
  await gm.press("v").sees("In camp");
  await gm.press("Enter").sees("Fray · Oops");
});

test("an address can be given with no command", async () => {
  await start(["--host", "127.0.0.1"]).sees("play a ready demo fight");
});
