import { expect, test } from "vitest";
import { given } from "../../support/table";

const ada = () => given("add Ada side=party hp=5", "add Bo side=ally wis=15");

test("damage to exactly 0 downs without a constitution check", () => {
  const fight = ada().when("stance by=ada", "damage ada 5");
  expect([fight.asked, fight.get("Ada").status, fight.conditions("Ada")]).toEqual([[], "downed", []]);
});

test.each([
  ["con=10 scar=notch", { status: "downed", scars: ["notch"], injuries: [] }],
  [
    "con=9 injury=wis injury.note=concussed",
    { status: "downed", scars: [], injuries: [{ stat: "wis", note: "concussed" }], stats: { wis: 8 } },
  ],
  ["con=1", { status: "dead" }],
])("damage past 0 with %s", (answers, outcome) => {
  expect(ada().when(`damage ada 6 ${answers}`).get("Ada")).toMatchObject(outcome);
});

test("an ally makes the check, and an enemy does not", () => {
  expect(ada().when("damage bo 30 con=15").asked).toContain("con");
  expect(given("add Wolf", "damage wolf 30").asked).toEqual([]);
});

test("a script must choose the injured stat", () => {
  ada().refuses("damage ada 6 con=2", "injury=str, dex, con, int, wis or cha");
});

test("reviving follows the house rules", () => {
  const fight = ada().when("damage ada 5", "revive ada by=bo roll=9");
  expect(fight.get("Ada").health).toBe(0);
  expect(fight.when("rule revive-stat=wis revive-health=3", "revive ada by=bo roll=5").get("Ada").health).toBe(3);
});

test("treatment and rest wait for the fight to end", () => {
  const fight = ada().when("injure ada dex", "start");
  fight.refuses("treat ada by=bo", "end the fight").refuses("rest party", "end the fight");
  expect(fight.when("end", "cure ada dex").get("Ada").injuries).toEqual([]);
});
