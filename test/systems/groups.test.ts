import { describe, expect, test } from "vitest";
import { passagesOf } from "../../src/app/log-entries";
import { plain } from "../../src/engine/text";
import { given, givenHairoru, Table } from "../support/table";

/** Gnats need 10 or more to be dodged by Bo, and 8 or more by Ada. */
const swarm = (...more: string[]) =>
  given(
    "add Gnat x4 hp=2 weapon=small-melee",
    "add Ada side=party hp=20 dex=12",
    "add Bo side=party hp=20",
    ...more,
    "start ada=1 bo=1",
  );

/** Thugs hit either on 9 or more. */
const gang = (...more: string[]) =>
  givenHairoru(
    'add Thug x4 hp=9 attacks="Jab; Hook"',
    "add Ada side=party",
    "add Bo side=party",
    ...more,
    "start thug=20 ada=2 bo=1",
  );

const healths = (fight: Table, ...names: string[]) => names.map((name) => fight.get(name).health);

describe("a group's attack", () => {
  test("is one step, deals out the targets in turn, and is passed by one next", () => {
    const fight = swarm().when("attack ada,bo by=gnats defend=dodge roll=7,9,8,10 damage=1,2");
    expect([healths(fight, "Ada", "Bo"), fight.state.step]).toEqual([[19, 18], 5]);
    expect(fight.when("next").state).toMatchObject({ turn: "Ada", round: 1 });
  });

  test("passes over a target who falls on the way, and stops when none is up", () => {
    const fight = swarm("set ada hp=3", "set bo hp=4");
    fight.when("attack party by=gnat* defend=dodge roll=2,2,2 damage=3,1,3");
    expect(healths(fight, "Ada", "Bo")).toEqual([0, 0]);
    fight.refuses("attack party by=gnat*", "none of these is");
  });

  test("takes each player's own choice and dice under their name", () => {
    const fight = swarm().when(
      "attack ada,bo by=gnat* ada.defend=dodge bo.defend=retaliate ada.roll=8,7 damage=1,2,3 counter.roll=20,2 counter.damage=2",
    );
    expect(healths(fight, "Ada", "Bo", "Gnat 2", "Gnat 4")).toEqual([18, 16, 0, 2]);
  });

  test("names the dice that it did not need, and those who had no target left", () => {
    const fight = swarm("set ada hp=3").when("attack ada by=gnats defend=dodge roll=2,4,5 damage=3");
    expect([fight.notices, fight.told]).toEqual([
      "Not needed: 4,5 of roll=2,4,5.",
      expect.stringContaining("Each of Gnat 2–4 has no target left."),
    ]);
  });

  test("leaves each player their own dice when an attacker is taken out of the past", () => {
    const fight = swarm().when(
      "attack ada,bo by=gnats defend=dodge ada.roll=2,3 bo.roll=19,18 damage=1,2",
      "insert 5 kill gnat1",
    );
    expect(healths(fight, "Ada", "Bo")).toEqual([18, 20]);
  });

  test("shares the turn only with those who are next in the order", () => {
    const fight = swarm().when("attack ada by=gnat1,gnat2,gnat4 defend=dodge roll=20,20,20", "next");
    expect(fight.state.turn).toBe("Gnat 3");
  });

  test("leaves out one who has had a turn, and says so", () => {
    const fight = swarm().when("next", "attack ada by=gnat* defend=dodge roll=2,2,2 damage=1,1,1");
    expect([fight.get("Ada").health, fight.told]).toEqual([17, expect.stringContaining("Gnat 1 has had a turn")]);
  });

  test("begins and ends each one's turn, with all that that brings", () => {
    const fight = swarm(
      "condition gnat2 burning damage=5",
      "condition gnat3 stunned skip turns=1",
      "condition gnat4 slow turns=1",
    );
    fight.when("attack ada by=gnat* defend=dodge roll=2,2 damage=1,1");
    expect([healths(fight, "Ada", "Gnat 2"), fight.conditions("Gnat 3"), fight.conditions("Gnat 4")]).toEqual([
      [18, 0],
      [],
      ["slow"],
    ]);
    expect(fight.when("next").conditions("Gnat 4")).toEqual([]);
  });

  test("holds back those who cannot reach, and has the others try the next target", () => {
    const fight = swarm("place ada 100", "place gnat4 300").when(
      "attack ada,bo by=gnat* defend=dodge roll=2,2,2 damage=1,1,1",
    );
    expect(healths(fight, "Ada", "Bo")).toEqual([20, 17]);
    expect(fight.told).toContain("Gnat 4 can close only 20");
  });

  test("can be amended, with the later steps decided again", () => {
    const fight = swarm().when("attack ada,bo by=gnat* defend=dodge roll=2,2,20,20 damage=1,2", "next", "stance");
    expect(healths(fight.when("amend 5 gnat1.roll=20").reopen(), "Ada", "Bo")).toEqual([20, 18]);
    expect([fight.state.turn, fight.conditions("Ada")]).toEqual(["Ada", ["stance"]]);
  });

  test("in Hairōru costs each an action of their own turn, so that there is a second", () => {
    const fight = gang().when("attack ada,bo by=thugs drr=none roll=9,9,2,2 damage=1,2");
    expect(fight.get("Thug 4").actions).toBe(1);
    fight.when("attack ada by=thugs with=hook roll=2,2,2,2").refuses("attack ada by=thugs", "has been used this turn");
    expect(fight.when("next").state.turn).toBe("Ada");
    expect(fight.get("Thug 4").actions).toBe(2);
  });

  test("in Hairōru has a player dodge only as often as the rules allow", () => {
    const fight = gang();
    const { health } = fight.get("Ada");
    fight.when("attack ada by=thugs drr=dodge roll=9,9,9,9 save=15,15 damage=1,2");
    expect(fight.get("Ada")).toMatchObject({ health: health - 3, actions: 0 });
  });

  test("takes the dice of what their turns bring as a list too", () => {
    const fight = gang("condition thug2,thug3 bleed").when("attack ada by=thugs roll=2,2,2,2 bleed=1,3");
    expect(healths(fight, "Thug 2", "Thug 3")).toEqual([8, 6]);
  });

  test("can be kept in a cue, where it takes nobody's turn", () => {
    const fight = swarm("when gnat2 turn attack ada by=gnats defend=dodge roll=2,2,2,2 damage=1,1,1,1").when("next");
    expect([fight.get("Ada").health, fight.when("next").state.turn]).toEqual([16, "Gnat 3"]);
  });

  test("is told in a line, with each attack to be had", () => {
    const { encounter, told } = swarm().when("attack ada,bo by=gnat* defend=dodge roll=7,10,2,10 damage=1,2");
    expect(told).toBe("Gnat ×4 attack. 2 of 2 hit Ada for 3: 20 → 17. 0 of 2 hit Bo.");
    const full = passagesOf(encounter, encounter.history.head, "full").map(({ line }) => plain(line).split(" (")[0]);
    expect(full.slice(1)).toEqual([
      "Gnat 1 hits Ada for 1: 20 → 19.",
      "Gnat 2 attacks Bo: dodged.",
      "Gnat 3 hits Ada for 2: 19 → 17.",
      "Gnat 4 attacks Bo: dodged.",
    ]);
  });
});

