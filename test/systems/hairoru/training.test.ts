import { expect, test } from "vitest";
import { givenHairoru } from "../../support/table";

const kite = (fields = "") => givenHairoru(`add Kite side=party ${fields}`);
const expAfter = (rolls: string, fields = "") =>
  kite(`exp=90 ${fields}`).when(`train kite rolls=${rolls}`).get("Kite").exp - 90;

test.each([
  [1, 0],
  [2, 1],
  [5, 1],
  [6, 2],
  [10, 2],
  [11, 3],
  [15, 3],
  [16, 4],
  [19, 4],
])("a %i earns %i EXP", (die, exp) => {
  expect(expAfter(`${die},1`)).toBe(exp);
});

test("a total of 20 earns 5; a natural 20 earns 6 and a roll; a natural 1 or a total below 2 earns none", () => {
  expect(expAfter("15,1", "alignment=anti-hero")).toBe(5);
  expect(expAfter("20,1,6")).toBe(8);
  expect(expAfter("4,1", "alignment=sidekick fable=-3")).toBe(0);
});

test.each([
  [5, 1, 0, 5, 1],
  [10, 2, 1, 0, 0],
  [15, 2, 0, 10, 2],
  [20, 3, 1, 0, 0],
  [25, 3, 1, 15, 1],
  [30, 4, 1, 0, 1],
  [35, 4, 0, 5, 1],
  [40, 5, 1, 0, 0],
  [45, 5, 0, 5, 1],
  [50, 6, 1, 0, 0],
  [55, 6, 0, -5, -1],
  [60, 7, -3, -20, -1],
  [65, 7, -2, -5, -1],
  [70, 8, -1, -20, -1],
  [75, 8, -2, -5, 0],
  [80, 9, -1, -5, 0],
  [85, 9, 6, 0, 0],
  [90, 10, 6, 0, 0],
])("at %i EXP: level %i, %i stat points, %i speed and %i Xtra dice", (exp, level, points, speed, xtra) => {
  const fight = kite(`exp=${exp - 1} wis=9 speedBonus=0 xtra=3d6`).when(
    "train kite rolls=2,1 stats=wis,wis,wis,wis,wis,wis",
  );
  expect(fight.get("Kite")).toMatchObject({
    exp,
    level,
    maxHealth: level * 10,
    health: level * 10,
    stats: { wis: 9 + points },
    speed: 25 + speed,
    xtra: `${3 + xtra}d6`,
  });
});

test("one Xtra die always remains", () => {
  expect(kite("exp=54 xtra=1d8").when("train kite rolls=2,1").get("Kite").xtra).toBe("1d8");
});

test.each([
  ["light", 2, 10],
  ["light", 3, 30],
  ["medium", 1, 10],
  ["medium", 2, 20],
  ["medium", 3, 35],
  ["heavy", 1, 20],
  ["heavy", 2, 30],
  ["heavy", 3, 45],
  ["ultra", 1, 20],
  ["ultra", 2, 40],
  ["ultra", 3, 50],
])("a %s %i is learned from %i EXP", (type, level, exp) => {
  const learn = `learn kite New type=${type} level=${level} stat=dex`;
  kite(`exp=${exp - 1}`).refuses(learn, "Rule: Training");
  expect(kite(`exp=${exp}`).when(learn).get("Kite").attacks).toEqual([{ name: "New", type, level, stat: "dex" }]);
});
