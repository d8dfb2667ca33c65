import { expect, test } from "vitest";
import { duel, lost } from "./duel";

// Kite's attack totals 14 and would deal 6. The Dummy has STR 1 and INT 2, so a riposte of 3 deals 6.
const attacked = (answers: string) =>
  duel("A; B; C", "", "str=1 dex=2 int=2").when(`attack dummy roll=12 damage=4 riposte=3 ${answers}`);

test.each([
  ["block save=1", 12, 0, ["disarmed", "prone"], []],
  ["block save=12", 6, 0, [], []],
  ["block save=13 parry=disarm", 0, 6, [], ["disarmed"]],
  ["block save=14", 0, 0, [], []],
  ["block save=15", 0, 0, [], []],
  ["block save=16", 0, 6, [], []],
  ["block save=20 parry=prone", 0, 6, [], ["prone"]],
  ["dodge save=11", 6, 0, [], []],
  ["dodge save=12", 0, 0, [], []],
])("%s: the target loses %i and the attacker %i", (answers, taken, returned, onTarget, onAttacker) => {
  const fight = attacked(`drr=${answers}`);
  expect([lost(fight), lost(fight, "Kite"), fight.conditions("Dummy"), fight.conditions("Kite")]).toEqual([
    taken,
    returned,
    onTarget,
    onAttacker,
  ]);
  expect(fight.get("Dummy").actions).toBe(1);
});

test("a dodge's naturals decide, and it gives 15 free feet", () => {
  expect(lost(duel("A").when("set dummy dex=30", "attack dummy roll=10 damage=1 drr=dodge save=1"))).toBe(3);
  const fight = duel("A toHit=30").when("attack dummy roll=10 drr=dodge save=20", "move 15 by=dummy", "next", "next");
  expect(lost(fight)).toBe(0);
  fight.refuses("move 26", "25 more feet");
});

test("a fumble doubles the Xtra dice too", () => {
  expect(lost(attacked("drr=none").when("attack dummy roll=12 damage=1 xtra=2 drr=block save=1"))).toBe(6 + 10);
});

test("two defences at most, and none in one's own turn", () => {
  const fight = attacked("drr=dodge save=20").when("grant dummy 2", "attack dummy roll=12 drr=dodge save=20");
  fight.refuses("attack dummy roll=12 drr=dodge", "Rule: Defensive reactions");
  fight.refuses("attack kite by=dummy roll=15 drr=block", "own turn");
});

test("in a script an enemy takes the hit, and the party must choose", () => {
  expect(lost(attacked(""))).toBe(6);
  duel("A").refuses("attack moss by=dummy roll=15", "drr=none, dodge or block");
});
