import fs from "node:fs";
import Ajv from "ajv/dist/2020";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { parse } from "yaml";
import { jsonSchema } from "../../src/storage/sheets/json-schema";
import { readSheetFile } from "../../src/storage/sheets/sheet-file";
import { SYSTEMS, systemNamed } from "../../src/systems";
import { given, givenHairoru, scratchFile } from "../support/table";

const load = (name: string, content: string | Buffer) => given(`load ${scratchFile(name, content)}`);
const roll = (fight) =>
  fight.state.combatants
    .map(({ name, side, health, maxHealth }) => `${name} ${side} ${health}/${maxHealth}`)
    .join(", ");
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  [
    "a.yaml",
    "name: Ada\nhp: 12\n---\nname: Bo\nhp: 14\n---\n- {name: Cy, hp: 9}\n---\n",
    "Ada enemy 12/12, Bo enemy 14/14, Cy enemy 9/9",
  ],
  ["a.csv", "Name,Side,Maximum HP,Current Hit Points\nAda,party,30,5", "Ada party 5/30"],
  ["a.csv", "Name,HP,HP (max)\nAda,5,30", "Ada enemy 5/30"],
  ["a.csv", "Name,HP\nAda,5/30", "Ada enemy 5/30"],
  [
    "a.csv",
    "Name,Faction,Number,HP\nAda,party,1,12\nRat,hostile,3,4",
    "Ada party 12/12, Rat 1 enemy 4/4, Rat 2 enemy 4/4, Rat 3 enemy 4/4",
  ],
  ["a.csv", "Name,Side,Health\nWolf,enemy,8", "Wolf enemy 8/8"],
  ["a.yaml", "{name: Wolf, health: 80}", "Wolf enemy 80/80"],
  ["a.csv", "Name,CON,Health\nWolf,10,8", "Wolf enemy 8/11"],
  ["a.csv", "Name,Ada,Bo\nSide,party,party\nHP,12,14\nSTR,9,14", "Ada party 12/12, Bo party 14/14"],
  ["a.csv", "Name,Side,HP\nAda,party,12\n# Monsters,,\nWolf,enemy,8", "Ada party 12/12, Wolf enemy 8/8"],
  ["a.csv", 'Name,Notes,HP\nAda,"tall,\nand ""quiet""",12', "Ada enemy 12/12"],
  ["a.txt", utf16("Name\tHP\r\nZoë\t8\r\n"), "Zoë enemy 8/8"],
  ["a.yaml", utf16("name: Zoë\nhp: 8").swap16(), "Zoë enemy 8/8"],
  ["a.json", '// my party\n[{"name": "Ada // B", /* tough */ "hp": 3,}]', "Ada // B enemy 3/3"],
  ["a.yaml", "Here it is:\n```yaml\nname: Ada\nhp: 3\n```\n", "Ada enemy 3/3"],
  ["a.txt", "| **Name** | HP |\n|:---|---:|\n| Wolf | 8 |\n", "Wolf enemy 8/8"],
  ["a.csv", "name,hp\n\u001b[32mWolf\u001b[0m,2E+01", "Wolf enemy 20/20"],
])("%s: form %# is read rightly", (name, content, expected) => {
  expect(roll(load(name, content))).toBe(expected);
});

