import fc from "fast-check";
import { expect, test } from "vitest";
import { commandText } from "../../src/app/exports";
import { Session } from "../../src/app/session";
import { sourcesFor } from "../../src/app/sources";
import { verbsOf } from "../../src/app/verbs";
import { parseDice } from "../../src/engine/dice-notation";
import { attempt } from "../../src/engine/problem";
import { complete } from "../../src/language/completion";
import { parseLine } from "../../src/language/request";
import { GAMES, started } from "../support/random-play";
import { given } from "../support/table";

const mill = () => given("load mill.yaml", "start ada=7 bram=11 cleo=20");
const completions = ({ encounter }, line: string) =>
  complete(
    {
      system: encounter.system,
      fight: encounter.fight,
      sources: sourcesFor(encounter),
      verbs: verbsOf(encounter.system),
      paths: () => [],
    },
    line,
  ).words;

test.each([
  ["damage ban 1", '"ban" could be Bandit 1 or Bandit 2'],
  ["damage archr 1", "Did you mean Archer?"],
  ["atack archer", "Did you mean attack?"],
  ["attack archer rol=3", "Did you mean roll?"],
  ["attack archer roll=21", "d20 cannot show 21"],
  ["attack archer with=axe", 'no weapon "axe"'],
  ["damage archer", "needs N|DICE"],
  ['damage "archer 1', "never closed"],
  ["add Gobln", "Did you mean Goblin?"],
  ["next please", 'does not take "please"'],
])("%s is answered with %s", (line, message) => {
  mill().refuses(line, message);
});

test("a closing number must match whole", () => {
  given("add Rat x10 hp=5", "remove rat1").refuses("damage rat1 1", "Nobody here");
});

test("a full name needs no quotes, and note keeps its line as it is", () => {
  expect(mill().when("damage Bandit 2 5").get("Bandit 2").health).toBe(4);
  expect(mill().when('note room #3: "trap" by=x force').told).toBe('Note: room #3: "trap" by=x force');
});

test("a script is all or none, and names the line", () => {
  const fight = mill();
  fight.refuses("damage archer 1\n\nnext\ndamage nobody 1", /^test:4: /);
  expect(fight.state.step).toBe(2);
});

test.each([
  ["at", ["attack"]],
  ["attack ban", ['"Bandit 1"', '"Bandit 2"']],
  ["attack archer wi", ["with="]],
  ["attack archer with=", ["with=crossbow", "with=knife", "with=unarmed"]],
  ["damage ada,cl", ["ada,Cleo"]],
  ["add Imp weapon=th", ["weapon=thrown"]],
])("%j completes to %j", (line, words) => {
  expect(completions(mill(), line)).toEqual(words);
});

test("a step is written back in the language", () => {
  const { encounter } = mill().when("attack ban2 by=cleo range=40 adv");
  expect(commandText(encounter, encounter.history.head)).toBe('attack "Bandit 2" range=40 adv by=Cleo');
});

test("any text is dice or a clear error", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."0123456789dkhl%+- ") }));
  fc.assert(
    fc.property(text, (typed) => void expect(attempt(() => parseDice(typed))).toHaveProperty("ok")),
    { numRuns: 2000 },
  );
});

test.each(GAMES)("any $rules line is a plan or a clear error", (game) => {
  const table = started(game);
  const { encounter } = table;
  const verbs = verbsOf(encounter.system);
  const value = fc.oneof(
    fc.constantFrom(
      ...table.order,
      "party",
      "*",
      "1",
      "2",
      "0",
      "-1",
      "2d6",
      "x3",
      "str",
      "drop",
      "force",
      "adv",
      '""',
      '"',
      ",",
      "a:b",
      "kite:jab",
      "ada.str",
      "__proto__",
      "constructor",
      "toString",
      "99999999999999999999",
    ),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const keys = [
    ...verbs.flatMap((verb) => [...Object.keys(verb.params), ...(verb.asks ?? [])]),
    "by",
    "hp",
    "items+",
    "items.1.count",
    "skills-",
    "stats",
    "name",
    "attacks",
    "__proto__",
    "constructor",
  ];
  const word = fc.oneof(
    value,
    value,
    fc.tuple(fc.constantFrom(...keys), value).map((pair) => pair.join("=")),
  );
  fc.assert(
    fc.property(fc.constantFrom(...verbs), fc.array(word, { maxLength: 4 }), ({ name }, words) => {
      const line = [name, ...words].join(" ");
      completions(table, line);
      const request = attempt(() => parseLine(verbs, line));
      const session = new Session(encounter, "manual");
      const refusal = request.ok ? session.begin(request.value)?.reason : request.error;
      if (session.state.outcome) table.when(session.state.outcome.kind === "undo" ? "redo" : "undo");
      expect(refusal ?? "").not.toMatch(/undefined|\[object|NaN/);
    }),
    { numRuns: 6000 },
  );
});
