import { expect, test } from "vitest";
import { passagesOf } from "../../src/app/log-entries";
import { answersOf } from "../../src/app/step-answers";
import { summaryOf } from "../../src/app/summary";
import { plain } from "../../src/engine/text";
import { given, givenHairoru, type Table } from "../support/table";

const outcomes = ({ encounter }: Table) =>
  passagesOf(encounter, encounter.history.head).map(({ line }) =>
    plain(line.filter(({ tone }) => tone !== "faint")).trim(),
  );

const duel = () => given("add Orc hp=9 weapon=small-melee", "add Wren side=party hp=12", "start wren=1");

test("an attack and its retaliation are a line each, which leads with what happened", () => {
  const fight = duel().when("attack wren defend=retaliate damage=5 counter.roll=15 counter.damage=3");
  expect(outcomes(fight)).toEqual(["Orc hits Wren for 5: 12 → 7.", "Wren hits Orc for 3: 9 → 6."]);
  expect(fight.told).toContain("(unarmed · roll 15 + 10 STR = 25 vs 20 (10 + 10 Orc's DEX) · damage 3 on 1d4)");
});

test("each blow of a combo has its own answer and damage", () => {
  const fight = givenHairoru(
    "add Kite side=party",
    "add Moss side=party",
    "add Thug hp=30",
    "start kite=20 moss=9 thug=1",
  );
  fight.when(
    "combo thug kite: moss: kite.roll=12 moss.roll=13 kite.drr=dodge kite.save=14 moss.drr=none moss.damage=2 moss.xtra=2",
  );
  expect(outcomes(fight)).toEqual([
    "Kite attacks Thug: dodged. Thug may move 15 feet for free.",
    "Moss hits Thug for 4: 30 → 26.",
  ]);
});

test("an amendment's hint says whose each roll is", () => {
  const { encounter } = duel().when("attack wren defend=dodge roll=3 damage=5");
  expect(answersOf(encounter, encounter.history.head)).toEqual([
    { value: "orc.defend=dodge", detail: "How does Wren defend?" },
    { value: "orc.roll=3", detail: "Wren dodges Orc" },
    { value: "orc.damage=5", detail: "Orc: Damage to Wren" },
  ]);
});

test("the summary puts the party first", () => {
  expect(summaryOf(duel().encounter).rows.map(([name]) => name)).toEqual(["Wren", "Orc"]);
});