test.each([
  ["a.csv", "Name,Side,HP\nAda,party,12\n,,\nMonsters,,\nWolf,enemy,8", /a.csv:4: "Monsters" could be a heading/],
  ["a.csv", "Name,HP\nAda,12\nWave 2,\nWolf,8", /a.csv:3: "Wave 2" could be a heading/],
  ["a.csv", "Name,Side,HP\nAda,party,12\nName,HP,STR\nWolf,8,3", /a.csv:3: .* second table/],
  ["a.tsv", 'Name\tSide\tHP\nAda\tparty\t12\nBo\t"\t14\nCy\t"\t9', /a.tsv:3: .* ditto/],
  ["a.tsv", 'Name\tHP\tNotes\nAda\t12\tshy\nBo\t14\t"\nCy\t9\t"\n', /a.tsv:3: .* ditto/],
  ["a.csv", 'Name,Notes,HP\nAda,shy,12\nBo,",14', /a.csv:3: .* ditto/],
  ["a.csv", 'Name,Notes\nAda,shy\nBo,""""', /a.csv:3: .* ditto/],
  ["a.csv", "Number,Name\n1,Ada\n2,Rat", /count the copies, or number the rows/],
  ["a.csv", "Name,Ada,Bo\nHP,12,14\nSTR,9,strong", /a.csv:3: STR must be a whole number/],
  ["a.csv", "Name,Rules\nAda,habeltop\nKite,hairoru", /names both/],
  ["a.csv", Buffer.from("Name\nRen\xe9e", "latin1"), /\.xlsx or "CSV UTF-8"/],
  ["a.yaml", "name: Ada\nhp: 3\nname: Bo", /a.yaml:3: this field is given twice/],
  ["a.yaml", "name: Ada\nnotes: beware: bites", /a.yaml:2: a value has ": " in it/],
  ["a.yaml", "name: Ada\n---\nname: Bo\nhp: 0", /a.yaml:4: hp must be/],
  ["a.xlsx", "Name,HP", /not an .xlsx workbook/],
])("%s: doubt %# is refused with its cause", (name, content, cause) => {
  given().refuses(`load ${scratchFile(name, content)}`, cause);
});

test("whatever is not read as a field is named", () => {
  const warden = givenHairoru(`load ${scratchFile("a.csv", "Name,Max HP,AC,Faction\nWarden,20,16,Red Hand")}`);
  expect([warden.notices, warden.get("Warden").notes]).toEqual([
    expect.stringMatching(/only in the notes.*"AC" and "Faction"/),
    "AC: 16; Faction: Red Hand",
  ]);
  expect(load("b.csv", "Our party\nName,Side\nAda,party\nWolf,").notices).toMatch(
    /above the headings: "Our party".*no side: Wolf/,
  );
});

test("what looks as if it would count, and does not, is named with what to write instead", () => {
  const hound = givenHairoru(`load ${scratchFile("a.csv", "Name,AC,Attacks\nHound,12,Bite (1d6+2)")}`);
  expect(hound.notices).toMatch(/A\/C comes from armor and dex.*those in its name are not rolled for Hound/);
  hound.refuses("set hound ac=12", "A/C comes from armor and dex");
  given().refuses(`load ${scratchFile("a.yaml", "name: Hound\nattack: bite 1d6")}`, "bite weapon=small-melee");
  const { fight } = given('add Hound items="bite weapon=small-melee damage=1d6 natural=yes"').encounter;
  const [bite] = fight.combatants[0].sheet.items;
  expect(bite).toMatchObject({ name: "bite", damage: "1d6", natural: true });
});

test("a count or a secret that is written in a name is read as one", () => {
  const fight = load(
    "a.yaml",
    "[{name: Imp x2}, {name: Wraith (hidden)}, {name: Orc, conditions: [hidden]}, {name: Spy, Hidden?: yes}]",
  );
  expect(fight.state.combatants.map(({ name, hidden }) => `${name} ${hidden}`)).toEqual([
    "Imp 1 false",
    "Imp 2 false",
    "Wraith true",
    "Orc true",
    "Spy true",
  ]);
  expect(fight.notices).toMatch(/a count of Imp.*screen: Wraith and Orc/);
});

test("counts of items are read as people write them", () => {
  expect(
    load("a.csv", 'Name,Items\nAda,"3 torches; arrows (20); 2x potion"')
      .get("Ada")
      .items.map(({ count }) => count),
  ).toEqual([3, 20, 2]);
});

const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const withSheet = async (xml: (sheet: string) => string) => {
  const parts = unzipSync(
    await workbook({
      One: [
        ["Name", "HP"],
        ["Wolf", 8],
      ],
    }),
  );
  const name = "xl/worksheets/sheet1.xml";
  return scratchFile(
    "a.xlsx",
    Buffer.from(zipSync({ ...parts, [name]: strToU8(xml(Buffer.from(parts[name]).toString())) })),
  );
};