describe("a shared turn", () => {
  test("serves any action", () => {
    const fight = swarm("place gnats 50").when("move 20 toward=ada by=gnats");
    expect([fight.told, fight.when("next").state.turn]).toEqual(["Each of Gnat 1–4 moves 20 feet, to 30.", "Ada"]);
  });

  test("goes on when its first is removed", () => {
    const fight = gang().when("attack ada by=thugs roll=2,2,2,2", "remove thug1");
    expect([fight.state.turn, fight.get("Thug 3").actions, fight.when("next").state.turn]).toEqual([
      "Thug 2",
      1,
      "Ada",
    ]);
  });

  test("is played out by go, for all of them", () => {
    const fight = gang("set party hp=500").when("attack ada by=thugs roll=2,2,2,2", "go");
    const actors = fight.encounter.history.line
      .slice(6)
      .flatMap(({ step }) => step.events.filter(({ type }) => type === "attacked").map(({ who }) => who));
    expect([new Set(actors).size, fight.state.turn]).toEqual([4, "Ada"]);
  });

  test("is not taken until a group acts, unless next says so", () => {
    expect(swarm().when("next").state.turn).toBe("Gnat 2");
    expect(swarm().when("next group").state.turn).toBe("Ada");
  });
});

test("in Hairōru, one fate serves for all who fall together", () => {
  const fight = gang().when("next group", "damage thugs 9 fate=detain");
  expect(["Thug 1", "Thug 4"].map((name) => fight.get(name).status)).toEqual(["detained", "detained"]);
});

describe("names", () => {
  test.each([
    ["rename gnat* Midge", 'rename takes one name, and "gnat*" is Gnat 1–4'],
    ["give gnats rock", "give takes one name"],
    ["attack ada,bo", "attack takes one name, unless a group acts"],
    ["damage ada 1 by=gnats", "damage's by= takes one name"],
    ["move 5 toward=party", "toward= takes one name"],
    ["set gnats name=Midge", "name= takes one name"],
  ])("%s says that it takes one", (line, cause) => {
    swarm().refuses(line, cause);
  });

  test("any word of one finds it, though the start of another comes first", () => {
    const fight = new Table().when(
      'add "Mother Odile" hp=9',
      'add "Big Thug" x2 hp=9',
      "damage odile 1",
      "damage thu2 2",
    );
    fight.when("add Odo hp=9", "damage od 3", "add Wolf x2", "kill wolves");
    expect(healths(fight, "Mother Odile", "Big Thug 1", "Big Thug 2", "Odo", "Wolf 2")).toEqual([8, 9, 7, 6, 0]);
  });
});
