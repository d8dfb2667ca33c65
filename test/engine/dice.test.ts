import { expect, test } from "vitest";
import { faces, leastFor, throwDice, totalWhen, writeDice } from "../../src/engine/dice";
import { parseDice } from "../../src/engine/dice-notation";
import { chanceOf } from "../../src/engine/odds";
import { seededDie } from "../../src/engine/random";
import { given } from "../support/table";

test.each([
  ["2D6 + 1", "2d6+1", 2, 12],
  ["d8+d4", "1d8+1d4", 2, 12],
  ["1d8 + -2", "1d8-2", 1, 8],
  ["4d6kh3", "4d6kh3", 3, 18],
  ["d%", "d100", 1, 100],
  ["1d6-1d4", "1d6-1d4", -3, 5],
])("%s is %s, showing %i to %i", (text, written, low, high) => {
  expect([writeDice(parseDice(text)), faces(parseDice(text))]).toEqual([written, [low, high]]);
});

test.each(["", "d", "2d", "1 2", "2d6+", "0d6", "2d6kh3", "1001d6", "d1001", "2d6x", "1.5"])(
  "%j is refused",
  (text) => {
    expect(() => parseDice(text)).toThrow(/roll|die|keep/);
  },
);

test("4d6kh3 drops the lowest die", () => {
  const shown = [3, 1, 6, 4];
  expect(throwDice(parseDice("4d6kh3"), () => shown.pop())).toBe(13);
});

test.each([
  ["d20", 7, 14 / 20],
  ["2d6", 7, 21 / 36],
  ["2d20kh1", 11, 3 / 4],
  ["2d20kl1", 11, 1 / 4],
  ["4d6kh3", 18, 21 / 1296],
  ["d6", 7, 0],
])("%s shows %i or more with chance %f", (text, least, chance) => {
  expect(chanceOf(parseDice(text), least)).toBeCloseTo(chance, 10);
});

test("the first throws of neighbouring seeds are even", () => {
  const counts = Array(20).fill(0);
  for (let step = 0; step < 20_000; step++) counts[seededDie(1, step)(20) - 1]++;
  const chiSquared = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(43.8); // 19 degrees of freedom, at 0.001
});

test.each([
  ["4d6k3", "4d6kh3", 18, 21 / 1296],
  ["4d6dl1", "4d6kh3", 18, 21 / 1296],
  ["4d6d1", "4d6kh3", 18, 21 / 1296],
  ["2d20dh1", "2d20kl1", 11, 1 / 4],
  ["2d6*2", "2d6*2", 23, 1 / 36],
  ["2 x 2d6 + 1", "2d6*2+1", 23, 3 / 36],
  ["(1d6+1)*2", "(1d6+1)*2", 11, 2 / 6],
  ["2d6/2", "2d6/2", 5, 6 / 36],
  ["(1d6/2+1)*3", "(1d6/2+1)*3", 7, 3 / 6],
  ["(2d6+3)", "2d6+3", 15, 1 / 36],
  ["1d8+3 slashing", "1d8+3 slashing", 10, 2 / 8],
  ["1d6−1", "1d6-1", 5, 1 / 6],
])("%s is %s, and comes to %i or more with chance %f", (text, written, total, chance) => {
  const dice = parseDice(text);
  expect([writeDice(dice), parseDice(written)]).toEqual([written, dice]);
  expect(chanceOf(dice, leastFor(dice, total))).toBeCloseTo(chance, 10);
});

test("division rounds down, and the log shows the working", () => {
  expect([totalWhen(parseDice("2d6/2"), 7), totalWhen(parseDice("(1d4-2)/2"), 1)]).toEqual([3, -1]);
  const fight = given("add Ada side=party str=12 weapon=small-melee damage=1d6*2+STR", "add Ogre hp=50");
  expect(fight.when("damage ogre (1d6+1)*2 fire roll=4").told).toBe(
    "10 damage to Ogre: 50 → 40. (4 fire on 1d6 + 1 + 5 from x2)",
  );
  expect(fight.when("attack ogre by=ada roll=20 damage=4").get("Ogre").health).toBe(40 - (8 + 1) + 1);
  fight.refuses("set ada damage=(1d6+STR)*2", "Add that last");
});

test.each([
  ["1d6!", "explode or reroll"],
  ["2d6ro1", "explode or reroll"],
  ["1d6+1d4*2", "only part of a roll"],
  ["1d6/0", "1 or more"],
  ["1d6*1d6", "by a number"],
  ["1000d1000*1000", "Numbers go up to"],
  [`${"(".repeat(5000)}1`, "is not a roll"],
])("roll %# is refused with its cause", (text, cause) => {
  expect(() => parseDice(text)).toThrow(cause);
});
