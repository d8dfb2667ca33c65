import { expect, test } from "vitest";
import { given } from "../support/table";

const mill = () => given("load mill.yaml", "start ada=7 bram=11 cleo=20");

test("striking 9 damage to a goblin that had 5 leaves it on 5", () => {
  expect(given("add Goblin", "damage goblin 1", "damage goblin 9", "strike 3").get("Goblin").health).toBe(5);
});

test("later steps keep their dice", () => {
  const fight = mill().when("note x", "damage archer 1d6", "attack ban1 roll=15");
  const before = [fight.get("Archer").health, fight.get("Bandit 1").health];
  fight.when("strike 3");
  expect([fight.get("Archer").health, fight.get("Bandit 1").health]).toEqual(before);
});

test("undo is no free reroll", () => {
  const fight = given("roll 100d100");
  const { told } = fight;
  expect(fight.when("undo", "note other", "undo", "roll 100d100").told).toBe(told);
});

test("a next with steps after it keeps its recipient, and the log notes the missed turn", () => {
  const fight = mill().when("damage ban1 9", "next", "next", "stance", "strike 3");
  expect([fight.state.turn, fight.conditions("Bandit 2")]).toEqual(["Bandit 2", ["stance"]]);
  expect(fight.when("undo", "redo", "strike 5").encounter.history.line).toHaveLength(4);
  expect(
    mill().when("damage ban1 9", "next", "next", "note x", "strike 3").encounter.history.at(4).step.events,
  ).toContainEqual(expect.objectContaining({ reason: "missed" }));
});

test("a later step's new choice is asked for, and can be given in the amendment", () => {
  const fight = mill().when("damage cleo 1", "damage cleo 5");
  fight.refuses("amend 3 amount=6 cleo.con=2", /Step 4: .*injury=/);
  expect(fight.when("amend 3 amount=6 cleo.con=2 cleo.injury=cha").get("Cleo").injuries).toMatchObject([
    { stat: "cha" },
  ]);
});

test("amending who joined keeps the later steps on them", () => {
  const fight = given("add Imp x2 hp=5", "damage imp2 2", "amend 1 add Imp x3 hp=8");
  expect(fight.state.combatants.map(({ health }) => health)).toEqual([8, 6, 8]);
  expect(fight.when("amend 1 hp=20").get("Imp 2").health).toBe(18);
  fight.refuses("strike 1", "Step 2 (damage) becomes impossible");
});

test("a line that was undone and replaced can be returned to, after a restart too", () => {
  const fight = mill().when("damage ban1 3", "damage ban1 4", "undo 2", "damage ban2 1").reopen().when("recall");
  expect([fight.get("Bandit 1").health, fight.get("Bandit 2").health]).toEqual([2, 9]);
  expect(fight.when("recall").get("Bandit 2").health).toBe(8);
});

test.each(["amend 9 roll=1", "strike 0", "insert 4 next", "strike -1"])("%s names the missing step", (line) => {
  mill().refuses(line, /There is no step -?\d/);
});

test("the dice stay the same when a step turns out to be someone else's", () => {
  expect(mill().when("check ada dex roll=17", "amend 3 target=bram").told).toContain("Bram checks: Success. (17 +");
  expect(
    mill().when("attack ban1 with=knife roll=19 damage=6", "amend 3 by=bram with=maul").get("Bandit 1").health,
  ).toBe(1);
});

test("an amendment that cannot do what it says is refused", () => {
  given("add Rat x2 hp=3").refuses("amend 1 count=5", "whole command");
});

test.each([
  ["strike", ["note a slip", "roll 1d1000", "strike 1", "roll 1d1000"]],
  ["insert", ["roll 1d1000", "insert 1 roll 1d1000", "roll 1d1000"]],
  ["amend", ["note a", "note b", "roll 1d1000", "strike 1", "amend 1 roll 1d1000", "roll 1d1000"]],
])("after %s, no two steps throw the same dice", (_, lines) => {
  const rolls = given(...lines)
    .reopen()
    .encounter.history.line.map(({ step }) => step.answers.roll);
  expect(new Set(rolls).size).toBe(rolls.length);
});
