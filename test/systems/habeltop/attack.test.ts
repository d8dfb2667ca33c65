import { expect, test } from "vitest";
import { given } from "../../support/table";

const duel = (ada = "", oaf = "") => given(`add Ada side=party hp=30 ${ada}`, `add Oaf hp=30 ${oaf}`);

test.each([
  ["unarmed", 4, 2, "15 STR", 0],
  ["small-melee", 6, 0, "15 STR", 0],
  ["medium-melee", 6, 2, "15 STR", 0],
  ["large-melee", 8, 2, "15 STR", 0],
  ["thrown", 4, 0, "12 DEX", 0],
  ["basic-ranged", 6, 0, "12 DEX", 2],
  ["heavy-ranged", 10, 0, "12 DEX", 4],
  ["rapidfire", 18, 0, "12 DEX", 6],
])("%s shows up to %i, adds %i, attacks with %s and empties at %i", (weapon, highest, bonus, stat, rate) => {
  const fight = duel(`str=15 dex=12 weapon=${weapon}`);
  fight.refuses(`attack oaf by=ada roll=15 damage=${highest + 1}`, "cannot show");
  fight.when(`attack oaf by=ada roll=15 damage=${highest} reload=${rate + 1}`);
  expect(fight.told).toContain(stat);
  expect([fight.get("Oaf").health, fight.get("Ada").weapons[0].loaded]).toEqual([30 - highest - bonus, true]);
  expect(fight.when(`attack oaf by=ada roll=1 reload=${rate || 1}`).get("Ada").weapons[0].loaded).toBe(rate === 0);
});

test("a weapon's own damage adds the modifier, and never heals", () => {
  expect(
    duel("str=18 weapon=large-melee damage=2d6+STR+1").when("attack oaf by=ada roll=15 damage=7").get("Oaf").health,
  ).toBe(19);
  expect(duel("str=2").when("damage oaf 5", "attack oaf by=ada roll=20 damage=1").get("Oaf").health).toBe(25);
});

test.each([
  [39, 20],
  [40, 18],
  [59, 16],
])("at %i feet a 30-foot bow totals %i", (feet, total) => {
  expect(duel("weapon=basic-ranged range=30").when(`attack oaf by=ada range=${feet} roll=10`).told).toContain(
    `= ${total} vs 20`,
  );
});

test("reloading uses a pack, and is refused without one", () => {
  const fight = duel("weapon=basic-ranged ammo=arrows").when("give ada arrows");
  fight.refuses("reload by=ada", "nothing to reload");
  fight.when("attack oaf by=ada roll=1 reload=1", "reload by=ada", "attack oaf by=ada roll=1 reload=1");
  fight.refuses("reload by=ada", "no arrows left");
});

test.each([
  ["condition oaf prone", 24],
  ["stance by=oaf", 16],
  ["condition ada prone", 20],
])("after %s, a 10 to hit totals %i", (setup, total) => {
  const fight = duel().when(setup, "attack oaf by=ada roll=10");
  expect(fight.told).toContain(`= ${total} vs 20`);
  expect(fight.conditions("Oaf")).not.toContain("stance");
});

test.each([
  ["condition ada prone", "", 16],
  ["stance by=ada", "", 24],
  ["assist ada by=oaf", "", 20],
  ["note plain", "adv", 16],
  ["note plain", "dis", 24],
])("after %s, a dodge of 10 against an attack %s totals %i", (setup, flag, total) => {
  expect(duel().when(setup, `attack ada by=oaf ${flag} defend=dodge roll=10`).told).toContain(`= ${total} vs 20`);
});

test("an attacker's skill moves the dodge's target", () => {
  const fight = duel("", 'str=13 skills=axes items="axe weapon=large-melee skills=axes"');
  expect(fight.when("attack ada by=oaf defend=dodge roll=15").told).toMatch(/dodged.* = 25 vs 25 /);
});

test("a retaliation has the stance's advantage, ignores the first attack's, and rolls its reload die", () => {
  const fight = duel("weapon=basic-ranged").when("stance by=ada");
  fight.when("attack ada by=oaf adv defend=retaliate damage=2 counter.roll=6 counter.damage=5 counter.reload=2");
  expect([fight.get("Ada").health, fight.get("Oaf").health, fight.get("Ada").weapons[0].loaded]).toEqual([
    28,
    25,
    false,
  ]);
});

test("with nothing that reaches, there is only the dodge", () => {
  const fight = duel("", "weapon=thrown");
  fight.refuses("attack ada by=oaf range=20 defend=retaliate", "reaches");
  expect(fight.when("attack ada by=oaf range=20 roll=10").told).toContain("Ada: dodged");
});

test("after acting, only DEX x 2 feet are left", () => {
  const fight = duel().when("start ada=15", "move 5", "stance", "move 15");
  fight.refuses("move 1", "Rule: Movement");
});
