import { describe, expect, test } from "vitest";
import { lineOfBattle } from "../../src/app/distances";
import { plain } from "../../src/engine/text";
import { forecastOf } from "../support/forecasts";
import { given, givenHairoru } from "../support/table";

describe("Habeltop", () => {
  // DEX 10 is 20 feet and an action.
  const field = (feet: number, weapon = "small-melee") =>
    given(
      `add Ada side=party hp=20 weapon=${weapon} range=30`,
      "add Bo side=party",
      "add Orc hp=20",
      `place orc ${feet}`,
      "start party=20",
    );

  test("while nobody is placed, distance is ignored", () => {
    const fight = field(500).when("unplace", "move 10 toward=orc", "attack orc roll=2");
    expect(fight.get("Ada").at).toBeNull();
  });

  test("toward stops 5 feet short and costs only that, and away has no such stop", () => {
    const fight = field(25).when("move 40 toward=orc").refuses("move 5 toward=orc", "already beside");
    expect([fight.get("Ada").at, fight.when("move 20 away=orc").get("Ada").at]).toEqual([20, 0]);
    fight.refuses("move 1", "0 more feet");
  });

  test("a melee attacker closes as far as leaves an action, and range= wins", () => {
    expect(field(25).when("attack orc roll=2").get("Ada").at).toBe(20);
    expect(field(26).refuses("attack orc", "can close only 20").when("attack orc range=5 roll=2").get("Ada").at).toBe(
      0,
    );
  });

  test("a shot's penalty follows from the line", () => {
    expect(field(55, "basic-ranged").when("attack orc roll=10").told).toContain("- 4 range");
    expect(field(55, "basic-ranged").when("attack orc roll=10 range=30").told).not.toContain("range.");
  });

  test("nobody retaliates with a blade against a distant archer", () => {
    field(50).when("set orc weapon=basic-ranged").refuses("attack ada by=orc defend=retaliate", "reaches 50 feet");
  });

  test("a healer closes too", () => {
    const fight = field(90).when("damage bo 11", "place bo 40").refuses("revive bo", "40 feet away");
    expect(fight.when("place bo 15", "revive bo roll=20").get("Ada").at).toBe(10);
  });

  test("the forecast closes the gap, and the strip shows it", () => {
    const { system, fight } = field(200).encounter;
    expect(forecastOf({ system, fight }, 20).stalemates).toBe(0);
    expect(plain(lineOfBattle(fight, 20))).toBe("AB 0 ────── C 200 ft");
  });
});

describe("Hairōru", () => {
  // No armor is 25 feet.
  const field = (feet: number, more = "") =>
    givenHairoru(
      `add Kite side=party attacks="Jab; Dart ranged=yes; Shove type=medium effect=push; Rush type=medium effect=dash" ${more}`,
      "add Thug hp=50",
      `place thug ${feet}`,
      "start kite=20 thug=1",
    );

  test("a melee attack closes, and a ranged one does not", () => {
    expect(field(30).when("attack thug roll=2").get("Kite").at).toBe(25);
    expect(
      field(31).refuses("attack thug", "can close only 25").when("attack thug with=dart roll=2").get("Kite").at,
    ).toBe(0);
    expect(field(90, "style=range").when("condition thug prone", "attack thug roll=2").told).toContain(
      "(disadvantage)",
    );
  });

  test("a push moves its target along the line, and a dash gives feet to move", () => {
    expect(field(10).when("attack thug with=shove roll=15 effect=15 push=20").get("Thug").at).toBe(30);
    expect(field(30).when("attack thug with=rush roll=15 effect=15", "move 20 away=thug").get("Kite").at).toBe(5);
  });

  test("a healer must be able to get there", () => {
    field(5).when("add Moss side=party at=-60").refuses("mend moss", "60 feet away");
  });
});
