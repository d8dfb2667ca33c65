import { describe, expect, test } from "vitest";
import { describeIntent, intentOf } from "../../src/app/go";
import { forecastOf, randomFight } from "../support/forecasts";
import { given, givenHairoru, Table } from "../support/table";

// How tactics fare over many fights is measured by `npm run bench tactics`.

const wouldDo = ({ encounter }) => {
  const intent = intentOf(encounter);
  return intent && describeIntent(intent);
};
const told = ({ encounter }) => encounter.history.head.step.events;

describe("in Habeltop", () => {
  const duel = (ada: string, oaf = "", ...more: string[]) =>
    given(
      `add Ada side=party hp=20 ${ada}`,
      `add Oaf hp=30 ${oaf}`,
      ...more,
      `start ada=20${more.join().includes("Bo") ? " bo=1" : ""}`,
    );

  test.each([
    ["the harder weapon", ['items="knife weapon=small-melee; maul weapon=large-melee"'], "attack Oaf with maul"],
    ["bare hands that are better than a knife", ['str=18 items="knife weapon=small-melee"'], "attack Oaf with unarmed"],
    ["a reload that is worth a turn", ['items="gun weapon=rapidfire loaded=no"'], "reload gun"],
    [
      "no reload beside a good blade",
      ['items="bow weapon=basic-ranged loaded=no; axe weapon=large-melee"'],
      "attack Oaf with axe",
    ],
    ["a stance when nothing gets through", ["", "armor=9"], "stance"],
    ["a run when the foe is far", ["", "", "place oaf 200"], "move 40 feet toward Oaf"],
    ["no boon for the foe", ['abilities="Ward free=yes do=condition @target stance"'], "use Ward on Ada"],
    ["no summoning for the other side", ['abilities="Call uses=1 do=add Wolf"'], "attack Oaf with unarmed"],
    ["a summoning of allies", ['abilities="Call uses=1 do=add Wolf side=ally"'], "use Call"],
    [
      "no feeble ability",
      ['weapon=large-melee abilities="Slap do=attack @target with=unarmed"'],
      "attack Oaf with large-melee",
    ],
    ["a better blow", ['abilities="Lunge do=attack @target bonus=4"'], "use Lunge on Oaf"],
    [
      "a heal for all the fallen",
      ['abilities="Mass do=heal party 4d8"', "", "add Bo side=party", "damage bo 11"],
      "use Mass",
    ],
    ["nobody who is still hidden", ["", "", "add Spy x9 hp=1 hidden=yes"], "attack Oaf with unarmed"],
    ["getting up", ["", "", "condition ada prone"], "stand"],
    ["a potion when it is needed", ['items="potion do=heal @target 3d4"', "", "damage ada 15"], "use potion on Ada"],
    ["no potion before then", ['items="potion do=heal @target 3d4"', "", "damage ada 5"], "attack Oaf with unarmed"],
    ["a breath", ['abilities="Breath uses=1 do=damage @target 4d6"'], "use Breath on Oaf"],
    [
      "a medic's revive",
      ["int=18 str=4", "", "add Bo side=party str=16 weapon=large-melee", "damage bo 11"],
      "revive Bo",
    ],
  ])("%s", (_, [ada, oaf, ...more], expected) => {
    expect(wouldDo(duel(ada, oaf, ...more))).toBe(expected);
  });

  test("one who is put to sleep does nothing", () => {
    const fight = duel("str=18 weapon=large-melee").when("condition ada asleep skip");
    expect([wouldDo(fight), forecastOf(fight.encounter, 50).partyWins]).toEqual([undefined, 0]);
  });

  test("an archer backs away only as far as the ground goes", () => {
    const fight = duel(
      'dex=16 armor=9 items+="bow weapon=basic-ranged range=60 reload=0"',
      "dex=8 armor=5",
      "place oaf 30",
    );
    fight.when(...Array(12).fill("go"));
    expect(fight.get("Ada").at).toBeGreaterThanOrEqual(-30);
  });

  test("an archer shoots, and then backs out of a blade's reach", () => {
    const fight = duel('dex=14 items="bow weapon=basic-ranged range=60"', "", "place oaf 10");
    expect(wouldDo(fight.when("attack oaf roll=1 reload=12"))).toBe("move 20 feet away from Oaf");
  });

  test.each([
    ["a weak blow is answered", "str=18 weapon=large-melee", "retaliated"],
    ["one that could down is dodged", "str=18 weapon=large-melee health=4", "checked"],
  ])("%s", (_, ada, event) => {
    const fight = duel(ada).when("next", "go", "undo");
    expect(told(fight)[2].type).toBe(event);
  });
});

describe("in Hairōru", () => {
  const duel = (ada: string, ...more: string[]) =>
    givenHairoru(
      `add Ada side=party level=6 ${ada}`,
      "add Oaf hp=300",
      ...more,
      `start ada=20 oaf=1${more.join().includes("Bo") ? " bo=2" : ""}`,
    );

  test.each([
    ["Patience for an ultra", ['attacks="Jab; Nova type=ultra level=3"'], "patience"],
    ["a chain of light attacks", ['attacks="Jab level=3; Hook level=3; Shove type=medium"'], "attack Oaf with Jab"],
    [
      "a medium attack that is better",
      ['xtra=1d4 attacks="Jab; Hook; Slam type=medium level=3"'],
      "attack Oaf with Slam",
    ],
    ["a combo", ['attacks="Jab"', "add Bo side=party level=6 attacks=Poke"], "combo Oaf with Bo"],
    ["mending the fallen", ["int=3", "add Bo side=party level=6", "damage bo 60"], "mend Bo"],
    ["a med-pack for oneself", ["int=4 materials=15", "damage ada 50"], "craft 2"],
  ])("%s", (_, [ada, ...more], expected) => {
    expect(wouldDo(duel(ada, ...more))).toBe(expected);
  });

  test("banked actions go on the ultra", () => {
    const fight = duel('attacks="Jab; Nova type=ultra level=3"').when("patience", "next", "next");
    expect(wouldDo(fight)).toBe("attack Oaf with Nova");
  });

  test("a party with only heavy and ultra attacks beats the Kingpin", () => {
    const { encounter } = givenHairoru(
      'add P x4 side=party level=6 str=3 dex=2 con=2 armor=medium attacks="Smash type=heavy level=3 effect=bleed; Nova type=ultra level=3 effect=guard"',
      "add Kingpin",
      "add Enforcer x2",
    );
    expect(forecastOf(encounter, 1_000).partyWins).toBeGreaterThanOrEqual(0.8);
  });

  test("a medium attack is no handicap to a party that has two light ones", () => {
    const chance = (attacks: string) =>
      forecastOf(
        givenHairoru(`add P x2 side=party level=3 str=2 attacks="${attacks}"`, "add Enforcer x2").encounter,
        1_000,
      ).partyWins;
    expect(chance("Jab; Hook; Sweep type=medium")).toBeGreaterThan(chance("Jab; Hook") - 0.03);
  });
});

test.each(["habeltop", "hairoru"])("the rules refuse nothing that tactics try in %s", (rules) => {
  for (let seed = 0; seed < 40; seed++) {
    const { lines, gifts, die } = randomFight(rules, seed);
    const placing = seed % 2 ? [`place enemies ${die(90)}`, `place pa ${-die(20)}`] : [];
    const table = new Table(rules).when(...lines, `add Pz side=party ${gifts()}`, `add Ez ${gifts()}`, ...placing);
    expect([seed, forecastOf(table.encounter, 20).refusals]).toEqual([seed, 0]);
  }
});
