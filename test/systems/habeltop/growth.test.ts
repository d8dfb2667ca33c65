import { expect, test } from "vitest";
import { given, Table } from "../../support/table";

const CREATE = "create Pip role=medic rolls=16,4,10,10,12,7 skills=medicine,herbs,cooking";

test("a character is made from six scores, a role and three skills", () => {
  expect(given(`${CREATE} str=7 dex=10 con=12 int=16 wis=10`).get("Pip")).toMatchObject({
    side: "party",
    role: "Medic",
    maxHealth: 13,
    stats: { str: 7, dex: 10, con: 12, int: 16, wis: 10, cha: 4 },
    skills: { medicine: 1, herbs: 1, cooking: 1 },
    weapons: [{ name: "sling" }],
  });
});

test("a score cannot be used twice, nor a skill come from another role", () => {
  given().refuses(`${CREATE} str=16 dex=16`, "not among the scores left");
  given().refuses("create Pip role=medic str=9 dex=9 con=9 int=9 wis=9 cha=9 skills=archery", "medicine");
});

test("levelling raises the base stat, and the downed gain no health", () => {
  const fight = given(
    "add Ada side=party",
    "injure ada str",
    "damage ada 11",
    "levelup ada str=10 dex=11 con=11 int=1 wis=1 cha=1",
  );
  expect(fight.get("Ada")).toMatchObject({ level: 2, health: 0, maxHealth: 13, stats: { str: 8, dex: 11, con: 11 } });
});

test("in the draft, a skill rises only on a d6 above its level", () => {
  const fight = new Table("habeltop-draft").when("load draft.yaml", "levelup ines skill.roll=4");
  expect(fight.get("Ines").skills).toEqual({ fencing: 4 });
  expect(fight.when("levelup ines skill.roll=5").get("Ines").skills).toEqual({ fencing: 5 });
});

test("in the draft, morale adds the leader's CHA modifier", () => {
  const fight = new Table("habeltop-draft").when("load draft.yaml");
  expect(fight.when("morale guard leader=ines roll=8").told).toMatch(/Holds.* = 20 vs 20/);
});

test("the published edition has neither morale nor finesse", () => {
  const fight = given('add Ada side=party dex=15 items="rapier weapon=medium-melee finesse=yes"', "add Wolf");
  expect(fight.when("attack wolf by=ada roll=2").told).toContain("10 STR");
  fight.refuses("morale wolf leader=ada", "no command");
});

test("the whole party levels up in one step, each with their own dice", () => {
  const fight = given("load mill.yaml", "kill cleo", "levelup party ada.str=20 bram.str=1");
  expect(fight.state.combatants.slice(0, 3)).toMatchObject([
    { level: 3, stats: { str: 10 } },
    { level: 2, stats: { str: 15 } },
    { level: 1 },
  ]);
});
