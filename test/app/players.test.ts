import fc from "fast-check";
import { expect, test } from "vitest";
import { exportAs } from "../../src/app/exports";
import { openToRead } from "../../src/app/opening";
import { playersView } from "../../src/app/players";
import { sentAtRest, sentToPhones } from "../support/phones-eye";
import { GAMES, movesOf, started, tryMove } from "../support/random-play";
import { given, givenHairoru } from "../support/table";

const allSeen = ({ encounter }) =>
  [JSON.stringify(playersView(encounter)), ...["md", "csv", "yaml"].map((format) => exportAs(encounter, format, true))]
    .join("\n")
    .replaceAll(encounter.name, "");

/** Or odds, a target number, an id, the seed or the next roll. */
const SECRETS = /Secret|7\d\d\d|\b47\b|%| vs |"(needs|chance|test|seed|automatic|who)"/;

test.each(GAMES)("no secret of a $rules fight reaches the players", (game) => {
  const moves = [
    ...game.moves.filter((move) => !move.startsWith("set")),
    "note Secret",
    "condition $1 Secret damage=1d4",
    "attack party by=Secret*",
    "condition $1 prone until=Secret",
    "attack $1 by=Secret",
    "attack Secret",
  ];
  fc.assert(
    fc.property(movesOf(moves), (played) => {
      const table = started(game).when(
        "add Secret hp=40 hidden=yes",
        "add Secretary hp=7777 dex=47 alias=Giant",
        "set party notes=Secret",
      );
      for (const move of played) {
        const look = (session) => expect(sentToPhones(session)).not.toMatch(SECRETS);
        tryMove(table, move, undefined, { reveal: "no" }, look);
        expect(sentAtRest(table)).not.toMatch(SECRETS);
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

const rowOf = ({ encounter }, name: string) => playersView(encounter).rows.find((row) => row.name === name);
const badgesOf = (fight, name: string) => rowOf(fight, name).badges.map(({ text }) => text.trim());

test("the players see their own injuries, empty weapons and checks, and where everyone stands", () => {
  const fight = given("add Ada side=party weapon=heavy-ranged", "add Wolf", "place wolf 30", "start ada=20");
  fight.when(
    "attack wolf roll=1 reload=1",
    "injure ada dex",
    "check ada wis roll=12",
    "condition wolf prone",
    "condition wolf stance",
  );
  expect(badgesOf(fight, "Ada")).toEqual(expect.arrayContaining(["heavy-ranged EMPTY", "DEX injury"]));
  expect(rowOf(fight, "Wolf")).toMatchObject({ at: 30, conditions: ["prone"] });
  expect(allSeen(fight)).toContain("Ada rolled 12 for WIS, and passed.");
});

test("in Hairōru they see actions banked and owed, Fable and spent ultras, and a block is told as one", () => {
  const fight = givenHairoru("load rooftop.yaml", "start kite=20 moss=14 brute=1");
  fight.when("attack brute with=comet roll=1 force", "next", "patience", "next");
  fight.when("attack moss roll=10 drr=block save=19 riposte=1");
  expect(badgesOf(fight, "Kite")).toEqual(expect.arrayContaining(["Fable +2", "Comet spent"]));
  expect(badgesOf(fight, "Moss")).toEqual(expect.arrayContaining(["banked 2", "owes 1"]));
  expect(exportAs(fight.encounter, "csv", true)).toMatch(/Moss blocked an attack by (the )?Brute. Moss hurt/);
});

test("an alias is all that they hear until it is dropped, and say reaches them even before the start", () => {
  const fight = given(
    "add Ada side=party",
    "add Vampire x2 hp=9 alias=Guest",
    "say The candles gutter",
    "start ada=20",
  );
  fight.when("attack vampire2 roll=1", "rename vampire1 Count");
  expect(allSeen(fight)).toMatch(/The candles gutter.*Ada missed Guest 2/s);
  expect([allSeen(fight).match(/Vampire|Count/), rowOf(fight, "Guest 1").state]).toEqual([null, "unhurt"]);
  expect(rowOf(fight.when("set count alias="), "Count").state).toBe("unhurt");
});

test("a group's attack is told to them in sum", () => {
  const fight = given("add Rat x4 hp=3", "add Ada side=party", "add Bo side=party", "start ada=1 bo=1");
  fight.when("attack ada,bo by=rats defend=dodge roll=2,20,2,20 damage=1,2");
  expect(allSeen(fight)).toContain("- Rat ×4 attacked. Ada was hit 2 times for 3. Bo was not hit.\n");
});

test("each blow of a combo is told with its own answer", () => {
  const fight = givenHairoru("add Kite side=party", "add Goon x2 hp=30", "start kite=1 goon=20");
  fight.when("combo kite goon1: goon2: goon1.roll=2 goon2.roll=12 drr=block save=13");
  expect(allSeen(fight)).toContain("Goon 1 missed Kite. Kite blocked an attack by Goon 2.");
});

test("the campaign's story has aliases and no secret ruling, and a prepared encounter has no name yet", () => {
  const fight = givenHairoru("add Spy side=party alias=Kite", "condition spy ward defence=30");
  expect(exportAs(fight.encounter, "md", true)).not.toContain(fight.encounter.name);
  const story = exportAs(openToRead("Hairoru party"), "md", true);
  expect([/Spy|AC 39/.test(story), /Kite.*AC 9/.test(story)]).toEqual([false, true]);
});
