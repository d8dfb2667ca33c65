import { expect, test } from "vitest";
import { duel, lost } from "./duel";

// Level 3 and STR 2: the dice at their highest, then the level, then the stat.
test.each([
  ["overview", "light", 1, 1, 4, 6],
  ["overview", "light", 2, 1, 6, 8],
  ["overview", "light", 3, 1, 8, 10],
  ["overview", "medium", 1, 2, 8, 10],
  ["overview", "medium", 2, 2, 10, 15],
  ["overview", "medium", 3, 2, 12, 17],
  ["overview", "heavy", 1, 3, 24, 26],
  ["overview", "heavy", 2, 3, 24, 29],
  ["overview", "heavy", 3, 3, 48, 53],
  ["overview", "ultra", 1, 4, 20, 62],
  ["overview", "ultra", 2, 4, 40, 122],
  ["overview", "ultra", 3, 4, 60, 182],
  ["sections", "light", 1, 1, 4, 6],
  ["sections", "light", 2, 1, 6, 8],
  ["sections", "light", 3, 1, 8, 10],
  ["sections", "medium", 1, 2, 8, 10],
  ["sections", "medium", 2, 2, 10, 12],
  ["sections", "medium", 3, 2, 12, 14],
  ["sections", "heavy", 1, 3, 24, 26],
  ["sections", "heavy", 2, 3, 36, 38],
  ["sections", "heavy", 3, 3, 48, 50],
  ["sections", "ultra", 1, 4, 20, 62],
  ["sections", "ultra", 2, 4, 20, 62],
  ["sections", "ultra", 3, 4, 20, 62],
])("%s: %s %i costs %i, shows up to %i and deals %i", (table, type, level, cost, highest, damage) => {
  const fight = duel(`Hit type=${type} level=${level}`).when(`rule damage-table=${table}`);
  fight.refuses(`attack dummy roll=10 damage=${highest + 1}`, "cannot show");
  fight.when(`attack dummy roll=10 damage=${highest}`);
  expect([lost(fight), fight.get("Kite").actions]).toEqual([damage, 4 - cost]);
});

test("meeting A/C hits, with proficiency; a natural 1 misses", () => {
  expect(lost(duel("Hit toHit=1").when("attack dummy roll=6 damage=1"))).toBe(3);
  expect(lost(duel("Hit toHit=1").when("attack dummy roll=5"))).toBe(0);
  expect(lost(duel("Hit toHit=20").when("attack dummy roll=1"))).toBe(0);
});

test("a natural 20 hits, and doubles the damage dice but not the Xtra dice", () => {
  const fight = duel("A; B", "", "con=30").when("attack dummy roll=20 damage=8");
  fight.refuses("attack dummy roll=20 xtra=7", "1d6 cannot show 7");
  expect(lost(fight)).toBe(10);
});

test.each([
  ["condition dummy prone", "", "(advantage)"],
  ["condition dummy prone", "range=5", "(advantage)"],
  ["condition dummy prone", "range=10", "(disadvantage)"],
  ["condition kite prone", "", "(disadvantage)"],
  ["condition kite prone", "adv", "10 + 2 STR"],
])("after %s, an attack %s is rolled %s", (setup, options, told) => {
  expect(duel("Hit").when(setup, `attack dummy roll=10 ${options}`).told).toContain(told);
});

test("damage is never below 0", () => {
  expect(lost(duel("Hit stat=cha", "cha=-3").when("attack dummy roll=15 damage=1"))).toBe(0);
});

test.each([
  ["sidekick", 2, 2],
  ["henchman", -3, 3],
  ["henchman", 1, -1],
  ["anti-hero", 0, 5],
  ["anti-hero", 1, 0],
])("a %s at Fable %i adds %i", (alignment, fable, bonus) => {
  expect(
    lost(duel("Hit fable=yes", `alignment=${alignment} fable=${fable}`).when("attack dummy roll=10 damage=4")),
  ).toBe(6 + bonus);
});

test("four lights in a row add 0, 1, 2 and 3 sets, and none repeats", () => {
  const fight = duel("A; B; C; D");
  for (const xtra of [0, 6, 12, 18]) {
    if (xtra) fight.refuses(`attack dummy roll=10 xtra=${xtra + 1}`, "cannot show");
    fight.when(`attack dummy roll=10 damage=1 xtra=${xtra}`);
  }
  expect(lost(fight)).toBe(4 * 3 + 36);
  fight.refuses("attack dummy with=a", "Rule: No repeats");
});

test("a second medium adds 2 sets", () => {
  const fight = duel("A type=medium; B type=medium").when(
    "attack dummy roll=10 damage=1",
    "attack dummy roll=10 damage=1 xtra=12",
  );
  expect(lost(fight)).toBe(18);
});

test.each([
  "attack dummy with=b roll=1",
  "attack dummy with=m roll=10",
  "attack dummy with=b roll=10 drr=dodge save=20",
  "combo dummy kite:b moss:strike kite.roll=10 moss.roll=10",
])("%s ends a chain", (between) => {
  const fight = duel("A; B; C; M type=medium").when(
    "attack dummy with=a roll=10",
    between,
    "attack dummy with=c roll=10",
  );
  expect(fight.asked).not.toContain("xtra");
});

test("a medium or heavy that does not land leaves an action, in one's own turn only", () => {
  expect(duel("A; H type=heavy").when("attack dummy roll=10", "attack dummy with=h roll=1").get("Kite").actions).toBe(
    1,
  );
  expect(duel("M type=medium").when("next", "attack dummy by=kite roll=1").get("Kite").actions).toBe(0);
});

test("an ultra is used once a fight", () => {
  const fight = duel("U type=ultra").when("attack dummy roll=1 backlash=1", "grant kite 2", "next", "next", "next");
  fight.refuses("attack dummy", "ultra");
  expect(
    fight.when("end", "start kite=20 moss=2 dummy=1", "patience", "next", "next", "next", "attack dummy roll=1").asked,
  ).toContain("backlash");
});

test.each([
  [2, 2, 2],
  [2, 1, 1],
  [3, 3, 3],
  [3, 2, 1],
  [4, 4, 4],
])("in a combo of %i with %i hits, each hit adds %i sets", (size, hits, sets) => {
  const names = ["kite", "moss", "al", "bo"].slice(0, size);
  const rolls = names.map(
    (name, index) => `${name}.roll=${index < hits ? 15 : 1} ${name}.damage=1 ${name}.xtra=${6 * sets}`,
  );
  const fight = duel("Strike").when("add Al side=party xtra=1d6", "add Bo side=party xtra=1d6");
  fight.when(`combo dummy ${names.map((name) => `${name}:strike`).join(" ")} ${rolls.join(" ")}`);
  expect(fight.told).toContain(`Xtra on ${sets}d6`);
  expect([lost(fight), fight.get("Moss").actions]).toEqual([hits * (1 + 6 * sets) + 2, 1]);
});

test("a combo takes at least two", () => {
  duel("A").refuses("combo dummy kite:a", "Rule: Combos");
});
