import fc from "fast-check";
import { expect, test } from "vitest";
import { exportAs } from "../../src/app/exports";
import { playersView } from "../../src/app/players";
import { rosterOf } from "../../src/app/roster";
import { attempt } from "../../src/engine/problem";
import { sentAtRest } from "../support/phones-eye";
import { given, Table } from "../support/table";

const allSeen = ({ encounter }) =>
  [
    JSON.stringify(playersView(encounter), null, 1),
    ...["md", "csv", "yaml"].map((format) => exportAs(encounter, format, true)),
  ]
    .join("\n")
    .replaceAll(encounter.name, "");
const names = ({ encounter }) => playersView(encounter).rows.map(({ name }) => name);

const GAMES = [
  {
    rules: "habeltop",
    hit: "defend=dodge roll=2 damage=1",
    strike: "roll=20 damage=1",
    miss: "roll=1",
    secretSheet: "dex=3 armor=0",
  },
  {
    rules: "hairoru",
    hit: "drr=none roll=19 damage=1 xtra=1",
    strike: "roll=19 damage=1 xtra=1",
    miss: "roll=1",
    secretSheet: "dex=0 tier=2 materials=9",
  },
];

/** `$T` is a Thief whom the players can see, whatever the GM calls it; `$H` is one that is hidden. */
const IN_THE_OPEN = [
  "next",
  "next",
  "next",
  "attack ada by=$T HIT force",
  "attack $T by=ada STRIKE force",
  "attack $T by=bo MISS force",
  "damage $T 9",
  "heal ada 2",
  "condition bo prone",
  "condition $T burning damage=1 turns=2 public",
  "heal bo 3 temp",
  "say The door slams",
  "check bo wis roll=20",
  "condition $T prone",
  "add Thief hp=40 hidden=no roll=3",
  "add Thief x2 hp=40 hidden=no roll=3",
  "end",
  "start ada=17 bo=13 enemies=3",
];
const IN_SECRET = [
  "note the Vampire waits",
  "add Thief hp=7 hidden=yes roll=9",
  "add Vampire x2 hp=7 hidden=yes roll=1",
  "damage $H 2",
  "rename $H Vampire Lord",
  "remove $H",
  "condition ada cursed",
  "condition $T poisoned",
  "set $T SHEET notes=Vampire",
  "set ada notes=Vampire",
  "give $T rope",
  "roll d20",
  "check $T dex",
  "when round 99 add Vampire hp=7",
  "when every round note the Vampire stirs",
  "condition ada Vampire-marked checks=-1",
  "condition $T Vampire-blessed wis=2",
  'add "Vampire Pit" side=hazard',
  'set $T abilities="Vampire Bite free=yes do=note chomp"',
  "use vampire by=$T",
  "place $H 0",
  "condition bo Vampire-warded defence=0 extra=0 int=3",
  'set ada cues="when round 99 note Vampire"',
];
const BETWEEN_FIGHTS = ["add Ogre hp=40", "damage Ogre 30", "rename Ogre Old Man", "kill Ogre"];

test.each(GAMES)("two $rules fights that differ only in secrets look the same to the players", (game) => {
  const made = new Set();
  const lines = fc.array(fc.tuple(fc.constantFrom(...IN_THE_OPEN, ...IN_SECRET, ...BETWEEN_FIGHTS), fc.nat(9)), {
    minLength: 20,
    maxLength: 45,
  });
  fc.assert(
    fc.property(lines, lines, (before, during) => {
      const [plain, secretive] = [new Table(game.rules), new Table(game.rules)];
      const everyone = (table) => table.encounter.fight.combatants.toSorted((a, b) => a.number - b.number);
      const play = (table, template, pick) => {
        const one = (kind) =>
          `"${
            everyone(table)
              .filter(kind)
              .at(pick % everyone(table).filter(kind).length)?.sheet.name
          }"`;
        const line = template
          .replace(
            "$T",
            one(({ hidden, sheet }) => !hidden && sheet.name.startsWith("Thief")),
          )
          .replace(
            "$H",
            one(({ hidden }) => hidden),
          )
          .replace(/HIT|STRIKE|MISS|SHEET/, (word) => game[word === "SHEET" ? "secretSheet" : word.toLowerCase()]);
        const done = attempt(() => table.when(line)).ok;
        if (done) made.add(template);
        return done;
      };
      const isHiddenUp = () =>
        secretive.encounter.fight.combatants.some(({ id, hidden }) => hidden && id === secretive.encounter.fight.turn);
      const opening = [
        "add Ada side=party hp=90",
        "add Bo side=party hp=90",
        "add Thief hp=40 hidden=no",
        "start ada=17 bo=13 enemies=3",
      ];
      const script = [
        ...before.filter(([line]) => !IN_THE_OPEN.includes(line)),
        ...opening.map((line) => [line, 0]),
        ...during,
      ];

      for (const [line, pick] of script) {
        const fighting = plain.encounter.fight.phase === "fight";
        if (line.startsWith("start") && !fighting)
          for (const kind of ["ogre*", "old*"]) attempt(() => secretive.when(`remove ${kind}`));
        if (IN_SECRET.includes(line) || BETWEEN_FIGHTS.includes(line)) {
          if (IN_SECRET.includes(line) || !fighting) play(secretive, line, pick);
        } else expect(play(secretive, line, pick)).toBe(play(plain, line, pick));
        while (isHiddenUp()) secretive.when("next");
        if (plain.order.length > 0) expect(sentAtRest(secretive)).toBe(sentAtRest(plain));
      }
      expect(allSeen(secretive)).toBe(allSeen(plain));
    }),
    { numRuns: 20 },
  );
  expect([...IN_THE_OPEN, ...IN_SECRET, ...BETWEEN_FIGHTS].filter((line) => !made.has(line))).toEqual([]);
});

