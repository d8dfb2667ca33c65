import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { importLog } from "../../src/app/encounters";
import { exportAs, writeExport } from "../../src/app/exports";
import { snapshot } from "../../src/app/snapshot";
import { given, givenHairoru, scratchFile } from "../support/table";

const skirmish = () =>
  given(
    "load mill.yaml",
    "start ada=7 bram=11 cleo=20",
    "attack ban1 roll=15 damage=10 reload=1",
    "reload force",
    "attack ban2 roll=1 reload=9 force",
    "damage bram 16 con=2 injury=dex",
  );

test("the recap goes round by round, and then counts", () => {
  const recap = exportAs(skirmish().encounter, "md", false);
  expect(recap.slice(0, recap.indexOf("## Summary")).split("\n").slice(4)).toEqual([
    "## Round 1",
    "",
    "- Ada shot Bandit 1 for 10, downing them. Ada's crossbow ran empty.",
    "- Ada reloaded.",
    "- Ada missed Bandit 2.",
    "- Bram took 16 damage, and went down. Bram took a major injury to Dexterity.",
    "",
    "",
  ]);
  expect(recap).toContain("| Ada | 13/13 | 9 | 0 | 1/2 (50%) | 0 | 0 | 1 |");
  expect(recap).toContain("| Bram | downed | 0 | 15 | \\- | 1 | 0 | 0 |");
});

test("names and notes stay text in Markdown and in a spreadsheet", () => {
  const { encounter } = given('add "=1+1|<b>*x*" hp=5', "start", "note [link](http://x) \u001b[31m");
  const recap = exportAs(encounter, "md", false);
  expect(recap).toContain("\\=1+1\\|\\<b\\>\\*x\\*");
  expect(recap).toContain("\\[link\\](http\\://x) \\[31m");
  const cells = parse(exportAs(encounter, "csv", false), { bom: true }).flat();
  expect([cells.filter((cell) => /^[=+@-]/.test(cell)), cells.includes("'=1+1|<b>*x*")]).toEqual([[], true]);
});

test.each([
  [skirmish, given],
  [
    () => givenHairoru("load rooftop.yaml", "damage kite 7", "condition kite prone", "craft 2 by=moss", "kill brute"),
    givenHairoru,
  ],
])("the sheets load again as they were (%#)", (play, blank) => {
  const fight = play();
  const file = scratchFile("sheets.yaml", exportAs(fight.encounter, "yaml", false));
  expect(blank(`load ${file}`).state.combatants).toEqual(expect.arrayContaining(fight.state.combatants));
});

test("a log is imported with its history, beside the one of its name", () => {
  const fight = skirmish().when("undo");
  const imported = importLog(scratchFile("sent.txt", exportAs(fight.encounter, "log", false)));
  expect(snapshot(imported)).toMatchObject({ ...fight.state, name: "Test 2" });
  expect(imported.history.redoable).toBe(1);
});

test("an export is never written over an encounter's log", () => {
  const [one, other] = [given("add Wolf"), given("add Boar")].map(({ encounter }) => encounter);
  for (const format of ["md", "log"] as const)
    expect(() => writeExport(one, other.file, exportAs(one, format, false))).toThrow("is the log of an encounter");
});
