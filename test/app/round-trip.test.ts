import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { copyEncounter, importLog } from "../../src/app/encounters";
import { exportAs } from "../../src/app/exports";
import { fieldsOf, nameOf } from "../../src/engine/forms";
import { attempt } from "../../src/engine/problem";
import { SYSTEMS } from "../../src/systems";
import { given, givenHairoru, scratchFile, Table } from "../support/table";

const WORDS = [
  "No",
  "007",
  "null",
  "a: b",
  "x, y; z",
  "K’tar",
  "#1",
  'it\'s "so"',
  "a=b",
  "3 torches",
  "狼",
  "- dash",
  "~",
];

/** Values for whatever the form has, so a field that is added later is covered too. */
function valuesFor(form, name = "") {
  if (form.anyOf) return fc.dictionary(fc.constantFrom(...WORDS), fc.integer({ min: 1, max: 6 }), { maxKeys: 2 });
  if (form.enum) return fc.constantFrom(...form.enum);
  if (form.type === "integer")
    return fc.integer({ min: Math.max(form.minimum, -3), max: Math.min(form.maximum, Math.max(form.minimum, 5)) });
  if (form.type === "boolean") return fc.boolean();
  if (form.commands) return fc.subarray(["when @self turn damage party,enemies 1", "when round 2 note a; b"]);
  if (form.type === "array") return fc.array(valuesFor(form.items), { maxLength: 2 });
  if (name === "do") return fc.constantFrom("heal @target 2d4", 'condition @self "a, b" attack=2');
  if (form.type !== "object")
    return /^(damage|heal|xtra|hpRoll)$/.test(name) ? fc.constantFrom("2d6+1", "1d4") : fc.constantFrom(...WORDS);
  const fields = Object.entries(form.properties).map(([key, field]) => [key, valuesFor(field, key)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: form.required ?? [] });
}

/** Every field of a combatant, bar those that only place them in one fight. A new field fails here until it is carried or listed. */
function own({
  id,
  number,
  batch,
  member,
  rank,
  seat,
  hadTurn,
  ledger,
  knownAs,
  healthBeforeCap,
  conditions,
  ...rest
}) {
  return JSON.parse(
    JSON.stringify({ ...rest, conditions: conditions.map(({ innate, running, ...condition }) => condition) }),
  );
}

describe.each(SYSTEMS)("any $id character", ({ id, shelves: { characters } }) => {
  const sheets = valuesFor(characters.form())
    .map((sheet) => ({ ...sheet, name: "Zed", count: undefined, countRoll: undefined }))
    .filter((sheet) => attempt(() => characters.read(sheet)).ok);

  test("keeps every field through a file, a log, the next encounter, the library and a copy", () => {
    const covered = new Set(["count", "countRoll"]);
    fc.assert(
      fc.property(sheets, (sheet) => {
        for (const key of Object.keys({ ...sheet, ...sheet.stats })) covered.add(key);
        const table = new Table(id).when(`load ${scratchFile("in.json", JSON.stringify(sheet))}`);
        const last = ({ encounter }) => own(encounter.fight.combatants.at(-1));
        const zed = last(table);
        const exported = (format) => scratchFile(`out.${format}`, exportAs(table.encounter, format, false));

        expect(last(new Table(id).when(`load ${exported("yaml")}`))).toEqual(zed);
        expect(last({ encounter: importLog(exported("log"), `Log ${table.encounter.name}`) })).toEqual(zed);
        expect(
          last({ encounter: new Encounter(copyEncounter(table.encounter, `Copy ${table.encounter.name}`)) }),
        ).toEqual(zed);
        if (/party|ally/.test(zed.sheet.side) && zed.fate !== "dead")
          expect(last(new Table(id).when(`party ${table.encounter.name}`))).toEqual({ ...zed, surprised: false });

        // Each of a kind whose health is rolled has their own.
        if (sheet.hpRoll) return;
        const fresh = { ...zed, health: zed.maxHealth, temp: 0, fate: null, away: false, surprised: false };
        const copy = last(table.when("rename zed Twin", "add Twin"));
        // One more trap is a new one, which nobody has found.
        const hidden = zed.hidden || zed.sheet.side === "hazard";
        expect(copy).toEqual({ ...fresh, hidden, sheet: { ...zed.sheet, name: "Twin 2" } });
        table.when("undo 2", "save zed");
        expect(last(new Table(id).when("add Zed"))).toEqual(fresh);
      }),
      { numRuns: 30 },
    );
    expect(
      fieldsOf(characters.form())
        .map(nameOf)
        .filter((name) => !covered.has(name)),
    ).toEqual([]);
  });
});

test("a condition's level and timer come along, and what cannot is named", () => {
  const fight = givenHairoru(
    "add Ada side=party",
    "add Bo side=party",
    "condition ada sunder level=3",
    "condition ada dazed turns=2",
    "condition ada marked until=bo",
  );
  const yaml = exportAs(fight.encounter, "yaml", false);
  for (const next of [givenHairoru("party"), givenHairoru(`load ${scratchFile("a.yaml", yaml)}`)])
    expect({ ...next.get("Ada"), conditions: next.borne("Ada") }).toMatchObject({
      ac: 6,
      conditions: [
        { name: "sunder", level: 3 },
        { name: "dazed", turns: 2 },
      ],
    });
  expect(yaml).toContain("Ada's marked (until Bo)");
});

test("a hidden one's copy and saved sheet are hidden, and so is one more of their kind", () => {
  const fight = given(
    "add Assassin hp=9 hidden=yes",
    "add Assassin",
    "add Assassin hp=12",
    "save assassin",
    "add Wolf",
    "hide wolf",
    "add Wolf",
  );
  expect(fight.state.combatants.map(({ hidden }) => hidden)).toEqual([true, true, true, true, true]);
  expect(given("add Assassin").get("Assassin").hidden).toBe(true);
  expect(fight.when("add Wolf hidden=no", "add Wolf").get("Wolf 4").hidden).toBe(false);
});

test("a copy has what its pattern came with, and not what befell it", () => {
  const fight = given("add Ghost hp=9 conditions=faint", "condition ghost burning", "damage ghost 2", "add Ghost");
  expect(fight.get("Ghost 2")).toMatchObject({ health: 9, conditions: [{ name: "faint" }] });
  expect(fight.when("save ghost").told).toContain("at full health");
});
