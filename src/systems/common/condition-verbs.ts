import { writeDice } from "../../engine/dice";
import type { Event } from "../../engine/events";
import type { Combatant, Fight } from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { theOne } from "../../engine/matching";
import { Problem } from "../../engine/problem";
import { giveUp, type Option, optionsOf, orGiveUp } from "../../engine/procedure";
import { describeEffects, describeRuling, effectsOf, MEASURES, rulingFor } from "../../engine/rulings";
import type { Effects, Measure } from "../../engine/sheet";
import { FLAG, type Scene, TARGET, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { foldKeyword } from "../../engine/words";
import { BONUS } from "./actions";
import { appliedUnlessWeaker, cleared, conditionNamed, type Levelled } from "./conditions";
import { conditionInWords } from "./phrases";
import type { Referee } from "./referee";
import { inventRuling, RULING_ASKS } from "./ruling-form";

const ONE_TIMER = "Give turns= or until=, not both.";
const DICE = { kind: "dice", named: true, optional: true, hint: "DICE" } as const;
const EFFECT_PARAMS = {
  ...(Object.fromEntries(MEASURES.map((measure) => [measure, BONUS])) as Record<Measure, typeof BONUS>),
  damage: DICE,
  heal: DICE,
  skip: FLAG,
  public: FLAG,
} as const;

/** Effects that are given take the place of all that the label had. With none, it has those of last time, or the library's. */
function ruledBefore(fight: Fight, label: string, { public: seen, ...given }: Effects): Omit<Levelled, "name"> {
  const saved = fight.stock.find(
    ({ shelf, entry }) => shelf === "conditions" && foldKeyword(entry.name) === foldKeyword(label),
  );
  const before = rulingFor(fight, label);
  const isNew = Object.values(given).some((value) => value !== undefined);
  const former =
    before && (describeEffects(before) || !saved) ? effectsOf(before) : (saved?.entry as Levelled | undefined);
  return { ...(isNew ? given : former), public: seen ?? former?.public };
}

export function conditionVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"condition" | "clear", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  const offered = ({ fight }: Scene<C>): Option[] => [
    ...fight.rulings.map((ruling) => ({
      value: ruling.name,
      detail: [Object.hasOwn(game.conditions, ruling.name) && game.conditions[ruling.name], describeRuling(ruling)]
        .filter(Boolean)
        .join(", "),
      pairs: ruling.turns ? { turns: `${ruling.turns}` } : undefined,
    })),
    ...Object.entries(game.conditions).flatMap(([value, detail]) =>
      rulingFor(fight, value) ? [] : [{ value, detail }],
    ),
  ];
  return {
    condition: verb({
      name: "condition",
      group: "Health",
      summary: "Apply a condition, for good or on a timer, with any effects that you rule",
      key: "c",
      params: {
        target: TARGETS,
        label: {
          kind: "word",
          rest: true,
          ask: "which? Add turns=N for a timer",
          options: offered,
          inWords: conditionInWords,
          shelf: "conditions",
          invent: "A new one, with effects…",
        },
        turns: { kind: "number", named: true, optional: true, range: [1, 10_000] },
        until: { ...TARGET, named: true, optional: true },
        level: { kind: "number", named: true, optional: true, range: [1, 3] },
        ...EFFECT_PARAMS,
        keep: FLAG,
      },
      asks: RULING_ASKS,
      fix: "turns",
      vet({ keep, turns, until }) {
        if (keep) throw new Problem("keep saves to the library, which a kept command cannot.");
        if (turns && until) throw new Problem(ONE_TIMER);
      },
      *play(fight, { target, label, turns, until, level, keep, damage, heal, ...numbers }) {
        if (turns && until) yield* giveUp(ONE_TIMER);
        const given = { ...numbers, damage: damage && writeDice(damage), heal: heal && writeDice(heal) };
        const ruling: Levelled =
          label === null
            ? yield* inventRuling(String(Object(numbers).invented ?? ""))
            : { ...ruledBefore(fight, label, given), name: label };
        if (ruling.name.length > LIMITS.nameLength)
          yield* giveUp(`A condition's name has at most ${LIMITS.nameLength} characters.`);
        const timer = until ? { until: until.id } : (turns ?? ruling.turns) ? { turns: turns ?? ruling.turns } : {};
        const strength = level ?? ruling.level;
        for (const who of target) {
          const spellings = [
            ...Object.keys(game.conditions),
            ...who.conditions.map(({ name }) => name),
            ...fight.rulings.map(({ name }) => name),
          ];
          const name = conditionNamed(ruling.name, spellings, game.synonyms);
          yield {
            ...appliedUnlessWeaker(who, { name, ...timer, ...(strength && { level: strength }), ...effectsOf(ruling) }),
            ruled: true,
          };
        }
        if (keep || label === null)
          yield {
            type: "shelved",
            shelf: "conditions",
            entry: { name: ruling.name, ...("turns" in timer && timer), ...effectsOf(ruling) },
          };
      },
    }),
    clear: verb({
      name: "clear",
      group: "Health",
      summary: "End a condition",
      key: "z",
      params: {
        target: { ...TARGETS, prefer: (who) => who.conditions.length > 0 },
        label: {
          kind: "word",
          rest: true,
          ask: "which?",
          options: ({ target }) => optionsOf(target?.conditions.map(({ name }) => name) ?? []),
        },
      },
      *play(_, { target, label }) {
        const borne = [...new Set(target.flatMap((who) => who.conditions.map(({ name }) => name)))];
        const meant = conditionNamed(label, [], game.synonyms);
        const { name } = yield* orGiveUp(() =>
          theOne(
            borne.includes(meant) ? meant : label,
            borne.map((name) => ({ name })),
            "There is no condition",
          ),
        );
        for (const who of target) if (who.conditions.some((one) => one.name === name)) yield cleared(who, name);
      },
    }),
  };
}
