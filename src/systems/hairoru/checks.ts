import { STATS, type Stat } from "../../engine/fight";
import { choose, giveUp, optionsOf, roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { FLAG, TARGET, type Verb } from "../../engine/verb";
import { edgeOf } from "../common/actions";
import type { Fighter } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { d20With, totalOf } from "./rolls";
import { armorBreak, statTerm, termsFor } from "./scores";

const ARMOR_BREAK = "armor-break";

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

function* argue(who: Fighter, how: string): HairoruProcedure<number> {
  const terms = termsFor(who, "check", nonZero(statTerm(who, "cha"), [who.sheet.fable, "Fable"]));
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
      bonus: { kind: "number", named: true, optional: true },
      adv: FLAG,
      dis: FLAG,
    },
    asks: ["roll"],
    fix: "roll",
    *play(_, { target, stat, vs, bonus = 0, adv, dis }) {
      const against =
        typeof vs === "object" ? yield* makeCheck(vs.who, [statTerm(vs.who, vs.word as Stat)], undefined) : vs;
      const term: Term =
        stat === ARMOR_BREAK ? [armorBreak(target.sheet), "Armor Break"] : statTerm(target, stat as Stat);
      yield* makeCheck(target, [term, ...nonZero([bonus, "bonus"])], against, edgeOf(adv, dis));
    },
  }),
  verb({
    name: "dispute",
    group: "Table",
    summary: "Settle an argument between two",
    params: { target: TARGET, other: { ...TARGET, ask: "against whom?" } },
    asks: ["argue", "roll", "fable"],
    *play(_, { target, other }) {
      if (target === other) yield* giveUp("A dispute takes two.");
      const manner = (owner: Fighter): HairoruProcedure<string> =>
        choose({
          ask: "choice",
          name: "argue",
          owner,
          label: `How does ${owner.sheet.name} argue?`,
          options: optionsOf(["persuasion", "deceit", "intimidation"]),
          fallback: "persuasion",
        });
      const [first, second] = [yield* manner(target), yield* manner(other)];
      let lead = 0;
      while (lead === 0) lead = (yield* argue(target, first)) - (yield* argue(other, second));
      yield { type: "disputeWon", who: (lead > 0 ? target : other).id };
      for (const owner of [target, other]) {
        const by = yield* choose({
          ask: "choice",
          name: "fable",
          owner,
          label: `Which way does ${owner.sheet.name}'s Fable move?`,
          options: optionsOf(["+1", "-1"]),
        });
        yield { type: "fableMoved", who: owner.id, by: Number(by), reason: "the dispute" };
      }
    },
  }),
];
