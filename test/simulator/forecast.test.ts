import fs from "node:fs";
import { expect, test } from "vitest";
import { Forecast } from "../../src/simulator/forecast";
import { given, givenHairoru } from "../support/table";

const RUNS = 10_000;

function forecast({ encounter }, runs = RUNS, seed = 1, targeting = "spread") {
  const playing = new Forecast(encounter.system, encounter.fight, runs, seed, targeting);
  playing.playTurns(Number.POSITIVE_INFINITY);
  return playing.findings();
}

/** Within four standard errors. */
const expectShare = (found: number, exact: number) =>
  expect(Math.abs(found - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / RUNS));

test("a Habeltop duel in which the first hit wins", () => {
  // Ada hits on 10+ (0.55) and is hit on 9 or less (0.45). She goes first on 10+ (0.55).
  const [hits, isHit, quick] = [0.55, 0.45, 0.55];
  const decided = 1 - (1 - hits) * (1 - isHit);
  const wins = (quick * hits + (1 - quick) * (1 - isHit) * hits) / decided;
  const {
    partyWins,
    meanRounds,
    characters: [ada],
    interval,
  } = forecast(given("add Ada side=party hp=1", "add Oaf hp=1"));
  expectShare(partyWins, wins);
  expect(meanRounds).toBeCloseTo(1 / decided, 1);
  // Three faces of the d4 go past 0; then a 1 kills, and 2 to 9 injure.
  expectShare(ada.chances.downed, 1 - wins);
  expectShare(ada.chances.injured, (1 - wins) * 0.75 * 0.4);
  expectShare(ada.chances.killed, (1 - wins) * 0.75 * 0.05);
  expect(interval[1] - interval[0]).toBeCloseTo(2 * 1.96 * Math.sqrt((wins * (1 - wins)) / RUNS), 3);
});

test("a Hairōru duel from mid-fight, with two attacks a turn", () => {
  // Each attack meets A/C 9 on 9+ (0.6), so a turn of two misses with 0.16.
  const fight = givenHairoru('add Kite side=party hp=1 attacks="A; B"', "add Thug hp=1", "start kite=1 thug=20");
  expectShare(forecast(fight).partyWins, (0.4 * 0.84) / (1 - 0.4 * 0.16));
});

test("stalemates are capped and counted", () => {
  expect(forecast(given("add Ada side=party armor=9", "add Oaf armor=9"), 5)).toMatchObject({
    stalemates: 5,
    partyWins: 0,
    verdict: "stalemate",
  });
});

test("a seed repeats a result, focusing picks on the weakest, and the log is untouched", () => {
  const fight = given("load mill.yaml");
  const log = fs.readFileSync(fight.encounter.file, "utf8");
  expect(forecast(fight, 300, 7)).toEqual(forecast(fight, 300, 7));
  expect(forecast(fight, 300, 8)).not.toEqual(forecast(fight, 300, 7));
  expect(forecast(fight, 500, 7, "focused").characters[2].chances.downed).toBeGreaterThan(
    forecast(fight, 500, 7).characters[2].chances.downed,
  );
  expect([fs.readFileSync(fight.encounter.file, "utf8"), fight.state.phase]).toEqual([log, "setup"]);
});

test("an empty side, or too many runs, is refused", () => {
  expect(() => forecast(given("add Wolf"))).toThrow("party's side has nobody up");
  expect(() => forecast(given("load mill.yaml"), 1_000_001)).toThrow("from 1 to 1000000");
});
