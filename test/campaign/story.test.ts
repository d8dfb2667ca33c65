import { expect, test } from "vitest";
import { archiveLog } from "../../src/app/encounters";
import { exportAs } from "../../src/app/exports";
import { openToRead } from "../../src/app/opening";
import { findEncounter } from "../../src/storage/catalog";
import { campName, encounter, inCamp } from "../support/campaign";
import { givenHairoru } from "../support/table";

const story = (forPlayers = false) => String(exportAs(openToRead(campName()), "md", forPlayers));

function campaign() {
  encounter("Next week", "add Vampire hp=50");
  encounter(
    "The Ford",
    "add Brann side=party hp=20 str=12 weapon=small-melee",
    "add Poacher",
    "add Lurker hp=5 hidden=yes",
    "damage brann 1",
    "start brann=1",
    "attack brann defend=dodge roll=2 damage=6 reload=12",
    "note the Duke sent them",
    "next",
    "attack brann defend=dodge roll=2 damage=2",
    "next",
    "attack poacher roll=19 damage=3",
    "end",
  );
  inCamp("rest party");
  encounter("The Cave", "party", "add Wolf", "start brann=20", "attack wolf roll=19 damage=5");
  archiveLog(findEncounter("The Ford"));
}

test("the story so far gives causes with their effects, across encounters, and no secret", () => {
  campaign();
  expect(story().split("\n").filter(Boolean).slice(2, -4)).toEqual([
    "## The Ford",
    "### Round 1",
    "- The Poacher shot Brann for 6.",
    "- Brann took 2 damage.",
    "- Brann hit the Poacher for 3.",
    "- The fight ended.",
    "## In camp",
    "- Brann rested, and recovered 9.",
    "## The Cave",
    "### Round 1",
    "- Brann hit the Wolf, leaving them bloodied.",
  ]);
  expect(story(true)).toContain("- Brann hit the Poacher, leaving them hurt.");
});

test("a secret that is removed from camp stays one, and a new name is explained", () => {
  campaign();
  inCamp("add Spy side=ally", "give spy poison", "hide spy", "remove spy", "rename brann Yarrow");
  expect([story().includes("Spy"), story().includes("Brann took the name Yarrow.")]).toEqual([false, true]);
});

test("a Hairōru recap names attacks, defences and what bleeds", () => {
  const fight = givenHairoru(
    'add Kite side=party attacks="Jab; Hook"',
    "add Thug hp=6",
    "start kite=20 thug=1",
    "attack thug roll=15 drr=dodge save=20",
    "attack thug with=hook roll=15 damage=4",
    "condition thug bleed",
    "next bleed=2 fate=detain",
  );
  expect(String(exportAs(fight.encounter, "md", false)).match(/^- .*/gm)).toEqual([
    "- Thug dodged an attack by Kite.",
    "- Kite hit Thug with Hook for 4.",
    "- Thug gained bleed.",
    "- Thug took 2 damage from bleed, and went down. Thug was detained. Kite's Fable rose, for mercy.",
  ]);
});

test("Fable that is at its limit is not said to rise", () => {
  const fight = givenHairoru("add Kite side=party level=9 fable=7", "add Thug hp=6", "start kite=20 thug=1");
  fight.when("damage thug 6 fate=detain");
  expect(String(exportAs(fight.encounter, "md", false))).toMatch(/Thug was detained\.\n/);
});

test("a fumbled block is told before what comes of it", () => {
  const fight = givenHairoru("add Kite side=party", "add Thug hp=20", "start kite=1 thug=20");
  fight.when("attack kite roll=19 drr=block save=1 damage=2");
  expect(exportAs(fight.encounter, "md", false)).toMatch(/Kite fumbled a block\. Kite was disarmed\..* for 4\./);
});

test("the story tells a combo, an entrance and a defeat", () => {
  const fight = givenHairoru(
    "add Kite side=party hp=3",
    "add Imp x2 hp=9",
    "add Shade hp=9 hidden=yes",
    "start kite=1",
  );
  fight.when("reveal shade", "combo kite imp1:strike imp2:strike imp1.roll=19 imp2.roll=19 drr=none", "end");
  expect(fight.encounter.history.at(6).step.events.filter(({ type }) => type === "damaged")).toHaveLength(1);
  const told = String(exportAs(fight.encounter, "md", true));
  for (const part of [
    "Shade came into view.",
    "Imp 1 and Imp 2 attacked together.",
    "Imp 2 hit Kite too.",
    "was beaten.",
  ])
    expect(told).toContain(part);
});
