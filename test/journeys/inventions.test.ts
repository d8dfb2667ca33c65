import { expect, test } from "vitest";
import { combatant, openMill, prepare, start, stateOf, useDice } from "../support/journey";
import { fray } from "../support/program";

async function open(script: string, seen: string, rules?: string) {
  prepare("Lair", script, rules);
  return start(["open", "Lair"], { size: [80, 24] }).sees(seen);
}

test.each([
  ["a skill", "t", "needs 8+"],
  ["advantage", "a", "needs 6+"],
  ["a bonus", "+ 3", "needs 7+"],
  ["a penalty", "- 2", "needs 12+"],
])("%s on the roll that is being asked for takes at most 2 more inputs", async (_, keys, needs) => {
  const gm = await openMill();
  await gm.type("kint\r").sees("needs 10+ (55%)");
  gm.inputs = 0;
  await gm.press(keys).sees(needs);
  expect(gm.inputs).toBeLessThanOrEqual(2);
});

test("a Medic's skill comes ready chosen the next time, and survives amending the die", async () => {
  useDice("auto");
  const gm = await open("add Cleo side=party skills=medicine\nadd Bo side=party injuries=dex,dex", "starts the fight");
  await gm.type("\rtreat\rB").sees("m:medicine");
  await gm.type("m2\r").sees("2 + 10 INT + 2 medicine = 14");
  await gm.type("\rtreat\rB").sees("m:[medicine]");
  await gm.press("Esc Esc Esc").command("amend 3 roll=8").type("\r").sees("8 + 10 INT + 2 medicine = 20");
  expect(combatant("Lair", "Bo").injuries).toHaveLength(1);
});

test("k offers an opponent, and a group check is one prompt", async () => {
  const gm = await openMill();
  await gm.type("kstr\rvD\r").sees("needs 13+");
  await gm.type("13\r").sees("Bandit 1's STR");
  await gm.type("A,B,Ckwis\r").sees("Group check");
  await gm.type("3 15 20\r").sees("step 4");
  expect(fray(["export", "Mill", "--format", "csv"]).stdout).toMatch(
    /Ada checks: \w+\. \(3 .*Bram checks: \w+\. \(15 .*Cleo checks: .* \(20 /,
  );
});

test("a condition is made in a form, and used again with its effects in at most 4 inputs", async () => {
  const gm = await openMill({ size: [80, 24] });
  await gm.type("Dcburning").press("Down Enter").sees("What does burning do?");
  await gm.type("m1d4\rt2\r").sees("1d4 damage a turn");
  await gm.press("Enter E").sees("Bandit 1 gets burning");
  gm.inputs = 0;
  await gm.press("c Enter").sees("Bandit 2 gets burning");
  expect([gm.inputs, combatant("Mill", "Bandit 2").conditions]).toEqual([
    2,
    [{ name: "burning", turns: 2, damage: "1d4" }],
  ]);
});

test("a boss's second attack and an archer's range take no more inputs than any attack", async () => {
  useDice("auto");
  const script =
    "add Ada side=party hp=90\nadd Boss hp=50 actions=2 weapon=basic-ranged range=40 reload=0\nplace boss 80\nstart ada=1";
  const gm = await open(script, "Boss's turn");
  await gm.press("a").sees(/Ada .*80 ft, -8 range/);
  await gm.press("A a A").sees("step 6");
  const told = fray(["export", "Lair", "--format", "csv"]).stdout;
  expect([gm.inputs, told.match(/- 8 range/g).length, told.includes("Forced")]).toEqual([4, 2, false]);
  await gm.press("Space m B").sees(/A 20 ─+ B 80 ft/);
});

test("a cue is made without the language, waits in view, and is run by Enter or passed over by Esc", async () => {
  useDice("auto");
  const gm = await open("add Ada side=party\nadd Ogre\nstart ada=20", "Ada's turn");
  await gm.type(";\r\rrein\rwolf\r2\r").sees("Cues 1 round 2: add Wolf x2");
  await gm.press("Space Space").sees("Esc pass it over");
  await gm.press("Esc").sees("is passed over");
  await gm.press("u Space Enter").sees("Wolf 2 joins");
  expect(stateOf("Lair")).toMatchObject({ round: 2, cues: [] });
});

test("abilities stand beside attacks, and a trap is made and sprung from the screen", async () => {
  useDice("auto");
  const gm = await open('add Ada side=party hp=30\nadd "Cinder Drake"\nstart ada=1', "Drake's turn");
  await gm.press("a").sees(/Fire Breath +1 left, back on 5\+/);
  await gm.press("3 A").sees("uses Fire Breath on Ada");
  await gm.type("nnet\u001b[B\u001b[B\r").sees(/abilities +Enter adds one/);
  await gm.press("Down Down Down Enter").type("Snare\r").sees("Edit: Snare");
  await gm.press("Down Enter").type("cond\r\rprone\r\r\r").sees("condition @target prone");
  await gm.press("Esc Esc Esc C l Enter A").sees("Reveal them?");
  await gm.press("y").sees("Ada gets prone");
  expect(combatant("Lair", "net")).toMatchObject({ side: "hazard", hidden: false });
});

test("minions can be told to stop asking, and the GM's damage asks as an attack would", async () => {
  const gm = await open(
    'add Kite side=party attacks="Jab; Hook"\nadd Thug x2 hp=9\nstart kite=20 thug=1',
    "Kite's turn",
    "hairoru",
  );
  await gm.type("aB19\r").sees("Does Thug 1 react");
  await gm.type("s1\raC19\r").sees("Damage of Kite's Hook");
  await gm.type("1\r1\rB9\r").sees("What does Kite do?");
  await gm.press("d").sees("is detained");
});

test("what was switched on for a check stays on when a number to beat is given", async () => {
  const gm = await openMill();
  await gm.type("kdex\rt+3av25\r").sees("versus]");
  await gm.type("2\r").sees("2 + 14 DEX + 2 tracking + 3 bonus + 4 advantage = 25 vs 25");
});

test("a row's own name picks it, and a whole command can be typed into a recipe", async () => {
  const gm = await open("add Ada side=party", "starts the fight");
  await gm.type("nnew trap\r").sees("Name:");
  await gm.press("Esc Esc").type("ca new\r").sees("The condition's name");
  await gm.press("Esc Esc").type(";").sees("When?");
  await gm.type("round\r3\rrein\rWolf x2\r").sees("round 3: add Wolf x2");
  await gm.type(";every round heal ada 1\r").sees("every round: heal ada 1");
});