test("every sheet of a workbook is read, or named", async () => {
  const fight = load(
    "a.xlsx",
    await workbook({
      Story: [["Once"]],
      Party: [
        ["Name", "Side", "HP"],
        ["Zoë", "party", 12],
      ],
      Foes: [
        ["Name", "HP"],
        ["Wolf", 8],
      ],
    }),
  );
  expect([roll(fight), fight.notices]).toEqual([
    "Zoë party 12/12, Wolf enemy 8/8",
    expect.stringContaining("[Story]: passed over"),
  ]);
});

test.each([
  ['<c r="B2" t="e"><v>#DIV/0!</v></c>', /a.xlsx:2: .*#DIV\/0!/],
  ['<c r="B2"><f>4+4</f><v></v></c>', /a.xlsx:2: .*=4\+4/],
  [" ".repeat(60_000_000), /holds too much/],
])("a workbook's faulty cell is never taken for an empty one (%#)", async (cell, cause) => {
  given().refuses(`load ${await withSheet((sheet) => sheet.replace(/<c r="B2".*?<\/c>/, cell))}`, cause);
});

test("a path is found from home, or as a terminal writes one that is dragged in", () => {
  const file = scratchFile("my  game/Ada's #1 (new)=.csv", "name\nAda");
  scratchFile("x.csv", "name\nAda");
  vi.stubEnv("HOME", process.env.FRAY_HOME);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const typed of ["~/x.csv", file.replace(/[ '#()=]/g, "\\$&"), `'${file.replace("'", "'\\''")}' `, `"${file}"`])
    expect(given(`load ${typed}`).order).toEqual(["Ada"]);
});

const fits = (rules: string, text: string) =>
  new Ajv({ strict: false }).validate(jsonSchema(systemNamed(rules)), parse(text));

test.each([
  ["habeltop", "{name: Ada, str: 12, dex: '9', con: }"],
  ["habeltop", "[{name: Ada}, {name: 007, Max HP: 5/9, Side: PC, hidden: yes}]"],
  ["habeltop", "{rules: habeltop, name: Ada, items: [rope x2, {name: bow, weapon: Basic Ranged}], skills: 'a, b'}"],
  ["habeltop", "{Characters: {name: Ada, items: rope x2}, roles: [{name: Cook}]}"],
  ["habeltop", fs.readFileSync("fixtures/fights/mill.yaml", "utf8")],
  [
    "hairoru",
    "{rules: Hairōru, name: Kite, speed_bonus: 5, attacks: [Jab, {name: Cut, type: heavy, effect: bleed out}], conditions: [{name: sunder, level: 2}]}",
  ],
  ["hairoru", fs.readFileSync("fixtures/fights/rooftop.yaml", "utf8")],
])("the %s schema accepts what Fray accepts (%#)", (rules, text) => {
  expect(readSheetFile(scratchFile("a.yaml", text)).system.id).toBe(rules);
  expect(fits(rules, text)).toBe(true);
});

test.each(SYSTEMS)("the $id schema accepts the starters, and still finds a slip", ({ id, shelves }) => {
  expect(fits(id, JSON.stringify(shelves.characters.starters()))).toBe(true);
  for (const text of ["{name: A, strenght: 3}", "[{name: A, side: nobody}]", "{characters: [{name: A, hp: 0}]}"])
    expect(fits(id, text)).toBe(false);
});

test.each(["sword, 1,500 gold", "sword; 1.500 gold"])("the items %j are refused, not misread", (items) => {
  given().refuses(`load ${scratchFile("rich.csv", `name,items\nAda,"${items}"`)}`, "plain digits");
});

test("a name that begins with what may be a count is pointed out", () => {
  expect(given(`load ${scratchFile("rats.csv", "name,hp\n3 Rats,4")}`).notices).toMatch(/one combatant .* 3 Rats/);
});
