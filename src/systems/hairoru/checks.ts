import { STAT_NAMES, STATS, type Stat } from "../../engine/fight";
import { choose, giveUp, roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { FLAG, TARGET, TARGETS, type Verb } from "../../engine/verb";
import { foldKeyword, signed } from "../../engine/words";
import { edgeOf } from "../common/actions";
import { pick } from "../common/look-up";
import type { Fighter } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { d20With, totalOf } from "./rolls";
import { armorBreak, statTerm, termsFor } from "./scores";

const ARMOR_BREAK = "armor-break";
const MANNERS = ["persuasion", "deceit", "intimidation"];

/** Gives the total. With nothing to beat, the log only reports it. */
export function* makeCheck(who: Fighter, own: Term[], against: number | undefined, edge = 0): HairoruProcedure<number> {
  const terms = termsFor(who, "check", own);
  const label = `${who.sheet.name} checks ${terms[0]?.[1]}`;
  const needs = against === undefined ? undefined : against - sum(terms);
  const die = yield* roll({
    ask: "roll",
    name: "roll",
    owner: who,
    aliases: [`${who.id}.save`],
    label,
    dice: d20With(edge),
    needs,
  });
  yield {
    type: "checked",
    who: who.id,
    die,
    terms,
    edge: edge || undefined,
    against,
    passed: needs === undefined ? undefined : die >= needs,
  };
  return totalOf({ die, terms });
}

const SPELLINGS: Readonly<Record<string, readonly string[]>> = { deceit: ["deception"], intimidation: ["intimation"] };

/** One that is named for a stat, or for a way of arguing, counts without being asked for. */
function proficiencyIn({ sheet }: Fighter, what: string): Term[] {
  const names = [what, STAT_NAMES[what as Stat] ?? what, ...(SPELLINGS[what] ?? [])].map(foldKeyword);
  const [name, bonus] =
    Object.entries(sheet.proficiencies ?? {}).find(([held]) => names.includes(foldKeyword(held))) ?? [];
  return name && bonus ? [[bonus, `${name} proficiency`]] : [];
}

/** A stat, and every proficiency that bears on it. */
export function* checkTerms(who: Fighter, stat: string, skills: readonly string[] = []): HairoruProcedure<Term[]> {
  const known = Object.keys(who.sheet.proficiencies ?? {}).map((name) => ({ name }));
  const named = [stat];
  for (const word of skills) named.push((yield* pick(who, known, word, "proficiency")).name);
  const bonuses = new Map(named.flatMap((name) => proficiencyIn(who, name)).map((term) => [term[1], term]));
  return [
    stat === ARMOR_BREAK ? [armorBreak(who.sheet), "Armor Break"] : statTerm(who, stat as Stat),
    ...bonuses.values(),
  ];
}

function* argue(who: Fighter, how: string): HairoruProcedure<number> {
  const terms = termsFor(who, "check", [
    ...nonZero(statTerm(who, "cha"), [who.sheet.fable, "Fable"]),
    ...proficiencyIn(who, how),
  ]);
  const die = yield* roll({
    ask: "roll",
    name: "roll",
    owner: who,
    label: `${who.sheet.name} argues`,
    dice: d20With(0),
  });
  yield { type: "argued", who: who.id, how, die, terms };
  return totalOf({ die, terms });
}

export const checkVerbs: Verb<Fighter, HairoruEvent>[] = [
  verb({
    name: "check",
    group: "Table",
    summary: "Roll a d20 with a stat or Armor Break",
    key: "k",
    params: {
      target: TARGET,
      stat: { kind: "word", hint: "STAT", oneOf: [...STATS, ARMOR_BREAK], ask: "which stat?" },
      vs: { kind: "opposition", named: true, optional: true, hint: "N|NAME.STAT" },
      skills: { kind: "words", named: true, optional: true, hint: "A,B" },
      bonus: { kind: "number", named: true, optional: true },
      adv: FLAG,
      dis: FLAG,
    },
    asks: ["roll"],
    fix: "roll",
    *play(_, { target, stat, vs, skills, bonus = 0, adv, dis }) {
      const against =
        typeof vs === "object" ? yield* makeCheck(vs.who, yield* checkTerms(vs.who, vs.word), undefined) : vs;
      const terms = [...(yield* checkTerms(target, stat, skills)), ...nonZero([bonus, "bonus"])];
      yield* makeCheck(target, terms, against, edgeOf(adv, dis));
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
