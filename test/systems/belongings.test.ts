import { expect, test } from "vitest";
import { given, givenHairoru } from "../support/table";

const camp = () => given("add Ada side=party", "add Bandit");
const kit = () => givenHairoru("add Kite side=party", "add Moss side=party materials=17 medpacks=1,2,2");

test("money is money by any name, and with no count all of it changes hands", () => {
  const fight = camp().when('give ada "40 money"', "give ada gold count=25", "give ada money from=bandit");
  expect([fight.get("Ada").money, fight.get("Ada").items, fight.get("Bandit").money]).toEqual([69, [], 0]);
  expect(fight.when("give ada 5 gold coins", "give ada 6gp", "drop ada 10 coins").get("Ada").money).toBe(70);
  fight.refuses("give ada money", "Say how much").refuses("give ada money from=bandit", "Bandit has no money");
  fight.refuses("give bandit 71 gold from=ada", "only 70").refuses("give ada 3 gold count=4", "two counts");
});

test("gold on a sheet's list is money too, unless it is described as a thing", () => {
  expect(given('add Ada money=1 items="40 gold; gold ring; coins x2 pocket=yes"').get("Ada")).toMatchObject({
    money: 41,
    items: [{ name: "gold ring" }, { name: "coins", count: 2 }],
  });
});

test("materials and med-packs change hands", () => {
  const fight = kit().when(
    "give kite materials from=moss",
    "give kite medpack from=moss grade=2 count=1",
    "give kite 3 materials",
  );
  expect([fight.get("Kite"), fight.get("Moss")]).toMatchObject([
    { materials: 20, medpacks: [2], items: [] },
    { materials: 0, medpacks: [1, 2] },
  ]);
  expect(fight.when("give kite med-packs from=moss", "give kite medpack").get("Kite").medpacks.sort()).toEqual([
    1, 1, 2, 2,
  ]);
  fight.refuses("give kite x2 med-pack", "count=2 or grade=2").refuses("give kite medpack grade=3", "of grade 3");
});

test.each([
  ["3 torches", "torches", 3],
  ["arrows (20)", "arrows", 20],
  ["2x potion", "potion", 2],
  ["potion x 2", "potion", 2],
  ["arrows: 20", "arrows", 20],
  ["10 foot pole", "10 foot pole", 1],
  ["sword 2", "sword 2", 1],
])("%s is counted the same by give and on a sheet", (words, name, count) => {
  expect(camp().when(`give ada ${words}`).get("Ada").items).toEqual([{ name, count }]);
  expect(given(`add Bo items="${words}"`).get("Bo").items).toEqual([{ name, count }]);
});

test("several are taken and dropped by their plural", () => {
  const fight = camp().when("give bandit torch x5", "give ada 3 torches from=bandit", "drop ada 2 torches");
  expect([fight.get("Ada").items, fight.get("Bandit").items[1]]).toEqual([
    [{ name: "torch", count: 1 }],
    { name: "torch", count: 2 },
  ]);
});

test.each([
  [["set ada hp=4", "set ada hp="], 5],
  [["set ada hp=3", "set ada hp=4", "set ada hp=5", "set ada hp="], 5],
  [["set ada con=2", "set ada con=10"], 5],
  [["set ada hp=4", "damage ada 1", "set ada hp="], 3],
  [["set ada hp=4", "rest ada", "set ada hp="], 11],
])("at 5 of 11, %j leaves Ada on %i", (lines, health) => {
  expect(given("add Ada side=party", "damage ada 6", ...lines).get("Ada")).toMatchObject({ health, maxHealth: 11 });
});

test("a sheet cannot grow past what a file can hold", () => {
  const fight = given("add Ada side=party level=1000").refuses("levelup ada", "level must be at most 1000");
  expect(fight.when("save ada", "add Ada").get("Ada 2").level).toBe(1000);
  given().refuses(`add ${"x".repeat(80)} x2 hp=1`, "at most 80 characters");
  given("add Ada hp=1", "give ada rope count=1000000").refuses("give ada rope", "at most 1000000");
  givenHairoru("add Kite str=50 exp=9").refuses("train kite rolls=9,9 stats=str", "at most 50");
});

test("level follows EXP as it does in a file, unless it was set higher", () => {
  const fight = givenHairoru(
    "add Kite side=party exp=30 con=1",
    "add Moss side=party",
    "set moss exp=30",
    "add Boss level=9 exp=0",
    "set boss exp+=10",
  );
  expect(fight.state.combatants.map(({ level, maxHealth }) => [level, maxHealth])).toEqual([
    [4, 50],
    [4, 40],
    [9, 90],
  ]);
  expect(fight.when("set moss exp=12").get("Moss").level).toBe(2);
});
