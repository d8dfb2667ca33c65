import { expect, test } from "vitest";
import { prepare, start, stateOf } from "../support/journey";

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
