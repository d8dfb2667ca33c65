import type { Test } from "../../engine/d20";
import { choose, giveUp, type Roll } from "../../engine/procedure";
import { STAT_NAMES, STATS, type Stat } from "../../engine/sheet";
import { nonZero, sum, type Term } from "../../engine/terms";
import { FLAG, TARGETS, type Verb } from "../../engine/verb";
import { foldKeyword, signed } from "../../engine/words";
import { BONUS, edgeOf } from "../common/actions";
import { rollersAmong } from "../common/group-checks";
import { pick } from "../common/look-up";
import type { Fighter } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { testOf, throwD20, totalOf } from "./rolls";
import { armorBreak, statTerm, termsFor } from "./scores";

const ARMOR_BREAK = "armor-break";
const MANNERS = ["persuasion", "deceit", "intimidation"];

export function checkOf(who: Fighter, own: Term[], more: Partial<Test>): Test {
  return testOf(who, `check ${own[0]?.[1]}`, termsFor(who, "checks", own), more);
}

/** Gives the total. With nothing to beat, the log only reports it. */
export function* makeCheck(
  who: Fighter,
  test: Test,
  more?: Partial<Pick<Roll, "label" | "aliases" | "together">>,
): HairoruProcedure<number> {
  const label = `${who.sheet.name} checks ${test.terms[0]?.[1]}`;
  const [thrown, passed] = yield* throwD20(test, { name: "roll", owner: who, label, ...more });
  yield { type: "checked", who: who.id, ...thrown, against: test.against, passed };
  return totalOf(thrown);
}

const SPELLINGS: Readonly<Record<string, readonly string[]>> = { deceit: ["deception"], intimidation: ["intimation"] };

/** One that is named for a stat, or for a way of arguing, counts without being asked for. */
function proficiencyIn({ sheet }: Fighter, what: string): Term[] {
  const names = [what, STAT_NAMES[what as Stat] ?? what, ...(SPELLINGS[what] ?? [])].map(foldKeyword);
  const [name, bonus] =
    Object.entries(sheet.proficiencies ?? {}).find(([held]) => names.includes(foldKeyword(held))) ?? [];
  return name && bonus ? [[bonus, name]] : [];
}

/** A stat, and every proficiency that bears on it. */
export function* checkTerms(
  who: Fighter,
  stat: string,
  skills: readonly string[] = [],
  group: readonly Fighter[] = [who],
): HairoruProcedure<Term[]> {
  const known = [...new Set(group.flatMap(({ sheet }) => Object.keys(sheet.proficiencies ?? {})))].map((name) => ({
    name,
  }));
  const named = [stat];
  for (const word of skills) named.push((yield* pick(who, known, word, "proficiency")).name);
  const bonuses = new Map(named.flatMap((name) => proficiencyIn(who, name)).map((term) => [term[1], term]));
  return [
    stat === ARMOR_BREAK ? [armorBreak(who.sheet), "Armor Break"] : statTerm(who, stat as Stat),
    ...bonuses.values(),
  ];
}

function* argue(who: Fighter, how: string): HairoruProcedure<number> {
  const terms = termsFor(who, "checks", [
    ...nonZero(statTerm(who, "cha"), [who.sheet.fable, "Fable"]),
    ...proficiencyIn(who, how),
  ]);
  const [thrown] = yield* throwD20(testOf(who, how, terms), {
    name: "roll",
    owner: who,
    label: `${who.sheet.name} argues`,
  });
  yield { type: "argued", who: who.id, how, ...thrown };
  return totalOf(thrown);
}

export const checkVerbs: Verb<Fighter, HairoruEvent>[] = [
  verb({
    name: "check",
    group: "Table",
    summary: "Roll a d20 with a stat or Armor Break",
    key: "k",
    params: {
      target: TARGETS,
      stat: { kind: "word", hint: "STAT", oneOf: [...STATS, ARMOR_BREAK], ask: "which stat?" },
      vs: { kind: "opposition", named: true, optional: true, hint: "N|NAME.STAT" },
      skills: { kind: "words", named: true, optional: true, hint: "A,B" },
      bonus: BONUS,
      adv: FLAG,
      dis: FLAG,
    },
    asks: ["roll"],
    fix: "roll",
    *play(_, { target, stat, vs, skills, bonus = 0, adv, dis }) {
      const against =
        typeof vs === "object" ? yield* makeCheck(vs.who, checkOf(vs.who, yield* checkTerms(vs.who, vs.word), {})) : vs;
      const rollers = rollersAmong(target);
      const tests: Test[] = [];
      for (const who of rollers) {
        const terms = [...(yield* checkTerms(who, stat, skills, rollers)), ...nonZero([bonus, "bonus"])];
        tests.push(checkOf(who, terms, { against, edge: edgeOf(adv, dis), pause: true }));
      }
      for (const [index, who] of rollers.entries())
        yield* makeCheck(who, tests[index] as Test, { together: rollers.length > 1 });
    },
  }),
  verb({
    name: "dispute",
    group: "Table",
    summary: "Settle an argument: two at a time, the winner facing the next",
    params: { target: TARGETS, other: { ...TARGETS, rest: true, ask: "against whom?" } },
    asks: ["argue", "roll", "fable"],
    *play(_, { target, other }) {
      const all = [...new Set([...target, ...other])];
      if (all.length < 2) yield* giveUp("A dispute takes two.");
      const manners = new Map<Fighter, string>();
      for (const owner of all) {
        const options = MANNERS.map((value) => ({
          value,
          detail: proficiencyIn(owner, value).map(([bonus]) => `${signed(bonus)} proficiency`)[0],
        }));
        const best = MANNERS.reduce((one, next) =>
          sum(proficiencyIn(owner, next)) > sum(proficiencyIn(owner, one)) ? next : one,
        );
        const label = `How does ${owner.sheet.name} argue?`;
        manners.set(owner, yield* choose({ ask: "choice", name: "argue", owner, label, options, fallback: best }));
      }
      let winner = all[0] as Fighter;
      for (const rival of all.slice(1)) {
        let lead = 0;
        while (lead === 0)
          lead = (yield* argue(winner, manners.get(winner) ?? "")) - (yield* argue(rival, manners.get(rival) ?? ""));
        if (lead < 0) winner = rival;
      }
      yield { type: "disputeWon", who: winner.id };
      for (const owner of all) {
        const by = yield* choose({
          ask: "choice",
          name: "fable",
          owner,
          label: `Which way does ${owner.sheet.name}'s Fable move?`,
          options: ["+1", "-1"].map((value) => ({ value, key: value.charAt(0) })),
        });
        yield { type: "fableMoved", who: owner.id, by: Number(by), reason: "the dispute" };
      }
    },
  }),
];
