import { expect, test } from "vitest";
import { openDemo } from "../../src/app/demo";
import { copyEncounter } from "../../src/app/encounters";
import { newerParty } from "../../src/app/party";
import { SYSTEMS } from "../../src/systems";
import { given, givenHairoru } from "../support/table";

const fought = () =>
  given(
    "load mill.yaml",
    "start ada=20",
    "attack archer by=ada roll=1 reload=1",
    "damage bram 16 con=2 injury=dex",
    "damage bram 1 con=19",
    "heal bram 4",
    "kill cleo",
    "end",
  );

test("the party comes in as it stands, less its dead", () => {
  const last = fought();
  const next = given("party");
  expect(next.state.combatants).toEqual([last.get("Ada"), last.get("Bram")]);
  expect(next.told).toContain('from "Test"');
});

test("it comes from the last fight under these rules: not a demo, a copy or a prepared encounter", () => {
  const last = fought();
  openDemo(SYSTEMS[0]).close();
  copyEncounter(last.encounter, "Fork", 2);
  given("add Stranger side=party");
  givenHairoru("load rooftop.yaml", "start");
  expect(given("party").order).toEqual(["Ada", "Bram"]);
});

test("members already here are replaced, and offered only when they have changed", () => {
  const last = fought();
  const next = given("party", "add Wolf", "give ada rope");
  expect(newerParty(next.encounter)).toBeUndefined();
  last.when("rest party");
  expect(newerParty(next.encounter)).toBe("Test");
  expect([next.when("party").order, next.get("Bram").health]).toEqual([["Ada", "Bram", "Wolf"], 15]);
});

test("Fable, EXP and supplies carry over", () => {
  givenHairoru("load rooftop.yaml", "start", "end", "craft 1 by=moss", "mend kite by=moss", "train moss rolls=6,6");
  expect(givenHairoru("party").get("Moss")).toMatchObject({ fable: 1, exp: 14, materials: 15, medpacks: [1] });
});
