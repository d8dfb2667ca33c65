import { expect, test } from "vitest";
import { given, givenHairoru } from "../support/table";
import { duel } from "./hairoru/duel";

const rat = () => given("add Ada side=party dex=12", "add Rat hp=5", "start ada=19");

test("the log says when a timer replaces a lasting condition", () => {
  expect(rat().when("condition rat blinded", "condition rat blinded turns=1").told).toContain(
    "the timer replaces a lasting blinded",
  );
  expect(rat().when("condition rat blinded turns=2", "condition rat blinded").told).toContain(
    "replaces blinded (2 turns)",
  );
});

test("Habeltop: standing takes DEX feet of the turn's movement", () => {
  const fight = rat().refuses("stand", "not prone").when("condition ada prone", "stand");
  expect(fight.conditions("Ada")).toEqual([]);
  fight.refuses("move 37", "36 more feet").when("move 13").refuses("stance", "Rule: Movement");
  rat().when("condition ada prone", "stance", "move 13").refuses("stand", "Standing takes 12 feet");
});

test("Hairōru: standing takes half the speed, and some speed", () => {
  const fight = duel("A", "speedBonus=0").when("condition kite prone", "stand").refuses("move 14", "13 more feet");
  fight.when("condition kite prone", "condition kite grabbed").refuses("stand", "no speed");
});

test.each([
  [given, ["prone", "stance"]],
  [givenHairoru, ["prone", "disarmed", "grabbed", "routed"]],
])("the end clears what belongs to the fight, so the party comes in standing (%#)", (blank, labels) => {
  const fight = blank(
    "add Ada side=party",
    "start",
    "condition ada cursed",
    ...labels.map((label) => `condition ada ${label}`),
    "end",
  );
  expect([fight.conditions("Ada"), blank("party").conditions("Ada")]).toEqual([["cursed"], ["cursed"]]);
});

test.each([1, 2, 3])("guard %i lasts until as many of its user's turns have begun", (level) => {
  const fight = duel(`X type=ultra level=${level} effect=guard`).when("attack dummy roll=1 backlash=1");
  for (let round = 0; round < level; round++) {
    expect([fight.when("next", "next").state.turn, fight.get("Moss").ac]).toEqual(["Dummy", 9 + level]);
    fight.when("next");
  }
  expect([fight.state.turn, fight.get("Moss").ac]).toEqual(["Kite", 9]);
});

test("sunder outlasts its bearer's turn, counts the attacker's skipped turns, and ends if the attacker is removed", () => {
  const sundered = (level) => duel(`X type=heavy level=${level} effect=sunder`).when("attack dummy roll=15 damage=4");
  const early = sundered(1).when("order kite dummy moss", "next", "next");
  expect([early.state.turn, early.get("Dummy").ac]).toEqual(["Moss", 8]);
  const skipped = sundered(2).when("damage kite 30", "next", "next", "next");
  expect([skipped.get("Dummy").ac, skipped.when("next", "next").get("Dummy").ac]).toEqual([7, 9]);
  expect(sundered(3).when("remove kite").get("Dummy").ac).toBe(9);
});

test("a weaker effect never replaces a stronger, and an equal one starts again", () => {
  const bleed = (held, level) =>
    duel(`X type=heavy level=${level} effect=bleed`).when(
      `condition dummy bleed ${held}`,
      "attack dummy roll=15 damage=4",
    );
  expect(bleed("level=3 turns=1", 1).borne("Dummy")).toEqual([{ name: "bleed", level: 3, turns: 1 }]);
  expect(bleed("level=3 turns=1", 1).told).toContain("keeps bleed 3");
  expect(bleed("level=2 turns=1", 2).borne("Dummy")).toEqual([{ name: "bleed", level: 2, turns: 2 }]);
  expect(bleed("level=2", 2).borne("Dummy")).toEqual([{ name: "bleed", level: 2 }]);
  expect(bleed("level=1 turns=9", 2).when("condition dummy bleed").borne("Dummy")).toMatchObject([{ level: 2 }]);
  const guard = duel("X type=ultra effect=guard").when("condition moss guard level=3", "attack dummy roll=1");
  expect(guard.get("Moss").ac).toBe(12);
});

test("the grabbed cannot dodge, but can block", () => {
  const fight = duel("A").when("condition dummy grabbed").refuses("attack dummy roll=15 drr=dodge", "Rule: Grabbed");
  expect(fight.when("attack dummy roll=15 drr=block save=18").told).toContain("block 18 vs 17: easy block");
});

test("the routed take no reactions of any kind", () => {
  const fight = duel("A").when("condition dummy routed turns=1");
  for (const line of [
    "attack dummy roll=15 drr=block",
    "attack kite by=dummy",
    "act by=dummy shouts",
    "combo moss kite: dummy:",
    "mend kite by=dummy",
  ])
    fight.refuses(line, "Rule: Routed");
});

test.each([
  ["rout", "", "Dummy has no tier"],
  ["rout", "tier=3", "Dummy is tier 3"],
  ["kick", "", "Dummy has no materials"],
])("a %s that does nothing says so (%s)", (effect, dummy, why) => {
  const { told } = duel(`M type=medium effect=${effect}`, "", dummy).when("attack dummy roll=10 damage=1 effect=20");
  expect([told.includes(why), /loses|drops/.test(told)]).toEqual([true, false]);
});

test.each([
  ["style=range", "", "disadvantage"],
  ["style=range", "range=5", "advantage"],
  ["style=melee", "", "advantage"],
  ["style=melee", "range=10", "disadvantage"],
])("against the prone, %s %s has %s", (style, range, edge) => {
  expect(duel("A", style).when("condition dummy prone", `attack dummy roll=2 ${range}`).told).toContain(`2 (${edge})`);
});

test("a third reaction breaks the rule of reactions, and force logs each rule that it breaks once", () => {
  const fight = duel("A").when(
    'set moss attacks="One; Two; Three"',
    "attack dummy by=moss roll=1",
    "attack dummy by=moss roll=1",
  );
  fight.refuses("attack dummy by=moss", "Rule: Reactions").refuses("attack dummy by=moss with=one", "Rule: Reactions");
  const rules = (line) => [...fight.when(line).told.matchAll(/rule "(.*?)"/g)].map(([, rule]) => rule);
  expect(rules("attack dummy by=moss roll=1 force")).toEqual(["Reactions"]);
  expect(rules("attack dummy by=moss with=one roll=1 force")).toEqual(["Reactions", "No repeats"]);
});

test("a sheet's conditions have their effect, however they are spelled", () => {
  expect(givenHairoru('add Kite conditions="No Speed; Sunder 2"').get("Kite")).toMatchObject({ speed: 0, ac: 7 });
  expect(given("add Ada conditions=Prone").conditions("Ada")).toEqual(["prone"]);
});
