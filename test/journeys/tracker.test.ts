import { expect, test, vi } from "vitest";
import { combatant, MILL, openMill, prepare, start, stateOf, useDice } from "../support/journey";

test("real dice: each roll says what it needs, a wrong one can be corrected, and help does not lose the question", async () => {
  const gm = await openMill();
  await gm.press("a F").sees("needs 8+ (65%) · d20:");
  await gm.type(":add ").sees("Type what the dice show");
  expect(gm.lines[0]).toContain("dice ask");
  await gm.press("2 1 Enter").sees("d20 cannot show 21");
  await gm.press("?").sees("Help");
  await gm.press("q Backspace Backspace 9 Enter").sees("needs 8+ to down (30%) · 1d10:");
  await gm.press("Esc").sees("d20: 9");
  await gm.press("Enter 5 Enter").sees("needs 5+ to stay loaded (66.7%)");
  await gm.press("4 Enter").sees("crossbow EMPTY");
  expect(combatant("Mill", "Archer").health).toBe(3);
});

test("a refused key says why, and ! forces it", async () => {
  const gm = await openMill();
  await gm.press("s a").sees("Ada has already acted this turn. (Rule: One action a turn)");
  await gm.press("! D 1 Enter 9 Enter").sees("step 4 · saved");
  expect(gm.screen).toContain("Forced by the GM");
});

test("several can be marked, damaged and given a condition", async () => {
  const gm = await openMill();
  await gm.press("D , E 3 Enter c").sees("prone");
  await gm.type("burning turns=2\r").sees("burning (2 turns)");
  expect([combatant("Mill", "Bandit 1").health, combatant("Mill", "Bandit 2")]).toMatchObject([
    6,
    { health: 6, conditions: [{ name: "burning", turns: 2 }] },
  ]);
});

test("the command line completes, edits, keeps a mistake to be corrected, and remembers", async () => {
  const gm = await openMill();
  await gm.type(":dam\tarchr 2\r").sees("Did you mean Archer?");
  await gm.press("Left Left Left e Enter").sees("2 damage to Archer: 8 → 6");
  await gm.press(": Up Enter").sees("6 → 4");
  await gm.type(":junk\u0015note a🐺🐺\u007fb\u0001\u0005 quxx\u0017end\r").sees("Note: a🐺b end");
  expect(stateOf("Mill").step).toBe(5);
});

test("keys that arrive together all count, in order, and letters in a field fire nothing", async () => {
  const gm = await openMill();
  const notes = Array.from({ length: 30 }, (_, index) => `:note quit undo ${index}\r `).join("");
  await gm.type(notes).sees("step 62");
  expect([stateOf("Mill").round, gm.screen]).toEqual([6, expect.stringContaining("Note: quit undo 29")]);
});

test("pasted lines are commands, never shortcuts", async () => {
  const gm = await openMill();
  await gm.type("\u001b[200~damage archer 1\rnext\rnote qu\u001b[201~").sees(": note qu");
  await gm.type("it\r").sees("Note: quit");
  expect(stateOf("Mill")).toMatchObject({ step: 5, turn: "Cleo" });
});

test("it fills the window, follows resizes, and never clears the screen", async () => {
  const gm = await openMill({ size: [80, 24] });
  expect([gm.lines[1].length, gm.lines[23].includes("? help"), gm.screen.includes("Scout")]).toEqual([80, true, false]);
  gm.resize(140, 40);
  await gm.sees("Ada · Scout 2");
  expect([gm.lines[1].length, gm.lines[39].includes("? help")]).toEqual([140, true]);
  gm.resize(40, 10);
  await gm.sees("too small");
  gm.resize(80, 24);
  await gm.press(":").sees("Tab completes");
  const before = gm.output.length;
  await gm.type("note x").sees(": note x");
  expect([gm.output.includes("\u001b[2J"), gm.output.length - before < 1000]).toEqual([false, true]);
});

