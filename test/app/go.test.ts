import { describe, expect, test } from "vitest";
import { balanceOf, mainEnemy } from "../../src/app/balance";
import { describeIntent, intentOf } from "../../src/app/go";
import { Session } from "../../src/app/session";
import { verbsOf } from "../../src/app/verbs";
import { beatenSide, isEnemy } from "../../src/engine/fight";
import { parseLine } from "../../src/language/request";
import { randomFight } from "../support/forecasts";
import { fray } from "../support/program";
import { given, givenHairoru, Table } from "../support/table";

const verbs = ({ encounter }, from: number) => encounter.history.line.slice(from).map(({ step }) => step.command.verb);
const ambush = () => given("add Ada side=party hp=90", "add Rat x3 hp=5", "start ada=1");

describe("go", () => {
  test("plays one turn as ordinary steps, which can be undone and amended", () => {
    const fight = ambush();
    expect(describeIntent(intentOf(fight.encounter))).toBe("attack Ada with unarmed");
    expect([verbs(fight.when("go"), 3), fight.state.turn]).toEqual([["attack", "next"], "Rat 2"]);
    expect(fight.when("amend 4 defend=dodge roll=1 damage=4").get("Ada").health).toBe(86);
    expect(fight.when("undo 3").state).toMatchObject({ step: 3, turn: "Rat 1" });
  });

  test("enemies goes on until one of the party is up, and then has nothing to do", () => {
    const fight = ambush().when("go enemies");
    expect([verbs(fight, 3), fight.state.turn]).toEqual([
      ["attack", "next", "attack", "next", "attack", "next"],
      "Ada",
    ]);
    expect(fight.when("go enemies").state.step).toBe(9);
  });

  test("stops when a side is beaten, and when the party never gets a turn", () => {
    const beaten = given(
      "add Ada side=party hp=1",
      "add Rat x2 hp=5",
      "start ada=1",
      "when rat2 turn kill ada",
      "go enemies",
    );
    expect(beaten.state.round).toBe(1);
    beaten.refuses("go", "nobody up");
    expect(ambush().when("condition ada stunned skip", "go enemies").state.round).toBe(3);
  });

  test("stops at the next turn when a cue removes the one acting", () => {
    const fight = ambush().when(
      'set rat1 abilities="Bomb do=damage @target 50"',
      "when ada bloodied remove rat1",
      "go",
    );
    expect(fight.state.turn).toBe("Rat 2");
  });

  test("is no step, so it cannot be kept or put into the past", () => {
    ambush().refuses("when round 2 go", "cannot be kept");
    ambush().refuses("insert 3 go", "a command that is a step");
    given("add Wolf").refuses("go", "No fight is on");
  });

  test("asks the players for their choices and dice, and nobody for the enemies'", () => {
    const { encounter } = ambush();
    const session = new Session(encounter, "ask");
    const asked = [];
    session.begin(parseLine(verbsOf(encounter.system), "go enemies"));
    while (session.pending) {
      asked.push(session.pending.name);
      expect(session.answer(session.pending.ask === "roll" ? "20" : "dodge")).toBeUndefined();
    }
    expect(asked).toEqual(["defend", "roll", "defend", "roll", "defend", "roll"]);
  });

  test("that is left at a question goes no further", () => {
    const table = ambush();
    const session = new Session(table.encounter, "ask");
    session.begin(parseLine(verbsOf(table.encounter.system), "go enemies"));
    session.stepBack();
    session.begin(parseLine(verbsOf(table.encounter.system), "note wait"));
    expect([verbs(table, 3), session.pending]).toEqual([["note"], undefined]);
  });

  test("uses a free ability once in a turn", () => {
    const fight = givenHairoru(
      "add Ada side=party hp=90",
      'add Imp abilities="Spit free=yes do=damage @target 1"',
      "start ada=1 imp=20",
    );
    expect(verbs(fight.when("go"), 3).filter((verb) => verb === "use")).toEqual(["use"]);
  });

  test.each(["habeltop", "hairoru"])("can play any %s fight, and its steps can be decided again", (rules) => {
    for (let seed = 100; seed < 108; seed++) {
      const { lines, gifts } = randomFight(rules, seed);
      const table = new Table(rules).when(...lines, `add Ez ${gifts()}`, `place enemies ${(seed % 3) * 30}`, "start");
      for (let turn = 0; turn < 12 && !beatenSide(table.encounter.fight); turn++) table.when("go");
      const { combatants } = table.state;
      expect(table.when("insert 1 note first").state.combatants).toEqual(combatants);
    }
  });
});

test("the balance chart has a row for each number and health, and the odds fall along both", () => {
  const { encounter } = given("add Ada side=party hp=14 weapon=large-melee", "add Rat x2 hp=4");
  encounter.close();
  const { enemy, variants } = JSON.parse(fray(["sim", encounter.name, "--balance", "--json", "--seed", "1"]).stdout);
  expect([enemy, variants.map(({ of, value, now }) => `${of} ${value}${now ? "!" : ""}`).join()]).toEqual([
    "Rat",
    "number 1,number 2!,number 3,number 4,number 5,health 2,health 3,health 4!,health 6,health 8",
  ]);
  for (const rows of [variants.slice(0, 5), variants.slice(5)]) {
    const wins = rows.map(({ partyWins }) => partyWins);
    expect(wins).toEqual(wins.toSorted((a, b) => b - a));
  }
  expect(fray(["sim", encounter.name, "--balance", "bat"]).stderr).toContain('No enemy who is up is called "bat"');
});

test("a wounded enemy's rows change the health that it has left", () => {
  const { encounter } = given("add Ada side=party", "add Orc hp=40 health=10", "start");
  const { variants } = balanceOf(encounter, mainEnemy(encounter.fight));
  const orcs = variants.filter(({ of }) => of === "health").map(({ fight }) => fight.combatants.find(isEnemy));
  expect(orcs.map(({ health }) => health)).toEqual([5, 8, 10, 15, 20]);
});