test("nothing from before the start is told, and the players number only those whom they have met", () => {
  const fight = given(
    "add Ada side=party",
    'add "Vampire Lord" hp=40',
    "damage vampire 25",
    'rename vampire "Old Man"',
    "add Thief hp=5 hidden=yes",
    "add Thief hp=5 hidden=no",
  );
  expect(names(fight)).toEqual(["Ada"]);
  fight.when("start ada=1", "next", "next", "attack ada by=thief2 defend=dodge roll=20");
  expect([/Vampire|Thief 2/.test(allSeen(fight)), allSeen(fight).includes("Ada dodged an attack by Thief")]).toEqual([
    false,
    true,
  ]);
  const badges = () =>
    rosterOf(fight.encounter.system, fight.encounter.fight).flatMap((row) =>
      row.badges.map(({ text }) => `${row.name}: ${text}`),
    );
  expect(badges()).toContain("Thief 2: seen as Thief");
  fight.when('reveal "Thief"');
  expect([names(fight), badges()]).toEqual([
    ["Old Man", "Thief 2", "Thief", "Ada"],
    expect.arrayContaining(["Thief: seen as Thief 2"]),
  ]);
});

test.each([
  [["add Rat x3 hp=1"], ["Rat 1", "Rat 2", "Rat 3"]],
  [
    ["add Rat x3 hp=1", "hide rat2"],
    ["Rat 1", "Rat 2"],
  ],
  [["add Rat x2 hp=1", "hide rat1"], ["Rat"]],
  [["add Rat x2 hp=1", "remove rat1"], ["Rat"]],
  [
    ["add Wolf", "add Wolf"],
    ["Wolf", "Wolf 2"],
  ],
  [
    ["add Agent 47 hp=1", "add Agent 86 hp=1"],
    ["Agent 47", "Agent 86"],
  ],
  [
    ["add Guard x3 side=ally hp=9", "remove guard1"],
    ["Guard 2", "Guard 3"],
  ],
  [["add Guard x2 side=ally hp=9", "hide guard1"], ["Guard"]],
  [
    ["add Pax x3 side=party", "remove pax1"],
    ["Pax 2", "Pax 3"],
  ],
])("after %j the players see %j", (lines, seen) => {
  expect(names(given(...lines, "start"))).toEqual(seen);
});

test("the players see an ally's new number", () => {
  const fight = given("add Guard x3 side=ally hp=9", "remove guard1", "start", 'rename guard3 "Guard 4"');
  expect(names(fight).toSorted()).toEqual(["Guard 2", "Guard 4"]);
});

test("what is done to the enemies after the end is unseen until the next start", () => {
  const fight = given("add Ada side=party", "add Wolf", "start ada=20", "damage wolf 8", "end");
  const before = allSeen(fight);
  expect(allSeen(fight.when("add Ogre", "damage ogre 20", "heal wolf 8", "rename wolf Werewolf"))).toBe(before);
  expect(names(fight.when("start ada=20"))).toEqual(["Ada", "Werewolf", "Ogre"]);
});

test("neither a raised maximum nor a hidden one who acts first shows", () => {
  const plain = given("add Ada side=party", "add Wolf", "start ada=1");
  const fight = given("add Ada side=party", "add Lurker hp=5 hidden=yes", "add Wolf", "start ada=1", "set wolf hp=100");
  expect(allSeen(fight)).toBe(allSeen(plain));
});
