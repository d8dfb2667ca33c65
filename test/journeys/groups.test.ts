import { expect, test } from "vitest";
import { combatant, prepare, start, stateOf, useDice } from "../support/journey";

const PAIR = "add Ada side=party hp=90\nadd Bo side=party hp=90";
const RATS = `${PAIR}\nadd Rat x10 hp=5 weapon=small-melee\nstart ada=1 bo=1`;
const THUGS = `${PAIR}\nadd Thug x10 hp=5\nstart thug=20 ada=2 bo=1`;
const open = (size: [number, number] = [80, 24]) => start(["open", "Den"], { size }).sees("'s turn");
const healthOf = (name: string) => combatant("Den", name).health;

test.each([
  ["habeltop", RATS],
  ["hairoru", THUGS],
])("in %s, ten attack two and the turn passes in 6 inputs", async (rules, script) => {
  useDice("auto");
  prepare("Den", script, rules);
  const gm = await open();
  await gm.press("a A B Enter d Space").sees("▸ Ada's turn");
  expect([gm.inputs, stateOf("Den").step]).toEqual([6, 6]);
  expect(gm.screen).toMatch(/×10 attack\. \d of 5 hit Ada/);
});

test("with real dice it takes 7 inputs and the numbers, each player's together", async () => {
  prepare("Den", RATS);
  const gm = await open();
  await gm.press("a A B Enter d").sees(/Ada ×5 .* needs 10\+ \(55%\).*Bo ×5 /s);
  const numbers = "9 9 9 10 10 10 10 10 10 2";
  await gm.type(numbers).press("Enter Space").sees("▸ Ada's turn");
  expect(gm.inputs - numbers.length).toBe(7);
  expect(gm.screen).toMatch(/3 of 5 hit Ada.*1 of 5 hit Bo/s);
  await gm.press("(").sees("Rat 10 hits Bo");
});

test("with every die typed it takes 8, as the damage has a line too", async () => {
  useDice("manual");
  prepare("Den", RATS);
  const gm = await open();
  const [dodges, damage] = ["9 9 10 10 10 10 10 10 10 2", "1 2 6"];
  await gm.press("a A B Enter d").type(dodges).press("Enter").sees("Their 3 rolls");
  await gm.type(damage).press("Enter Space").sees("▸ Ada's turn");
  expect([gm.inputs - dodges.length - damage.length, healthOf("Ada"), healthOf("Bo")]).toEqual([8, 87, 84]);
});

test("a slip on the line of dice is caught there, and the players can choose each for themselves", async () => {
  prepare("Den", RATS);
  const gm = await open();
  await gm.press("a Enter e d").sees("Their 5 rolls");
  await gm.type("20 20 20 20 21\r").sees("cannot show 21");
  await gm.press("Backspace 0 Enter").sees("How does Bo defend?");
  await gm.type("r").sees("Bo ×5");
  await gm.type("1 1 1 1 1\r").sees("Bo hits back, 0 of 5");
  expect(healthOf("Ada")).toBe(90);
});

test("marks are who acts, and the editor changes them all", async () => {
  useDice("auto");
  prepare("Den", RATS);
  const gm = await open();
  await gm.press("C , D , s Space").sees("▸ Rat ×8's turn");
  expect(stateOf("Den").combatants.filter(({ conditions }) => conditions.length > 0)).toHaveLength(2);
  await gm.press("* i").sees("Edit all of Rat 1–10");
  await gm.press("Down Down Down 3 Enter").sees("hp=3");
  expect(stateOf("Den").combatants.filter(({ maxHealth }) => maxHealth === 3)).toHaveLength(10);
  await gm.press("Esc").sees("Turn order");
  await gm.press("* :").type("rename\r").sees("rename takes one name");
});

const MANY = Array.from({ length: 60 }, (_, count) => `add Foe${"abcdefgh"[count % 8]}${"abcdefgh"[count >> 3]} hp=9`);

test.each([
  [60, 16],
  [80, 24],
  [100, 30],
] as const)(
  "at %ix%i the party and the one acting stay in view in any crowd, in the picker too",
  async (width, height) => {
    const party = ["Ada", "Bo", "Cy", "Di"];
    const joining = party.map((name) => `add ${name} side=party weapon=small-melee`);
    prepare(
      "Den",
      [...joining, ...MANY, "add Rat x40 hp=5", "start ada=20 bo=20 cy=1 di=1", "next\n".repeat(30)].join("\n"),
    );
    const gm = await open([width, height]);
    const inView = () =>
      [...party.map((name) => `${name} +(■+ +)?11/11`), "▸ \\.G +Foeed "].filter((row) =>
        new RegExp(row).test(gm.screen),
      );
    expect(inView()).toHaveLength(5);
    await gm.press("# B Z").sees(/#BZ 40:/);
    expect(inView()).toHaveLength(5);
    await gm.press("a").sees("whom?");
    expect(inView()).toHaveLength(5);
  },
);

test("past the 26th, two or three keys reach anyone, and so does any word of a name", async () => {
  prepare("Den", 'add Thug x60 hp=9\nadd "Mother Odile" side=party hp=9\nstart odile=20');
  const gm = await open();
  await gm.press(". A 1 Enter # A B 2 Enter").type("/thu2\r3\r/odile\r4\r").sees("4 damage to Mother Odile");
  await gm.sees("u undoes it");
  expect(["Thug 27", "Thug 54", "Thug 2", "Mother Odile"].map(healthOf)).toEqual([8, 7, 6, 5]);
});

test("a sheet that does not fit leads with what a fight needs, and scrolls to its notes", async () => {
  const attacks = Array.from({ length: 9 }, (_, count) => `Move${count}`).join("; ");
  prepare(
    "Den",
    `${PAIR}\nadd Boss attacks="${attacks}" notes="Flees by the drain"\nstart boss=20 ada=2 bo=1`,
    "hairoru",
  );
  const gm = await open();
  await gm.press("Tab").sees(/A\/C .*Speed .*\] scrolls/s);
  expect(gm.screen).not.toContain("Flees");
  await gm.press("]").sees("Flees by the drain");
});

test("a long question keeps its stakes and its odds", async () => {
  const name = "Sir Bartholomew Featherstonehaugh the Third";
  prepare("Den", `add "${name}" side=party hp=3\nadd Wolf\nstart sir=20`);
  const gm = await open([60, 16]);
  await gm.press("A 9 Enter").sees("d20:");
  expect(gm.screen.replace(/\s+/g, " ")).toContain(
    `${name} checks CON against injury (a 1 is death) · needs 10+ (55%)`,
  );
});

test("the turn moving on takes no row of the log", async () => {
  prepare("Den", `${RATS}\ndamage ada 1\n${"next\n".repeat(11)}`);
  const gm = await open();
  expect(gm.screen).toMatch(/1 damage to Ada/);
  expect(gm.screen).not.toMatch(/Rat \d+'s turn/);
});
