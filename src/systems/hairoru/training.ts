import { D20 } from "../../engine/dice";
import { STATS, type Stat } from "../../engine/fight";
import { choose, forbidden, giveUp, roll } from "../../engine/procedure";
import { nonZero } from "../../engine/terms";
import { FIELDS, TARGET, TARGETS, type Verb } from "../../engine/verb";
import { fold, signed } from "../../engine/words";
import { grown, living } from "../common/health";
import { newEntry } from "../common/look-up";
import type { Fighter, Move } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { MILESTONES, type Milestone, UNLOCKED_AT } from "./milestones";
import { totalOf } from "./rolls";
import { expOf, fableBonus, termsFor } from "./scores";
import { characters } from "./shelves";

/** The least total that earns 1, 2, 3, 4 and 5 EXP. */
const CHART = [2, 6, 11, 16, 20];

function expFor(die: number, total: number): number {
  if (die === 1) return 0;
  return die === 20 ? 6 : CHART.filter((least) => total >= least).length;
}

function* pass(who: Fighter, { exp, points = 0, fromHighest }: Milestone): HairoruProcedure {
  const { name, stats: scores } = who.sheet;
  const highest = Math.max(...Object.values(scores));
  const options = STATS.filter((stat) => !fromHighest || scores[stat] === highest).map((value) => ({
    value,
    detail: `now ${signed(scores[value])}`,
  }));
  const stats: Partial<Record<Stat, number>> = {};
  const each = fromHighest ? points : Math.sign(points);
  for (let spent = 0; spent !== points; spent += each) {
    const stat =
      options.length === 1
        ? (options[0]?.value as Stat)
        : yield* choose<Stat>({
            ask: "choice",
            name: "stats",
            owner: who,
            label: `${exp} EXP: ${signed(each)} to which of ${name}'s stats?`,
            options,
          });
    stats[stat] = (stats[stat] ?? 0) + each;
  }
  yield { type: "milestonePassed", who: who.id, exp, stats };
}

function* train(who: Fighter): HairoruProcedure {
  const { maxHealth } = who;
  const before = expOf(who.sheet);
  const terms = termsFor(who, "check", nonZero([fableBonus(who.sheet), "Fable"]));
  for (let rolls = 2; rolls > 0; rolls--) {
    const die = yield* roll({
      ask: "roll",
      name: "rolls",
      owner: who,
      label: `${who.sheet.name} trains`,
      dice: D20,
    });
    yield { type: "trained", who: who.id, die, terms, exp: expFor(die, totalOf({ die, terms })) };
    if (die === 20) rolls++;
  }
  for (const milestone of MILESTONES)
    if (milestone.exp > before && milestone.exp <= expOf(who.sheet)) yield* pass(who, milestone);
  yield* grown(who, maxHealth);
}

export const trainingVerbs: Verb<Fighter, HairoruEvent>[] = [
  verb({
    name: "train",
    group: "Between fights",
    summary: "Roll twice for EXP, and pass any milestones",
    params: { target: TARGETS },
    asks: ["rolls", "stats"],
    *play(_, { target }) {
      for (const who of yield* living(target)) yield* train(who);
    },
  }),
  verb({
    name: "learn",
    group: "Between fights",
    summary: "Add an attack: type=medium level=2 stat=dex effect=prone",
    params: {
      target: TARGET,
      attack: { kind: "word", rest: true, ask: "which attack? Add type=, level=, stat=, effect=" },
      fields: FIELDS,
    },
    *play(_, { target: who, attack: name, fields = {} }) {
      const { sheet } = who;
      if (sheet.attacks.some((move) => fold(move.name) === fold(name)))
        yield* giveUp(`${sheet.name} already knows ${name}.`);
      const move = yield* newEntry<Move>(characters, sheet, "attacks", name, fields);
      const unlocked = UNLOCKED_AT[move.type][move.level - 1] ?? 0;
      if (sheet.side === "party" && expOf(sheet) < unlocked) {
        yield forbidden(
          "Training",
          `A ${move.type} ${move.level} unlocks at ${unlocked} EXP, and ${sheet.name} has ${expOf(sheet)}.`,
        );
      }
      yield { type: "learned", who: who.id, move };
    },
  }),
];
