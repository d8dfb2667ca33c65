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
  ["Ada", { attack: 2 }, "attack orc by=ada roll=8 damage=1", "8 + 10 STR + 2 omen = 20 vs 20. Hit"],
  ["Orc", { defence: 2 }, "attack orc by=ada roll=11", "21 vs 22 (20 + 2 omen). Miss"],
  ["Ada", { defence: 2 }, "attack ada by=orc defend=dodge roll=8", "8 + 10 DEX + 2 omen = 20 vs 20. Dodged"],
  ["Orc", { attack: 2 }, "attack ada by=orc defend=dodge roll=11", "21 vs 22 (20 + 2 omen). Hit"],
  ["Ada", { extra: 2 }, "attack orc by=ada roll=20 damage=1", "3 damage to Orc (1 on 1d4 + 2 omen)"],
  ["Ada", { checks: -1 }, "check ada wis roll=10", "10 + 10 WIS - 1 omen = 19"],
  ["Ada", { checks: -1 }, "start ada=10", "- 1 omen = 19 vs 20. Slow"],
  ["Ada", { checks: -1 }, "damage ada 12 con=10 injury=str", "- 1 omen = 19 vs 20. Failed"],
  ["Ada", { str: -40 }, "check ada str roll=10", "10 + 1 STR = 11"],
])("Habeltop: %s's %j is a term of %s", (name, adds, line, told) => {
  expect(ruled(given("add Ada side=party", "add Orc hp=20"), name, adds).when(line).told).toContain(told);
});

test.each([
  ["Kite", { attack: 2 }, "attack thug by=kite roll=7 damage=1", "7 + 2 omen = 9 vs A/C 9"],
  ["Thug", { defence: 2 }, "attack thug by=kite roll=10", "A/C 11 (8 + 1 minimum CON + 2 omen). Miss"],
  ["Kite", { extra: 2 }, "attack thug by=kite roll=15 damage=1", "3 damage to Thug (1 on 1d4 + 2 omen)"],
  ["Kite", { checks: 2 }, "attack kite by=thug roll=12 drr=dodge save=10", "10 + 2 omen = 12 vs 12. Dodged"],
  ["Kite", { checks: 2 }, "start kite=10 thug=11", "Kite: 10 + 2 omen = 12"],
  ["Kite", { dex: 3 }, "check kite dex roll=10", "10 + 3 DEX = 13"],
])("Hairōru: %s's %j is a term of %s", (name, adds, line, told) => {
  expect(ruled(givenHairoru("add Kite side=party", "add Thug hp=20"), name, adds).when(line).told).toContain(told);
});
