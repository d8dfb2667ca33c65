import fc from "fast-check";
import { expect, test } from "vitest";
import { exportAs } from "../../src/app/exports";
import { playersView } from "../../src/app/players";
import { GAMES, movesOf, started, tryMove } from "../support/random-play";
import { given } from "../support/table";

const allSeen = ({ encounter }) =>
  [JSON.stringify(playersView(encounter)), ...["md", "csv", "yaml"].map((format) => exportAs(encounter, format, true))]
    .join("\n")
    .replaceAll(encounter.name, "");

test.each(GAMES)("no secret of a $rules fight reaches the players", (game) => {
  const moves = [
    ...game.moves.filter((move) => !move.startsWith("set")),
    "note Secret",
    "condition $1 Secret",
    "condition $1 prone until=Secret",
    "attack $1 by=Secret",
    "attack Secret",
  ];
  fc.assert(
    fc.property(movesOf(moves), (played) => {
      const table = started(game).when(
        "add Secret hp=40 hidden=yes",
        "add Giant hp=7777 dex=47",
        "set party notes=Secret",
      );
      for (const move of played) {
        tryMove(table, move, undefined, { reveal: "no" });
        expect(JSON.stringify(playersView(table.encounter))).not.toMatch(/Secret|7\d\d\d/);
      }
      expect(allSeen(table)).not.toMatch(/Secret|7\d\d\d|\b47\b| vs |A\/C|Imp.{0,4}: \d/);
    }),
    { numRuns: 30 },
  );
});

test.each(["ada=20", "ada=1"])("a hidden one's turn changes nothing that the players see (%s)", (roll) => {
  const fight = given("add Ada side=party", "add Lurker hp=5 hidden=yes", "add Wolf", `start ${roll}`);
  let hiddenTurns = 0;
  for (let turn = 0; turn < 7; turn++) {
    const before = allSeen(fight);
    if (fight.when("next").state.turn !== "Lurker") continue;
    expect(allSeen(fight.when("stance"))).toBe(before);
    hiddenTurns++;
  }
  expect(hiddenTurns).toBeGreaterThan(1);
});

test.each([
  [0, "unhurt"],
  [3, "hurt"],
  [4, "bloodied"],
  [8, "down"],
])("a wolf of 8 that has lost %i is %s", (damage, state) => {
  expect(playersView(given("add Wolf", "start", `damage wolf ${damage}`).encounter).rows).toEqual([
    { name: "Wolf", enemy: true, state, conditions: [] },
  ]);
});

test("revealing shows the present, and not what was done in hiding", () => {
  const fight = given(
    "add Ada side=party",
    "add Wolf",
    "hide wolf",
    "start",
    "attack ada by=wolf defend=dodge roll=20",
    "reveal wolf",
  );
  expect([playersView(fight.encounter).rows.length, allSeen(fight).includes("attacks")]).toEqual([2, false]);
});

test("one who is hidden stays secret when removed, or brought up to date", () => {
  expect(
    allSeen(given("add Assassin hp=9", "start", "damage assassin 5", "hide assassin", "remove assassin")),
  ).not.toContain("Assassin");
  given("add Spy side=ally", "start");
  expect(allSeen(given("party", "hide spy", "party"))).not.toContain("Spy");
});

test("the players are told of hits and of misses", () => {
  const fight = given(
    "add Ada side=party",
    "add Wolf",
    "start ada=1",
    "attack wolf by=ada roll=1",
    "attack wolf by=ada roll=20 damage=1",
  );
  expect(allSeen(fight)).toContain("- Ada missed the Wolf.\n- Ada hit the Wolf, leaving them hurt.");
});
