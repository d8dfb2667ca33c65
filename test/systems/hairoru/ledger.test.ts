import { expect, test } from "vitest";
import { givenHairoru } from "../../support/table";

const pair = () =>
  givenHairoru("add Kite side=party exp=5 speedBonus=0", "add Moss side=party", "start kite=10 moss=5");
const actions = (fight) => [fight.get("Kite").actions, fight.get("Moss").actions];

test("a turn has two actions", () => {
  pair().when("act climbs", "act jumps").refuses("act waves", "Rule: Actions");
});

test("Patience banks what is unused, for one turn, and not twice running", () => {
  const fight = pair().when("act looks", "patience");
  expect(actions(fight)).toEqual([0, 2]);
  expect(actions(fight.when("next", "next"))).toEqual([3, 2]);
  fight.refuses("patience", "two turns running");
  expect(actions(fight.when("next", "next"))).toEqual([2, 2]);
  fight.when("patience", "next").refuses("patience", "5 EXP");
});

test("nobody holds more than four, and reactions come off that", () => {
  const fight = pair().when("patience", "grant kite 2", "next");
  expect(actions(fight)).toEqual([4, 2]);
  expect(actions(fight.when("act by=kite ducks", "next"))).toEqual([3, 2]);
});

test("nobody spends more than their next turn has", () => {
  pair().when("act by=moss ducks", "act by=moss rolls").refuses("act by=moss runs", "Rule: Reactions");
});

test("a skipped turn clears what was owed", () => {
  const fight = pair().when("act by=moss ducks", "damage moss 10", "next", "heal moss 5");
  expect(actions(fight)).toEqual([2, 2]);
});

test("movement is split around actions, and out of turn comes off the next turn", () => {
  const fight = pair().when("move 10", "act looks", "move 15", "move 20 by=moss");
  fight.refuses("move 1", "Rule: Movement");
  fight.when("next").refuses("move 6", "5 more feet");
});
