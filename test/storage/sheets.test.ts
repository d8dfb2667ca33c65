import fs from "node:fs";
import { expect, test } from "vitest";
import { readSheetFile } from "../../src/storage/sheets/sheet-file";
import { SYSTEMS } from "../../src/systems";
import { given, scratchFile } from "../support/table";

const read = (name: string, content: string | Buffer) =>
  readSheetFile(scratchFile(name, content)).entries.map(({ entry }) => entry);

const ZOE = { name: "Zoë 狼", side: "party", hp: 12, stats: { str: 14, dex: 10 }, skills: { archery: 1, stealth: 1 } };

test.each([
  ["a.yaml", "characters:\n  - {name: Zoë 狼, side: party, hp: 12, stats: {str: 14}, skills: [archery, stealth]}"],
  [
    "a.yml",
    "\ufeffCharacters:\r\n- NAME: Zoë 狼\r\n  Side: Party\r\n  Max HP: '12'\r\n  Strength: 14\r\n  DEX:\r\n  Skills: archery, stealth\r\n",
  ],
  [
    "a.json",
    '[\n\t{"name": "Zoe\\u0308 狼", "side": "PC", "HP": "12", "STR": 14, "dex": null, "skills": ["archery", "stealth"]}\n]',
  ],
  ["a.csv", 'name,side,hp,str,skills\nZoë 狼,party,12,14,"archery, stealth"'],
  [
    "b.CSV",
    '\ufeffOur party;;;\r\n;;;\r\nName;Side;Max HP;Strength;DEX;Skills\r\n\r\n Zoë 狼 ;PARTY;"12";14,0;;archery, stealth\r\n;;;;;\r\n',
  ],
  ["a.tsv", "Name\tSide\tHP\tDEX\tSTR\tSkills\rZoë 狼\tparty\t12\t\t+14\tarchery; stealth\r"],
])("%s gives the same sheet", (name, content) => {
  expect(read(name, content)).toMatchObject([ZOE]);
});

test("extra columns are kept as notes, and names stay as written", () => {
  expect(read("a.csv", "name,Player,notes,Size\n007,Sam,brave,\n#1 Fan,,,large")).toMatchObject([
    { name: "007", notes: "Player: Sam; brave" },
    { name: "#1 Fan" },
  ]);
  expect(read("a.yaml", "- name: 007\n- name: No\n- name: 1.50")).toMatchObject([
    { name: "007" },
    { name: "No" },
    { name: "1.50" },
  ]);
});

test.each([
  [
    "a.yaml",
    "characters:\n  - name: A\n    stats:\n      strenght: 3",
    /a.yaml:4: strenght is not a field. Did you mean str(ength)?\?/,
  ],
  [
    "a.yaml",
    "characters:\n  - name: A\n  - name: B\n    items:\n      - {name: bow, weapon: basic-rangd}",
    /a.yaml:5: weapon cannot be .* Did you mean basic-ranged\?/,
  ],
  ["a.yaml", "characters:\n  - name: A\n    HP: 0", /a.yaml:3: hp must be at least 1/],
  ["a.yaml", "characters:\n  - side: party", /a.yaml:2: name is missing/],
  ["a.yaml", "charaters:\n  - name: A", /a.yaml:1: .* Did you mean characters\?/],
  ["a.yaml", "characters:\n  - name: [A\n", /a.yaml:\d: /],
  ["a.yaml", "characters: &a [*a]", /aliases/],
  ["a.csv", "name,str\nA,9\nB,strong", /a.csv:3: str must be a whole number/],
  ["a.csv", "name,money\nA,1.200", /a.csv:2: money must be a whole number/],
  ["a.csv", "name,Dexterty\nA,9", /a.csv:1: .* Did you mean dexterity\?/],
  ["a.csv", "name,str\nA, the Bold,9", /a.csv:2: the row has more cells/],
  ["a.csv", "name,str\nA,9\nTotal,9", /a.csv:3: .* row of totals/],
  ["a.csv", "str,dex\n9,9", /"name" column/],
  ["a.csv", Buffer.from("name\nZo\xeb", "latin1"), /not UTF-8/],
  ["a.csv", "name\n".padEnd(5 * 1024 * 1024 + 1), /limit of 5 MB/],
])("%s: mistake %# is named", (name, content, message) => {
  expect(() => read(name, content)).toThrow(message);
});

test("a file with a mistake, or for another game, loads nobody", () => {
  const fight = given();
  fight.refuses(`load ${scratchFile("a.csv", "name,str\nA,9\nB,0")}`, "a.csv:3");
  fight.refuses("load rooftop.yaml", "written for hairoru");
});

test("a saved sheet takes a starter's place, in the same script too", () => {
  expect(given("add Wolf x2 hp=30", "save wolf2", "add Wolf").get("Wolf 3").maxHealth).toBe(30);
  expect(given("add wolf").get("Wolf").maxHealth).toBe(30);
});

test.each(SYSTEMS)("every starter of $id is a sound sheet, and reads back the same", ({ shelves }) => {
  for (const [name, shelf] of Object.entries(shelves)) {
    const entries = shelf.starters().map(shelf.read);
    expect(entries.length).toBeGreaterThanOrEqual(name === "conditions" ? 0 : 6);
    expect(entries.map(shelf.read)).toEqual(entries);
  }
});

test("a spreadsheet's sample loads the same inside a fence, with spaced thousands and dashes for nothing", () => {
  const clean = fs.readFileSync("fixtures/sheets/party.csv", "utf8");
  const pasted = `\`\`\`\n${clean.replace("1200", "1 200").replace("enemy", "-")}\`\`\`\n`;
  expect(read("pasted.csv", pasted)).toEqual(read("clean.csv", clean));
  expect(read("clean.csv", clean)).toMatchObject([{ money: 1200 }, { name: "Bram" }, { side: "enemy" }]);
  expect(read("a.yaml", "- name: A\r  hp: 3\r")).toMatchObject([{ hp: 3 }]);
});

test("a file's first four mistakes are told together, and one that repeats only once", () => {
  const lines = ["hp: many", "hp: many", "side: left", "strr: 3", "level: -1", "money: x"];
  const bad = lines.map((line, index) => `- {name: N${index}, ${line}}`).join("\n");
  expect(() => read("bad.yaml", bad)).toThrow(
    /^\S+:1: hp [^:]+:3: side [^:]+:4: strr [^:]+:5: level .* There are more\.$/,
  );
});

test.each([
  'Spit recharge=5 do="damage @target 1d6 save=con vs=20 half" uses=2',
  '"Spit" do=“damage @target 1d6 save=con vs=20 half” recharge=5 uses=2',
  "Spit recharge=5 do=damage @target 1d6 save=con vs=20 half uses=2",
])("an ability in a cell may have quotes: %s", (cell) => {
  expect(read("a.csv", `Name,Abilities\nHag,"${cell.replaceAll('"', '""')}"`)[0].abilities).toEqual([
    { name: "Spit", recharge: 5, uses: 2, do: "damage @target 1d6 save=con vs=20 half" },
  ]);
});
