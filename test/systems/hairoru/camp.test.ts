import { describe, expect, test } from "vitest";
import { givenHairoru } from "../../support/table";

describe("a milestone's attack", () => {
  const nearly = () => givenHairoru("add Kite side=party exp=8 dex=2");

  test("can be picked as it is earned", () => {
    const fight = nearly().when('train kite rolls=2,2 stats=str attack="Sweep effect=prone"');
    expect(fight.get("Kite")).toMatchObject({
      picks: [],
      attacks: [{ name: "Sweep", type: "medium", level: 1, stat: "dex", effect: "prone" }],
    });
    nearly().refuses('train kite rolls=2,2 stats=str attack="Smash type=heavy"', "10 EXP adds a medium 1");
  });

  test.each(["learn kite Sweep type=medium", 'set kite attacks+="Sweep type=medium"'])("is owed until %s", (line) => {
    const fight = nearly().when("train kite rolls=2,2 stats=str", "learn kite Jab level=2");
    expect(fight.get("Kite").picks).toEqual([{ exp: 10, kinds: ["medium 1"] }]);
    expect(fight.when(line).get("Kite").picks).toEqual([]);
  });

  test.each(["learn kite Nova type=ultra", 'set kite attacks+="Nova type=ultra"', "set kite jab.type=ultra"])(
    "%s is locked alike",
    (line) => {
      nearly().when("learn kite Jab").refuses(line, "unlocks at 20 EXP").when(`${line} force`);
    },
  );

  test("an attack that a sheet came with can still be renamed", () => {
    const fight = givenHairoru('add Kite side=party attacks="Nova type=ultra"', "set kite nova.name=Comet");
    expect(fight.get("Kite").attacks[0].name).toBe("Comet");
  });
});

describe("a downed enemy", () => {
  const brawl = () =>
    givenHairoru(
      "add Kite side=party",
      "add Moss side=party",
      "add Thug hp=5",
      "add Boss hp=50",
      "start kite=20 moss=15 thug=2 boss=1",
    );
  const fables = (fight) => [fight.get("Kite").fable, fight.get("Moss").fable, fight.get("Thug").status];

  test.each([
    ["detain thug by=moss", [0, 1, "detained"]],
    ["kill thug by=moss", [0, -1, "dead"]],
    ["end fate=detain decides=moss", [0, 1, "detained"]],
    ["detain thug", [1, 0, "detained"]],
    ["kill thug decides=nobody", [0, 0, "dead"]],
  ])("%s moves the Fable of whoever decides", (line, outcome) => {
    expect(fables(brawl().when("damage thug 5", line))).toEqual(outcome);
  });

  test("the GM's damage on a player's turn can be theirs", () => {
    expect(fables(brawl().when("damage thug 5 fate=detain"))).toEqual([1, 0, "detained"]);
    expect(fables(brawl().when("damage thug 5"))).toEqual([0, 0, "downed"]);
  });

  test("one who is up is not detained, and killing them outright is nobody's doing", () => {
    expect(fables(brawl().refuses("detain thug", "not downed").when("kill thug"))).toEqual([0, 0, "dead"]);
  });
});

describe("proficiencies", () => {
  const three = () =>
    givenHairoru(
      'add Kite side=party proficiencies="deceit:3, stealth, Dexterity:1"',
      "add Moss side=party",
      "add Ash side=party",
    );

  test("count in a check when they are named, or are named for its stat", () => {
    expect(three().when("check kite dex skills=stealth roll=10").told).toContain("+ 1 Dexterity + 2 stealth = 13");
  });

  test("count in a dispute, which goes two at a time", () => {
    const fight = three().when("dispute kite moss ash kite=10,10 moss=12 ash=14 fable=+1");
    expect(fight.told).toMatch(/Kite argues by deceit: 10 \+ 3 deceit = 13.*Moss.*Kite.*Ash wins/);
    expect(fight.state.combatants.map(({ fable }) => fable)).toEqual([1, 1, 1]);
  });
});
