import fc from "fast-check";
import { expect } from "vitest";
import { Session } from "../../src/app/session";
import { verbsOf } from "../../src/app/verbs";
import { parseLine } from "../../src/language/request";
import { Table } from "./table";

const SHARED = [
  "next",
  "next",
  "next",
  "next",
  "attack $1",
  "attack $1",
  "attack $1 by=$2",
  "attack $1 by=$2",
  "attack $1,$2 by=enemies",
  "attack party by=$1,$2,$3",
  "move 5 by=enemies",
  "add Gnat x3 hp=3",
  "next group",
  "damage $1 $n",
  "damage $1,$2 2d6",
  "heal $1 $n",
  "condition $1 prone turns=2",
  "condition $1 marked until=$2",
  "add Imp hp=$n",
  "remove $1",
  "leave $1",
  "return $1",
  "order $1 $2 force",
  "set $1 hp=$n",
  "give $1 rock count=$n",
  "move $n",
  "stand by=$1",
  'give $1 "$n money"',
  "attack $1 bonus=$n",
  "check $1,$2 wis bonus=$n",
  "condition $1 burning damage=1d4 turns=2 attack=-1",
  "condition $1 blessed heal=2 str=2 defence=1",
  "condition $1 stunned skip turns=1",
  "heal $1 $n temp",
  "add Mite x1d2 hp=1d6",
  "set $1 actions=2",
  "use blast $1,$2",
  "use tonic $1",
  "use fall $1 by=pit",
  "when every round damage $1 1",
  "when $1 bloodied add Mite hp=2",
  "when $1 turn attack $2",
  "when $1 down remove @self",
  "cancel 1",
  "place $1 $n",
  "move $n toward=$1",
  "move $n away=$1",
];

const INVENTIONS = [
  'set party,enemies abilities="Blast do=damage @target 1d6 save=dex vs=12 half recharge=4" items+="tonic x9 do=heal @target 1d4"',
  'add Pit side=hazard abilities="Fall do=damage @target 1d6"',
];

export const GAMES = [
  {
    rules: "habeltop",
    sheets: "mill.yaml",
    supplies: [
      "set ada crossbow.loaded=no",
      "set cleo health=0",
      "add Dee side=party status=downed",
      "leave archer",
      "condition party prone",
    ],
    moves: [...SHARED, "reload by=party", "stance", "assist $1", "revive $1", "injure $1 con"],
  },
  {
    rules: "hairoru",
    sheets: "rooftop.yaml",
    supplies: ["set party medpacks=1,2 materials=30", "add Imp hp=9 status=away", "condition enemies prone"],
    moves: [
      ...SHARED,
      "patience",
      "mend $1",
      "craft 1",
      "medpack $1",
      "grant $1 2",
      "condition $1 bleed turns=2",
      "combo $1 $2: $3:",
    ],
  },
];

export type Move = [line: string, first: number, second: number, amount: number];

export const movesOf = (lines: string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...lines), fc.nat(9), fc.nat(9), fc.integer({ min: 1, max: 15 })), {
    minLength: 15,
    maxLength: 40,
  });

export const started = ({ rules, sheets, supplies }) =>
  new Table(rules).when(`load ${sheets}`, ...supplies, ...INVENTIONS, "start");

const tried = new Map<string, boolean>();

/** Runs a property, and then insists that each kind of move in it was sometimes made: a typo would be refused for ever. */
export function withEveryMoveMade(property: () => void) {
  tried.clear();
  property();
  expect([...tried].flatMap(([move, made]) => (made ? [] : [move]))).toEqual([]);
}

/** Makes a move if it is legal, with `pick` settling each choice that is not `fixed`. */
export function tryMove(
  table: Table,
  [template, first, second, amount]: Move,
  pick = amount,
  fixed = {},
  atEachQuestion = (_: Session) => {},
) {
  const { encounter } = table;
  const names = encounter.fight.combatants.map(({ sheet }) => `"${sheet.name}"`);
  if (names.length === 0) return;
  const values = {
    1: names[first % names.length],
    2: names[second % names.length],
    3: names[(second + 1) % names.length],
    n: amount,
    s: 2 + (amount % Math.max(1, encounter.history.line.length - 1)),
  };
  const line = template.replace(/\$(\w)/g, (_, slot) => values[slot]);
  const session = new Session(encounter, "manual");
  let refusal = session.begin(parseLine(verbsOf(encounter.system), line));
  while (session.pending && !refusal) {
    atEachQuestion(session);
    const open =
      session.pending.ask === "choice" ? session.pending.options.filter(({ unavailable }) => !unavailable) : [];
    refusal = session.answer(fixed[session.pending.name] ?? open[pick % open.length]?.value);
  }
  tried.set(template, !refusal || tried.get(template) === true);
  return session.state.outcome;
}
