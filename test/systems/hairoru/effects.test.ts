import { expect, test } from "vitest";
import { duel, lost } from "./duel";

const medium = (effect: string, dummy = "", die = 15) =>
  duel(`M type=medium effect=${effect}`, "speedBonus=0", dummy).when(`attack dummy roll=10 damage=1 effect=${die}`);
const strike = (type: string, effect: string, level: number, roll = 10) =>
  duel(`X type=${type} level=${level} effect=${effect}`, "int=1").when(`attack dummy roll=${roll} damage=4 backlash=2`);
const round = (fight) => fight.when("next", "next", "next");

test.each([
  ["prone", "prone"],
  ["disarm", "disarmed"],
  ["grab", "grabbed"],
])("%s needs 15, and lasts until cleared", (effect, condition) => {
  expect(medium(effect, "", 14).conditions("Dummy")).toEqual([]);
  expect(round(round(medium(effect))).conditions("Dummy")).toEqual([condition]);
});

test("push is told, dash gives 20 feet, kick takes all materials and grab all speed", () => {
  expect(medium("push").told).toContain("10 to 20 feet");
  medium("dash").refuses("move 46", "45 more feet");
  expect(medium("kick", "materials=17").get("Dummy").materials).toBe(0);
  expect(medium("grab").get("Dummy").speed).toBe(0);
});

test("a rout costs a tier 2 its next turn, and a tier 3 nothing", () => {
  const routed = medium("rout", "tier=2").when("next", "next");
  expect([routed.state.turn, routed.conditions("Dummy")]).toEqual(["Kite", []]);
  expect(medium("rout", "tier=3").when("next", "next").state.turn).toBe("Dummy");
});

test.each([1, 2, 3])("a heavy of level %i", (level) => {
  const sundered = strike("heavy", "sunder", level);
  for (let turn = 0; turn < level; turn++, round(sundered)) expect(sundered.get("Dummy").ac).toBe(9 - level);
  expect(sundered.get("Dummy").ac).toBe(9);
  expect(strike("heavy", "root", level).get("Dummy").speed).toBe(0);

  const bleeding = strike("heavy", "bleed", level).when("next");
  const [before, sides] = [lost(bleeding), [4, 6, 8][level - 1]];
  bleeding.refuses(`next bleed=${sides + 1}`, "cannot show");
  expect(lost(bleeding.when(`next bleed=${sides}`))).toBe(before + sides);
});

test.each([1, 2, 3])("an ultra of level %i helps the team, hit or miss, and hurts its user", (level) => {
  const guarded = strike("ultra", "guard", level, 1);
  expect([guarded.get("Moss").ac, guarded.conditions("Kite"), guarded.conditions("Dummy")]).toEqual([
    9 + level,
    [],
    [],
  ]);
  expect([guarded.get("Moss").conditions[0].turns, lost(guarded, "Kite")]).toEqual([level, 3 * level]);
  expect(strike("ultra", "haste", level).get("Moss").speed).toBe(30 * (level + 1));
  const sides = [4, 6, 8][level - 1];
  expect(lost(strike("ultra", "regen", level).when("damage moss 10", `next regen=${sides}`), "Moss")).toBe(10 - sides);
  expect(strike("ultra", "xtra", level).when("next", "attack dummy roll=15").told).toContain("Xtra on 1d6");
});

test.each([
  ["heavy", "nerfed", "Dummy"],
  ["heavy", "blinding-sight", "Dummy"],
  ["heavy", "lunch-money", "Dummy"],
  ["ultra", "dyer-sight", "Moss"],
  ["ultra", "payday", "Moss"],
])("%s %s is only a timed condition", (type, effect, bearer) => {
  const fight = strike(type, effect, 1);
  expect(fight.get(bearer)).toMatchObject({ ac: 9, conditions: [{ name: effect, turns: 1 }] });
  expect(round(fight).conditions(bearer)).toEqual([]);
});

test("bleed comes before regen, and the downed do not regenerate", () => {
  const fight = duel("A").when(
    "damage moss 18",
    "condition moss bleed turns=2",
    "condition moss regen turns=2",
    "next bleed=2 regen=4",
  );
  expect([fight.get("Moss").status, fight.asked]).toEqual(["downed", ["bleed"]]);
});

test("a condition can be given by the author's name for it", () => {
  expect(duel("A").when('condition moss "no speed"').get("Moss").speed).toBe(0);
});
