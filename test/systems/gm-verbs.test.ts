import { expect, test } from "vitest";
import { given, givenHairoru } from "../support/table";

const rats = () => given("add Ada side=party wis=19", "add Rat x3 hp=5", "start ada=10");

test("force overrides a rule, and the log says so", () => {
  const fight = rats().when("stance");
  fight.refuses("stance", "Rule: One action a turn");
  expect(fight.when("stance force").told).toContain('against the rule "One action a turn"');
});

test("the surprised lose round 1 only", () => {
  const fight = given("add Ada side=party", "add Rat x2 hp=5", "surprise rat1", "start ada=15 surprised=ada");
  expect(fight.state.turn).toBe("Rat 2");
  expect(fight.when("next").state).toMatchObject({ round: 2, turn: "Ada" });
});

test("one who is away is skipped, and has turns again on returning", () => {
  const fight = rats().when("leave rat1", "next");
  expect([fight.state.turn, fight.get("Rat 1").status]).toEqual(["Rat 2", "away"]);
  expect(fight.when("return rat1", "next", "next", "next").state.turn).toBe("Rat 1");
});

test("a newcomer ahead of the one acting waits for the next round", () => {
  const fight = rats().when("next", "add Bo side=party roll=20", "next");
  expect([fight.order[1], fight.state.turn]).toEqual(["Bo", "Rat 2"]);
  expect(fight.when("next", "next", "next").state).toMatchObject({ round: 2, turn: "Bo" });
});

test("a blast halves on a save, and then meets armor", () => {
  const fight = given("add Ada side=party hp=20 armor=1", "add Bo side=party hp=20 armor=1");
  fight.when("damage party 2d6+2 roll=7 armor save=dex half ada.save=10 bo.save=9");
  expect([fight.get("Ada").health, fight.get("Bo").health]).toEqual([20 - (4 - 1), 20 - (9 - 1)]);
  expect(fight.when("damage ada 5 save=dex roll=10").get("Ada").health).toBe(17);
});

test("one roll cannot serve two", () => {
  given("add Ada side=party", "add Bo side=party").refuses("damage party 30 con=15", "ada.con=");
});

test("healing the dead is refused, and groups skip them", () => {
  const fight = rats().when("kill rat1", "damage rat2 3");
  fight.refuses("heal rat1 2", "dead");
  fight.when("heal enemies 2");
  expect([fight.get("Rat 1").status, fight.get("Rat 2").health]).toEqual(["dead", 4]);
});

test("a condition replaces itself, and the end clears only the timed", () => {
  const fight = rats().when("condition ada dazed turns=1", "condition ada Dazed turns=3", "condition ada cursed");
  expect(fight.get("Ada").conditions).toEqual([
    { name: "dazed", turns: 3 },
    { name: "cursed", turns: null },
  ]);
  expect(fight.when("end").conditions("Ada")).toEqual(["cursed"]);
});

test("a skipped turn runs a timer down, and removing someone ends what waited on them", () => {
  const fight = rats().when(
    "damage rat1 5",
    "condition rat1 burning turns=1",
    "condition ada marked until=rat3",
    "next",
    "remove rat3",
  );
  expect([fight.conditions("Rat 1"), fight.conditions("Ada")]).toEqual([[], []]);
});

test("set changes fields, lists and entries", () => {
  const fight = given("load mill.yaml", "set ada money+=5 Strength=12 skills-=stealth crossbow.loaded=no con=13");
  expect(fight.get("Ada")).toMatchObject({
    money: 25,
    stats: { str: 12 },
    skills: { archery: 1, tracking: 1 },
    health: 15,
    maxHealth: 15,
  });
  expect(fight.get("Ada").weapons[0].loaded).toBe(false);
  expect(fight.when("set ada health=4").get("Ada").health).toBe(4);
  fight.refuses("set ada health=99", "at most 15");
  fight.refuses("set ada dexx=3", "Did you mean dex?");
  fight.refuses("rename ada BRAM", "already");
});

test("loot changes hands with its fields, and stacks", () => {
  const fight = given(
    "load mill.yaml",
    "give bram crossbow from=ada",
    "give bram bolts from=ada",
    "give bram bolts x2",
  );
  expect(fight.get("Bram").weapons[1]).toEqual({ name: "crossbow", loaded: true, ammo: 3 });
  expect(fight.get("Ada").weapons.map(({ name }) => name)).toEqual(["knife"]);
  fight.refuses("drop cleo bandages count=4", "only bandages x3");
});

test("an encounter takes 500 combatants and no more, and still opens", () => {
  const fight = given("add Rat x500 hp=1");
  fight.refuses("add Ogre", "at most 500");
  expect(fight.reopen().order).toHaveLength(500);
});

test("+= counts from the value in force, even one that the sheet leaves out", () => {
  const fight = given(
    "load mill.yaml",
    "set ada hp+=5",
    "set bram armor+=1",
    "give cleo rope",
    "set cleo rope.count+=1 health-=2",
  );
  expect([
    fight.get("Ada").maxHealth,
    fight.get("Bram").armor,
    fight.get("Cleo").items.at(-1).count,
    fight.get("Cleo").health,
  ]).toEqual([18, 3, 2, 7]);
  fight.refuses("set ada knife.range+=5", "no value to count from");
  expect(givenHairoru("load rooftop.yaml", "set kite exp+=5").get("Kite").exp).toBe(25);
  expect(givenHairoru("load rooftop.yaml", "set brute speedBonus+=5").get("Brute").speed).toBe(45);
});

test("health that is given is kept, and refused above the maximum", () => {
  expect(given("add Zed hp=9", "set zed hp=20 health=9").get("Zed").health).toBe(9);
  given().refuses("add Yan health=500", "at most 11");
});

test("a blast passes over one who is away", () => {
  const fight = given("load mill.yaml", "leave cleo", "damage party 3");
  expect([fight.get("Ada").health, fight.get("Cleo").health]).toEqual([10, 9]);
  fight.refuses("damage cleo 3", "away");
});

test("unlike items of one name do not stack", () => {
  const fight = given("load mill.yaml", "give ada sword weapon=large-melee damage=3d6", "give ada sword from=ban1");
  expect(fight.get("Ada").weapons.map(({ name }) => name)).toEqual(["crossbow", "knife", "sword", "sword 2"]);
});

test("changing sides costs nobody a turn", () => {
  const fight = rats().when("next", "set rat3 side=ally roll=20", "next");
  expect(fight.state).toMatchObject({ round: 1, turn: "Rat 3" });
});

test("a roll that the verb can never use is a mistake", () => {
  rats().refuses("damage rat1 2d6 damage=2", "damage has no damage=");
  givenHairoru("add Kite hp=5").refuses("train kite roll=1,1", "Did you mean rolls?");
});
