import fs from "node:fs";
import { expect, test } from "vitest";
import { fileNameFor } from "../../src/storage/home";
import { given, scratchFile } from "../support/table";

const shelf = (name: string, text: string) => scratchFile(`library/habeltop/${name}`, text);
const orc = () => given("add Orc");

test("a broken file is named, and the rest of the library works", () => {
  shelf("broken.yaml", "name: [");
  shelf("good.yaml", "name: Orc\nhp: 10");
  const fight = orc();
  expect([fight.get("Orc").maxHealth, fight.notices]).toEqual([10, expect.stringContaining("broken.yaml:1")]);
  fight.when("set orc hp=30", "save orc").refuses("add Troll", "broken.yaml");
  expect(orc().get("Orc").maxHealth).toBe(30);
});

test("a save that cannot be written is no step", () => {
  const fight = given("add Wolf");
  scratchFile("library", "in the way");
  fight.refuses("save wolf", "Could not");
});

test("a saved sheet stands until that very sheet is edited, whatever the files' dates", () => {
  const horde = (orcs: number, imps: number) =>
    fs.utimesSync(shelf("horde.csv", `name,hp\nOrc,${orcs}\nImp,${imps}`), 4e9, 4e9);
  horde(10, 3);
  given("add Orc hp=30", "save orc");
  horde(10, 4);
  expect([orc().get("Orc").maxHealth, given("add Imp").get("Imp").maxHealth]).toEqual([30, 4]);
  horde(12, 4);
  expect(orc().get("Orc").maxHealth).toBe(12);
});

test("between a sheet that 0.1.0 saved and a file of one's own, the newer wins and both are named", () => {
  const saved = shelf(fileNameFor("characters orc", ".yaml"), "name: Orc\nhp: 30");
  const own = shelf("mine.yaml", "name: Orc\nhp: 50");
  fs.utimesSync(saved, 1000, 1000);
  expect([orc().get("Orc").maxHealth, orc().notices]).toEqual([50, expect.stringContaining("more than once")]);
  fs.utimesSync(own, 500, 500);
  expect(orc().get("Orc").maxHealth).toBe(30);
});

test("an amended save keeps the sheet as it was at that step", () => {
  given("add Orc hp=30", "save orc", "set orc hp=40", "amend 2 save orc");
  expect(orc().get("Orc").maxHealth).toBe(30);
});

test("two files that disagree on a sheet are named", () => {
  shelf("b.csv", "name,hp\nOrc,20");
  shelf("a.csv", "name,hp\nOrc,10");
  expect([orc().get("Orc").maxHealth, orc().notices]).toEqual([10, expect.stringContaining("a.csv and b.csv")]);
});

test("a column that is only a note is named when its sheet is added, and not otherwise", () => {
  shelf("a.csv", "name,AC\nOrc,16");
  expect([orc().notices, given("add Wolf").notices]).toEqual([expect.stringContaining('"AC"'), ""]);
});

test("the roles in a loaded file go to the library", () => {
  const file = scratchFile("all.yaml", "characters: [{name: Ada}]\nroles: [{name: Ferryman, skills: [rowing]}]");
  const fight = given(`load ${file}`, "create Pip role=ferryman str=9 dex=9 con=9 int=9 wis=9 cha=9");
  expect([fight.get("Pip").skills, fight.notices]).toEqual([{ rowing: 1 }, "Added to the library's roles: Ferryman."]);
});
