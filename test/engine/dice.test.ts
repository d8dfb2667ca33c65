import { expect, test } from "vitest";
import { faces, parseDice, throwDice, writeDice } from "../../src/engine/dice";
import { chanceOf } from "../../src/engine/odds";
import { seededDie } from "../../src/engine/random";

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
