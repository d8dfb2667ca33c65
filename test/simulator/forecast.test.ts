import fs from "node:fs";
import { expect, test } from "vitest";
import { verdictLine } from "../../src/app/forecast-report";
import { forecast as onWorkers } from "../../src/app/forecasting";
import { plain } from "../../src/engine/text";
import { forecastOf } from "../support/forecasts";
import { given, givenHairoru } from "../support/table";

const RUNS = 10_000;

const forecast = ({ encounter }, runs = RUNS, seed = 1, targeting = "spread") =>
  forecastOf(encounter, runs, seed, targeting);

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

test("a Hairōru duel from mid-fight, with two attacks a turn and a dodge", () => {
  // An attack meets A/C 9 on 9 to 20. Kite dodges a total of N on N or more, and the Thug never reacts.
  const totals = Array.from({ length: 12 }, (_, index) => 9 + index);
  const dodged = totals.reduce((chance, total) => chance + (21 - total) / 400, 0);
  const missed = 0.4;
  // A dodge costs one of Kite's two attacks. A block is never better, as she has no STR to riposte with.
  const [afterTwo, afterOne] = [1 - missed ** 2, 1 - missed];
  const wins = (missed * afterTwo + dodged * afterOne) / (1 - missed * (1 - afterTwo) - dodged * (1 - afterOne));
  const fight = givenHairoru(
    'add Kite side=party hp=1 int=-6 attacks="A; B"',
    "add Thug hp=1 reacts=no",
    "start kite=1 thug=20",
  );
  expectShare(forecast(fight).partyWins, wins);
});

test("one who is healed again still counts as downed", () => {
  const fight = given(
    "add Ada side=party hp=9",
    "add Oaf hp=1",
    "when round 1 damage ada 9",
    "when ada down heal ada 9",
    "when round 1 kill oaf",
  );
  expect(forecast(fight, 5)).toMatchObject({
    partyWins: 1,
    anyDowned: 1,
    characters: [{ chances: { downed: 1 }, left: { health: 9 } }],
  });
});

test("workers find the same for a seed however many they are, and can be stopped", async () => {
  const { encounter } = givenHairoru("load rooftop.yaml");
  const { system, fight } = encounter;
  const wanted = [{ fight, runs: 400, seed: 5, targeting: "spread" }];
  const { refusals: _, ...here } = forecastOf(encounter, 400, 5);
  for (const cores of [1, 3]) expect(await onWorkers(system, wanted, { cores })).toEqual([here]);
  const stop = new AbortController();
  const [cut] = await onWorkers(system, [{ ...wanted[0], runs: 1_000_000 }], {
    signal: stop.signal,
    progress: () => stop.abort(),
  });
  expect([cut.runs > 0, cut.runs < 1_000_000]).toEqual([true, true]);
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

test("a sure win is told with its price", () => {
  const fight = given("add Ada side=party hp=900", "add Bo side=party hp=1", "add Rat hp=40 weapon=small-melee");
  expect(plain(verdictLine(forecast(fight, 200)))).toMatch(/^EASY: the party wins 100%, but one (falls|dies) in \d/);
  expect(plain(verdictLine(forecast(fight.when("remove bo"), 200)))).toBe("TRIVIAL: the party wins 100%");
});
