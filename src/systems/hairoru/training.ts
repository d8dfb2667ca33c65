import { choose, forbidden, optionsOf, write } from "../../engine/procedure";
import { STATS, type Stat } from "../../engine/sheet";
import { nonZero } from "../../engine/terms";
import { TARGETS, type Verb } from "../../engine/verb";
import { listed, signed } from "../../engine/words";
import { grown, living } from "../common/health";
import type { Fighter } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { ATTACK_ASKS, bestStat, designAttack } from "./learning";
import { type Milestone, milestonesBetween } from "./milestones";
import { testOf, throwD20, totalOf } from "./rolls";
import { expOf, fableBonus, termsFor } from "./scores";
import { kindName } from "./unlocks";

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
    gloss: `now ${signed(scores[value])}`,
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

/** Left unnamed, it is owed, for `learn` to settle. */
function* pickAttack(owner: Fighter, exp: number, adds: readonly string[]): HairoruProcedure {
  const typed = yield* write({
    ask: "writing",
    name: "attack",
    owner,
    label: `${owner.sheet.name}'s new ${listed(adds)}`,
    hint: "its name, or Enter for later",
    fallback: "",
    deliberate: true,
    repeated: true,
  });
  const { sheet } = owner;
  const design = { typed, kinds: optionsOf(adds), usual: { stat: bestStat(sheet) }, owner };
  const move = typed ? yield* designAttack(sheet, design) : undefined;
  if (move && !adds.includes(kindName(move)))
    yield forbidden("Training", `${exp} EXP adds a ${listed(adds)}, not a ${kindName(move)}.`);
  yield move ? { type: "learned", who: owner.id, move } : { type: "pickOwed", who: owner.id, exp };
}

function* train(who: Fighter): HairoruProcedure {
  const { maxHealth } = who;
  const before = who.sheet.milestone ?? expOf(who.sheet);
  const terms = termsFor(who, "checks", nonZero([fableBonus(who.sheet), "Fable"]));
  for (let rolls = 2; rolls > 0; rolls--) {
    const [thrown] = yield* throwD20(testOf(who, "train", terms), {
      name: "rolls",
      owner: who,
      label: `${who.sheet.name} trains`,
    });
    yield { type: "trained", who: who.id, ...thrown, exp: expFor(thrown.die, totalOf(thrown)) };
    if (thrown.die === 20) rolls++;
  }
  const passed = milestonesBetween(before, expOf(who.sheet));
  for (const milestone of passed) yield* pass(who, milestone);
  yield* grown(who, maxHealth);
  for (const { exp, adds } of passed) if (adds) yield* pickAttack(who, exp, adds);
}

export const trainVerb: Verb<Fighter, HairoruEvent> = verb({
  name: "train",
  group: "Between fights",
  summary: "Roll twice for EXP, and pass any milestones",
  campKey: "l",
  params: { target: TARGETS },
  asks: ["rolls", "stats", "attack", ...ATTACK_ASKS],
  *play(_, { target }) {
    for (const who of yield* living(target)) yield* train(who);
  },
});
