import { expect, test } from "vitest";
import { givenHairoru } from "../../support/table";

const sheet = (fields: string) => givenHairoru(`add Kite ${fields}`).get("Kite");

test.each([
  ["light", 14, 45, 0],
  ["medium", 14, 30, 3],
  ["heavy", 15, 15, 5],
  ["none", 12, 75, -3],
])("%s armor gives A/C %i, speed %i and Armor Break %i", (armor, ac, speed, armorBreak) => {
  const fight = givenHairoru(`add Kite armor=${armor} str=2 dex=3 con=4`);
  expect(fight.get("Kite")).toMatchObject({ ac, speed });
  expect(fight.when("check kite armor-break roll=10").told).toContain(`checks: ${10 + armorBreak}.`);
});

test("a stat below 1 counts as 1 for A/C and speed only", () => {
  expect(sheet("armor=light dex=-1")).toMatchObject({ ac: 12, speed: 15, stats: { dex: -1 } });
  expect(sheet("armor=heavy speedBonus=-20").speed).toBe(0);
});

test.each([
  ["level=3 con=1", 40],
  ["level=1 con=-2", 10],
  ["level=3 hp=7", 7],
])("%s has %i health", (fields, health) => {
  expect(sheet(fields).maxHealth).toBe(health);
});

test("EXP, speed and Xtra dice default to what the level gives", () => {
  expect(sheet("level=3")).toMatchObject({ exp: 20, speed: 25 + 5 + 10, xtra: "4d6" });
});

test("initiative ties go to DEX and then to joining, and copies share a roll", () => {
  const fight = givenHairoru(
    "add Al dex=1",
    "add Bo dex=1",
    "add Cy dex=2",
    "add Rat x2 hp=5",
    "start al=9 bo=9 cy=8 rat2=15",
  );
  expect(fight.order).toEqual(["Rat 1", "Rat 2", "Cy", "Al", "Bo"]);
  expect(fight.asked).toHaveLength(4);
});

test("a check meets its number, with no natural results", () => {
  const fight = givenHairoru("add Kite wis=2");
  expect(fight.when("check kite wis bonus=1 vs=13 roll=10").told).toContain("Success");
  expect(fight.when("check kite wis vs=30 roll=20").told).toContain("Failure");
});

test("the author's names for effects are accepted, on the right type only", () => {
  expect(sheet('attacks="Cut type=heavy effect=Bleed out"').attacks[0].effect).toBe("bleed");
  givenHairoru().refuses('add Kite attacks="Cut effect=bleed"', "light attack");
});
