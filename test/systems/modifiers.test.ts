import { expect, test } from "vitest";
import { given, givenHairoru } from "../support/table";

function ruled(fight, name: string, effects: object) {
  return fight.when(
    `condition ${name} omen ${Object.entries(effects)
      .map((effect) => effect.join("="))
      .join(" ")}`,
  );
}

test.each([
  ["Ada", { attack: 2 }, "attack orc by=ada roll=8 damage=1", "hits", "8 + 10 STR + 2 omen = 20 vs 20"],
  ["Orc", { defence: 2 }, "attack orc by=ada roll=11", "misses", "21 vs 22 (10 + 10 Orc's DEX + 2 omen)"],
  ["Ada", { defence: 2 }, "attack ada by=orc defend=dodge roll=8", "dodged", "8 + 10 DEX + 2 omen = 20 vs 20"],
  ["Orc", { attack: 2 }, "attack ada by=orc defend=dodge roll=11", "hits", "21 vs 22 (10 + 10 Orc's STR + 2 omen)"],
  ["Ada", { extra: 2 }, "attack orc by=ada roll=20 damage=1", "Orc for 3", "1 on 1d4 + 2 omen"],
  ["Ada", { checks: -1 }, "check ada wis roll=10", "Failure", "10 + 10 WIS - 1 omen = 19"],
  ["Ada", { checks: -1 }, "start ada=10", "Slow", "- 1 omen = 19 vs 20"],
  ["Ada", { checks: -1 }, "damage ada 12 con=10 injury=str", "Failed", "- 1 omen = 19 vs 20"],
  ["Ada", { str: -40 }, "check ada str roll=10", "Failure", "10 + 1 STR = 11"],
])("Habeltop: %s's %j is a term of %s", (name, adds, line, outcome, sums) => {
  const { told } = ruled(given("add Ada side=party", "add Orc hp=20"), name, adds).when(line);
  expect(told.split(outcome)[1]).toContain(sums);
});

test.each([
  ["Kite", { attack: 2 }, "attack thug by=kite roll=7 damage=1", "hits", "7 + 2 omen = 9 vs A/C 9"],
  ["Thug", { defence: 2 }, "attack thug by=kite roll=10", "misses", "A/C 11 (8 + 1 minimum CON + 2 omen)"],
  ["Kite", { extra: 2 }, "attack thug by=kite roll=15 damage=1", "Thug for 3", "1 on 1d4 + 2 omen"],
  ["Kite", { checks: 2 }, "attack kite by=thug roll=12 drr=dodge save=10", "Kite: dodged", "10 + 2 omen = 12 vs 12"],
  ["Kite", { checks: 2 }, "start kite=10 thug=11", "Kite: 12", "10 + 2 omen = 12"],
  ["Kite", { dex: 3 }, "check kite dex roll=10", "checks: 13", "10 + 3 DEX = 13"],
])("Hairōru: %s's %j is a term of %s", (name, adds, line, outcome, sums) => {
  const { told } = ruled(givenHairoru("add Kite side=party", "add Thug hp=20"), name, adds).when(line);
  expect(told.split(outcome)[1]).toContain(sums);
});
