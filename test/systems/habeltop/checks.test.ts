import { expect, test } from "vitest";
import { modifier } from "../../../src/systems/habeltop/stats";
import { given } from "../../support/table";

test.each([
  [[1, 2], -3],
  [[3, 4, 5], -2],
  [[6, 7, 8], -1],
  [[9, 10, 11], 0],
  [[12, 13, 14], 1],
  [[15, 16, 17], 2],
  [[18, 19, 20], 3],
  [[21, 22, 23], 4],
  [[24, 27, 40], 5],
])("stats of %j have a modifier of %i", (stats, expected) => {
  expect(stats.map(modifier)).toEqual(stats.map(() => expected));
});

const pair = () => given("add Ada side=party str=12 skills=climbing,rope", "add Oaf str=14");

test("STR 14 opposes at 24", () => {
  expect(pair().when("check ada str vs=oaf.str roll=12").told).toMatch(/Success.* = 24 vs 24 /);
  expect(pair().when("check ada str vs=oaf.str roll=11").told).toContain("Failure");
});

test.each([
  ["skills=climbing,rope", 12 + 4],
  ["adv", 12 + 4],
  ["dis", 12 - 4],
  ["adv dis", 12],
])("a check with %s adds %i", (options, bonus) => {
  expect(pair().when(`check ada str roll=5 ${options}`).told).toContain(`= ${5 + bonus} vs 20`);
});

test("naturals decide, whatever the total", () => {
  expect(pair().when("check ada str vs=5 roll=1").told).toContain("Failure (natural 1)");
  expect(pair().when("check ada str vs=50 roll=20").told).toContain("Success (natural 20)");
});

test("the house rule makes a skill worth 1", () => {
  expect(pair().when("rule skill-bonus=1", "check ada str skills=rope roll=5").told).toContain("= 18 vs 20");
  pair().refuses("rule skill-bonus=3", "2 or 1");
});

test("help counts once beside advantage, and is then used up", () => {
  const fight = pair().when("assist ada by=oaf", "check ada str adv roll=2");
  expect([fight.told.includes("= 18 vs"), fight.conditions("Ada")]).toEqual([true, []]);
});

test("injuries come before halving, and no stat goes below 1", () => {
  const fight = given("add Ada side=party str=7 dex=3", "injure ada str", "injure ada dex", "give ada rocks count=6");
  expect(fight.get("Ada")).toMatchObject({ encumbered: true, stats: { str: 2, dex: 1 } });
});
