import { expect, test } from "vitest";
import { given, givenHairoru } from "../support/table";

// Everything that is typed is used, named as unused, or refused with its cause.

const twins = () => given("add Pax side=party hp=9", "add Pax side=party hp=9", "damage party 5");
const healths = (fight) => fight.state.combatants.map(({ health }) => health);
const camp = () => given("add Ada side=party", "add Bo side=party", "add Bandit", "add Bandit Chief");

test.each(["rest pax 2", "damage pax 2 +3", "give pax 2 torches", "drop pax 2 torches", "rest pax,pax 2"])(
  "%s is refused, naming both readings",
  (line) => {
    twins().refuses(line, "could be Pax 2, or Pax and the number 2");
  },
);

test.each([
  ['rest "Pax" 2', [6, 4]],
  ['rest "Pax 2"', [4, 9]],
  ["rest pax2", [4, 9]],
  ["rest pax 2 3", [4, 7]],
  ["rest pax amount=2", [6, 4]],
  ["damage pax 2", [2, 4]],
  ["damage pax 2 fire", [2, 4]],
  ["damage pax, pax 2 1", [3, 3]],
])("%s has one reading", (line, expected) => {
  expect(healths(twins().when(line))).toEqual(expected);
});

test("a name is spelled out word for word: rat 1 2 is never Rat 12", () => {
  const fight = given("add Rat x12 hp=9", "damage enemies 5", "rest rat 1 2");
  expect([fight.get("Rat 1").health, fight.get("Rat 12").health]).toEqual([6, 4]);
});

test.each([
  ["add Cy side=party notes=owes the ferryman", 'notes="owes the ferryman"'],
  ["set ada notes=owes the ferryman", 'notes="owes the ferryman"'],
  ["add Cy side=party notes='owes the ferryman'", 'double quotes: notes="owes the ferryman"'],
  ["add 'Old Man' hp=5", 'double quotes: "Old Man"'],
  ["add Eve party hp=5", "side=party"],
  ["add Eve hidden hp=5", "hidden=yes"],
  ["add Eve hp 5 side=party", "hp=5"],
  ["add 3 Rats hp=5", "x3"],
  ["add Eve, Fay hp=5", "one add for each"],
  ["add Guard #2 hp=5", "comment"],
  ["add Eve hp=5 HP=6", "given twice"],
  ["add Eve str=5 strength=6", "given twice"],
  ["give ada force field", "could be the flag"],
  ["give ada rope, torch", "one thing or several"],
  ["give ada rope to bo", "Whoever gets it comes first"],
  ["give ada from=Bandit Chief sabre", 'from="Bandit Chief"'],
  ["damage ada 5 bo", "is not a roll"],
  ["condition ada bo prone", "Join names with commas"],
  ["condition ada prone, dazed", "one thing or several"],
  ["condition ada dazed 2", "could hold a timer or a level"],
  ["condition ada sick for 1d4 turns", "could hold a timer"],
  ["condition ada cursed until dawn", "could hold a timer"],
  ["condition ada prone and blinded", "one thing or several"],
  ["add hidden Spy hp=5", "hidden=yes"],
  ["add Spy (hidden) hp=5", "hidden=yes"],
  ["add Spy hp=5 hidden", "write hidden=yes"],
  ["set ada money=+5", "money+=5"],
  ["give ada 1,000 gold", "no plain amount"],
  ["give ada 2d6 gold", "no plain amount"],
  ["give ada 5 gold each", "no plain amount"],
  ["give ada 5 gold from nobody", "no plain amount"],
  ["give ada and bo 5 gold", "one more name"],
  ["give ada 5 hp", "hp+=5"],
  ["give ada club damage=1d6", "give club one"],
  ["condition ada dazed 2 turns turns=3", "turns= is given twice"],
  ["attack bandit by=ada roll=3,19", "gives 2 rolls, but there is only 1"],
  ["damage ada 2d6 roll=3,4", "gives 2 rolls"],
])("%s is refused", (line, cause) => {
  camp().refuses(line, cause);
});

test.each([
  ['add "Hunting party" hp=5', "Hunting party"],
  ["add Task Force hp=5", "Task Force"],
  ["add Agent 47 hp=5", "Agent 47"],
  ["add 'Tis O'Neil hp=5", "'Tis O'Neil"],
  ["add Imp hp=5 x2", "Imp 1"],
])("%s is a name", (line, name) => {
  expect(given(line).order[0]).toBe(name);
});