test("with 40 combatants, the one acting stays in view", async () => {
  prepare("Horde", `add Rat x40 hp=5\nstart\n${"next\n".repeat(34)}`);
  const gm = await start(["open", "Horde"], { size: [80, 24] }).sees(/▸ +Rat ×40 /);
  await gm.press("A").sees("A 1: 5/5");
  expect(gm.screen).toMatch(/▸ +Rat ×40 .*attack ×6/s);
  await gm.type("/rat 39\r2\r").sees("2 damage to Rat 39");
});

test("names in any script keep the columns straight, and stay text", async () => {
  prepare("Wide", 'add "Zoë Ash" hp=5\nadd 山田太郎 hp=5\nadd "O\'Neil ""Red""" hp=5\nadd "Bad\u001b[31m\u0007" hp=5');
  const { terminal, lines } = await start(["open", "Wide"]).sees("山田太郎");
  const columnOf = (row: number) =>
    Array.from({ length: 100 }, (_, x) => terminal.buffer.active.getLine(row).getCell(x).getChars()).indexOf("■");
  expect(new Set([2, 3, 4, 5].map(columnOf)).size).toBe(1);
  expect([lines[4], lines[5]]).toEqual([expect.stringContaining('O\'Neil "Red"'), expect.stringContaining("Bad[31m")]);
});

test("the demo can be played to its end by keyboard", async () => {
  useDice("auto");
  const gm = await start(["demo", "--seed", "2"], { size: [80, 24] }).sees("Wren's turn");
  const repaints = () => gm.output.match(/Turn order.*?\[\?2026l/gs).length;
  // Ctrl-L draws the whole screen again, which shows that the key before it has been dealt with.
  const settle = async (key: string) => {
    const before = repaints();
    gm.press(key).type("\f");
    await vi.waitUntil(() => repaints() > before, { timeout: 20_000, interval: 2 });
    await new Promise((resolve) => gm.terminal.write("", resolve));
  };
  for (let turn = 0; turn < 150 && !gm.screen.includes("ends the fight"); turn++) {
    if (/Choose|whom\?|Enter run/.test(gm.screen)) await settle("Enter");
    else await settle(gm.lines[23].includes("a attack") ? "a" : "Space");
  }
  await gm.press("e").sees("Summary");
  expect(stateOf("Demo: Ambush at the Ford").phase).toBe("ended");
});

test("Hairōru by keyboard: a combo, a parry, a reaction and an ultra", async () => {
  useDice("manual");
  prepare("Roof", "load fixtures/fights/rooftop.yaml\nstart kite=10 moss=14 brute=5", "hairoru");
  const gm = await start(["open", "Roof"]).sees("Kite's turn");
  await gm.press("a").sees(/Jab +1 action · 1d4\+3 · 40% to hit/);
  expect(gm.screen).toContain("That takes 4 actions, and Kite has 2 left");
  await gm.press("Esc").sees("Against", false);
  await gm
    .press("p Space o C A Enter Enter Enter 1 5 Enter 1 5 Enter Enter 1 Enter 2 Enter Enter 1 Enter 2 Enter")
    .sees("68/80");
  await gm.press("C x A 1 1 Enter b 1 2 Enter p 2 Enter").sees("63/80");
  expect(gm.screen).toContain("Brute attacks Kite: parried");
  expect(combatant("Roof", "Brute")).toMatchObject({ health: 63, actions: 1, conditions: [{ name: "prone" }] });
  await gm.press("Space Space Space Space Space p Space Space Space").sees("Round 4 ·");
  await gm.press("a 4 C 1 4 Enter n 6 Enter 3 Enter").sees("36/40");
  expect(gm.screen).toContain("Moss gets guard");
  expect([combatant("Roof", "Brute").health, combatant("Roof", "Kite").health]).toEqual([43, 36]);
});

test("the forecast follows set-up, never holds up a key, and writes nothing", async () => {
  prepare("Plan", MILL.split("\n")[0]);
  const gm = await start(["open", "Plan"]).sees(/(TRIVIAL|EASY): the party wins/);
  await gm.command("add Ogre x6").sees("DEADLY");
  await gm.press("w").sees("of 10,000 fights…");
  await gm.press("t").sees("focused targeting");
  await gm.press("q").sees("Combatants");
  expect(stateOf("Plan").step).toBe(2);
});
