import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { combatant, openMill, pretending, start, stateOf, useDice } from "../support/journey";

// Input that was meant as text is never a shortcut, and a key that slips does no harm.

const ESC = "\u001b";
const paste = (text: string) => `${ESC}[200~${text}${ESC}[201~`;

test.each([
  [`${ESC}b`, `${ESC}f`, `${ESC}\u007f`],
  [`${ESC}${ESC}[D`, `${ESC}${ESC}[C`, `${ESC}\u007f`],
  [`${ESC}[1;3D`, `${ESC}[1;5C`, `${ESC}\b`],
])("Alt with the arrows and Backspace goes by words in a field (%#)", async (left, right, erase) => {
  const gm = await openMill();
  await gm.type(`:note one two three${left}${left}1${right}2 x${erase}3\r`).sees("Note: one 1two2 3 three");
  expect(stateOf("Mill").step).toBe(3);
});

test("where there is no text, those keys are no shortcuts either", async () => {
  const gm = await openMill();
  await gm.type("a").sees("whom?");
  await gm.type(`${ESC}b${ESC}f${ESC}\u007f?`).sees("Esc close");
  await gm.press("Esc").sees("whom?");
});

test("on Windows, where a paste has no markers, it is still text, and keys still work", async () => {
  const gm = await openMill(pretending("windows"));
  await gm.type("The ogre is dead, 12 gold").sees(": The ogre is dead, 12 gold");
  expect(stateOf("Mill").step).toBe(2);
  await gm.press("Esc").sees("On deck");
  await gm.press("Space").sees("▸ Cleo's turn");
});

test("a paste whose markers are split is whole", async () => {
  const gm = await openMill();
  for (const part of [ESC, "[200~note ", `quit${ESC}`, "[20", "1~"]) await pause(60, gm.type(part));
  await gm.type("!\r").sees("Note: quit!");
});

test("a paste that never ends runs nothing, frees the keyboard, and never holds up Ctrl-C", async () => {
  const gm = await openMill();
  await gm.type(`${ESC}[200~next\rnote ha`).sees(": next note ha");
  await gm.press("Esc").sees("On deck");
  expect(stateOf("Mill").step).toBe(2);
  expect((await gm.type(`${ESC}[200~abc\u0003`).exited).exitCode).toBe(130);
});

test("pasted lines are all or none, with or without a last newline", async () => {
  const gm = await openMill();
  await gm.type(paste("damage archer 1\nbogus")).sees("Enter runs 2 pasted lines");
  await gm.press("Enter").sees('no command "bogus"');
  await gm.type(`\u0015${paste("bogus2\n")}`).sees('no command "bogus2"');
  expect(stateOf("Mill").step).toBe(2);
});

test("a window that is too small takes no key but quit", async () => {
  const gm = await openMill();
  gm.resize(40, 10);
  await gm.sees("too small");
  await gm.type(` D7\r${paste("next\n")}q`).exited;
  expect(stateOf("Mill").step).toBe(2);
});

test("the menu honours marks", async () => {
  const gm = await openMill();
  await gm.press("D , E , Enter").type("leave\r").sees("Bandit 1 leaves. Bandit 2 leaves.");
});

test("the hint for undoing is true in the library too", async () => {
  const gm = await start(["new", "Cave"]).sees("Library");
  await gm.type("wolf\r").sees(/Wolf joins.*Esc, u to undo/);
  await gm.press("Esc").sees("u undoes it");
  await gm.press("u").sees("Undone");
});

test("ending with both sides up, and attacking one's own side, each ask once", async () => {
  useDice("auto");
  const gm = await openMill();
  await gm.press("e").sees("End the fight?");
  await gm.press("n a B").sees("Bram is on Ada's own side");
  expect(stateOf("Mill").step).toBe(2);
  await gm.press("Enter").sees("How does Bram defend?");
  await gm.press("d e y").sees("Summary");
  expect([stateOf("Mill").phase, combatant("Mill", "Ada").status]).toEqual(["ended", "up"]);
});

test("what a command did not need is said on screen", async () => {
  const gm = await openMill();
  await gm.command("attack archer roll=1 damage=3 reload=12").sees("Not needed: damage=3.");
});