test.each([
  "dazed 2 turns",
  "dazed for two rounds",
  "dazed (2 turns)",
  "dazed for the next 2 turns",
  "dazed for two more turns",
])("%s is a timer", (words) => {
  const fight = given("add Ada side=party", "add Rat hp=5", "start ada=19", `condition rat ${words}`);
  expect(fight.get("Rat").conditions).toEqual([{ name: "dazed", turns: 2 }]);
  expect(fight.when("next", "next", "next").conditions("Rat")).toEqual(["dazed"]);
  expect(fight.when("next").conditions("Rat")).toEqual([]);
});

test("other parameters can be said in words, and quotes keep words as they are", () => {
  expect(camp().when("condition ada marked until Bo").told).toBe("Ada gets marked (until Bo).");
  expect(camp().when('condition ada "cursed until dawn"', 'condition ada "weary 2"').conditions("Ada")).toEqual([
    "cursed until dawn",
    "weary 2",
  ]);
  expect(camp().when("condition ada, bo prone").conditions("Bo")).toEqual(["prone"]);
  expect(camp().when("give ada sword from bandit").get("Bandit").items).toEqual([]);
  expect(givenHairoru("add Kite hp=5", "condition kite sunder level 2 for 3 turns").get("Kite").ac).toBe(7);
});

test.each([
  ["attack bandit by=ada roll=1 damage=3", "Not needed: damage=3."],
  ["attack bandit by=ada roll=1 bo.roll=7", "Not needed: bo.roll=7."],
  ["heal ada 1 by=bo", "Not needed: by=bo."],
  ["give ada brute force", "Not needed: force."],
  ["amend 4 hp=30 drop", "Not needed: drop."],
  ["attack bandit by=ada roll=20 damage=3", ""],
])("%s says what it did not use", (line, notice) => {
  expect(camp().when(line).notices).toBe(notice);
});

test("what a game has no use for is named, and so is the end of a list of choices", () => {
  expect(givenHairoru("add Kite hp=5", "damage kite 1 armor").notices).toContain("armor (it stops no damage");
  expect(givenHairoru("add Kite exp=9", "train kite rolls=2,2 stats=str,dex").notices).toContain(
    "dex of stats=str,dex",
  );
});

test("a note keeps its last word in an amendment, where drop=yes drops steps", () => {
  expect(given("note a slip", "amend 1 note Ada let the key drop").told).toBe("Note: Ada let the key drop");
  expect(given("note a slip", 'insert 2 note "room #3 drop').told).toBe('Note: "room #3 drop');
  const fight = given("add Wolf", "damage wolf 1").refuses("amend 1 note no wolf drop", "drop=yes");
  expect(fight.when("amend 1 note no wolf drop=yes").told).toBe("Note: no wolf");
});

test.each([
  ["K’tar", "k'tar"],
  ["K'tar", "K’tar"],
  ["Jean–Luc", "jean-luc"],
  ["Zo\u200be", "zoe"],
])("%s answers to %s", (name, typed) => {
  expect(healths(given(`add ${name} hp=4`, `damage ${typed} 1`))).toEqual([3]);
});

test("a short name serves in words too, and a number in words serves for money", () => {
  const fight = camp().when(
    "give ada ten gold",
    "give ada 5g",
    "give ada sabre from the banditch",
    "condition ada seen till banditch",
  );
  expect([fight.told, fight.get("Ada")]).toMatchObject([
    "Ada gets seen (until Bandit Chief).",
    { money: 15, items: [{ name: "sabre" }] },
  ]);
  expect(fight.when("give bo letter from home").get("Bo").items[0].name).toBe("letter from home");
});

test("a bare number amends a step's own value, and a condition called hidden says that it hides nobody", () => {
  expect(camp().when("damage bandit 1", "amend 5 4").get("Bandit").health).toBe(5);
  expect(camp().when("condition bandit hidden").told).toContain("still see them");
});

test("a row's capital letter names it, unless it is also the start of another's name", () => {
  const fight = given("add Ada hp=9", "add Wolf hp=9", "add Dara hp=9", "add Rat hp=9").when(
    "damage A 1",
    "damage B 2",
  );
  expect(fight.state.combatants.map(({ health }) => health)).toEqual([8, 7, 9, 9]);
  for (const line of ["damage D 3", "when round 2 damage D 3", "check Dara,Rat str D.roll=15"])
    fight.refuses(line, "could be Rat or Dara");
  expect(fight.when("check B str B=15").told).toMatch(/^Wolf.*15 \+/);
  expect(fight.when("when round 1 damage B 3", "condition ada marked until B", "start").get("Wolf").health).toBe(4);
  expect(fight.when("damage d 3").get("Dara").health).toBe(6);
});
