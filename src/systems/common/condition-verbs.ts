import type { Event } from "../../engine/events";
import type { Combatant } from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { theOne } from "../../engine/matching";
import { giveUp, optionsOf, orGiveUp } from "../../engine/procedure";
import { TARGET, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { appliedUnlessWeaker, cleared, conditionNamed } from "./conditions";
import { conditionInWords } from "./phrases";
import type { Referee } from "./referee";

export function conditionVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"condition" | "clear", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  const known = Object.entries(game.conditions).map(([value, detail]) => ({ value, detail }));
  return {
    condition: verb({
      name: "condition",
      group: "Health",
      summary: "Apply a condition, for good or on a timer",
      key: "c",
      params: {
        target: TARGETS,
        label: {
          kind: "word",
          rest: true,
          ask: "which? Add turns=N for a timer",
          options: () => known,
          inWords: conditionInWords,
        },
        turns: { kind: "number", named: true, optional: true, range: [1, 10_000] },
        until: { ...TARGET, named: true, optional: true },
        level: { kind: "number", named: true, optional: true, range: [1, 3] },
      },
      fix: "turns",
      *play(_, { target, label, turns, until, level }) {
        if (turns && until) yield* giveUp("Give turns= or until=, not both.");
        if (label.length > LIMITS.nameLength)
          yield* giveUp(`A condition's name has at most ${LIMITS.nameLength} characters.`);
        for (const who of target) {
          const spellings = [...Object.keys(game.conditions), ...who.conditions.map(({ name }) => name)];
          const name = conditionNamed(label, spellings, game.synonyms);
          yield appliedUnlessWeaker(who, {
            name,
            ...(turns && { turns }),
            ...(until && { until: until.id }),
            ...(level && { level }),
          });
        }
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
