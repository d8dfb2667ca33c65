import { expect, test } from "vitest";
import { givenHairoru } from "../../support/table";
import { duel, lost } from "./duel";

const team = (kite = "", moss = "") =>
  givenHairoru(
    `add Kite side=party level=3 int=1 ${kite}`,
    `add Moss side=party level=3 ${moss}`,
    "start kite=9 moss=1",
    "damage party 20",
  );

test.each([
  ["kill", "dead", -1],
  ["detain", "detained", 1],
])("to %s, by any means, is the last attacker's choice", (fate, status, fable) => {
  const fight = duel("A").when("attack dummy roll=10", `damage dummy 500 fate=${fate}`);
  expect([fight.get("Dummy").status, fight.get("Kite").fable]).toEqual([status, fable]);
});

test("an enemy whom nobody has hurt is only downed, as are the party's own", () => {
  const fight = duel("A").when("damage dummy,moss 500");
  expect([fight.get("Dummy").status, fight.get("Moss").status]).toEqual(["downed", "downed"]);
});

test.each([
  [2, 1],
  [-2, -1],
  [0, 0],
])("mending one at Fable %i moves the healer's by %i", (fable, moved) => {
  const fight = team("", `fable=${fable}`).when("mend moss roll=6");
  expect([lost(fight, "Moss"), fight.get("Kite").fable, fight.get("Kite").actions]).toEqual([13, moved, 1]);
});

test("mending oneself takes 3 actions, and neither that nor the GM's healing moves Fable", () => {
  const fight = team("fable=2", "fable=2");
  fight.refuses("mend kite", "3 actions");
  expect(fight.when("patience", "next", "next", "mend kite", "heal moss 3 by=kite").get("Kite")).toMatchObject({
    fable: 2,
    actions: 1,
  });
});

test("HP dice are a d8 for passive-special, and never below 0", () => {
  expect(lost(team("style=passive-special").when("mend moss roll=8"), "Moss")).toBe(11);
  team().refuses("mend moss roll=7", "cannot show");
  expect(lost(team("", "int=-3").when("mend kite by=moss roll=1"), "Kite")).toBe(20);
});

test("the newest pack is used first, and free only in the turn it was made", () => {
  const fight = team("materials=25").when("craft 1", "craft 2", "medpack moss roll=2");
  expect([lost(fight, "Moss"), fight.get("Kite").materials]).toEqual([14, 0]);
  fight.when("next", "next", "medpack moss roll=2");
  expect([lost(fight, "Moss"), fight.get("Kite").actions]).toEqual([11, 1]);
  fight.refuses("craft 1", "10 materials");
});

test.each([
  [5, 5],
  [6, 6],
])("at level %i, Fable 5 rises to %i", (level, fable) => {
  const fight = team("fable=5", "fable=1").when(`set kite level=${level}`, "mend moss");
  expect(fight.get("Kite").fable).toBe(fable);
});

test("a tied dispute is rolled again, and each one's Fable moves", () => {
  const fight = team("cha=2 fable=1").when(
    "dispute kite moss kite.roll=7,5 moss.roll=10,9 kite.fable=-1 moss.fable=+1",
  );
  expect([fight.told.includes("Moss wins"), fight.get("Kite").fable, fight.get("Moss").fable]).toEqual([true, 0, 1]);
});
