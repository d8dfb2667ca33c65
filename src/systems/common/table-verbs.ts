import { writeDice } from "../../engine/dice";
import type { Event } from "../../engine/events";
import type { Combatant } from "../../engine/fight";
import { readHouseRule } from "../../engine/house-rules";
import { orGiveUp } from "../../engine/procedure";
import { type Verb, verbMakers } from "../../engine/verb";
import { throwFor } from "./health-verbs";
import type { Referee } from "./referee";

export function tableVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"note" | "say" | "roll" | "rule", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  const settings = game.houseRules.flatMap(({ name, values, summary }) =>
    values.map((value) => ({ value: `${name}=${value}`, detail: summary })),
  );
  return {
    note: verb({
      name: "note",
      group: "Table",
      summary: "Write in the log; the players never see it",
      params: { text: { kind: "text", ask: "what?" } },
      *play(_, { text }) {
        yield { type: "noted", text };
      },
    }),
    say: verb({
      name: "say",
      group: "Table",
      summary: "A line for the players, on their screen and their phones",
      params: { text: { kind: "text", ask: "what?" } },
      *play(_, { text }) {
        yield { type: "said", text };
      },
    }),
    roll: verb({
      name: "roll",
      group: "Table",
      summary: "Roll any dice into the log",
      params: { dice: { kind: "dice", rest: true, ask: "which dice?" } },
      asks: ["roll"],
      *play(_, { dice }) {
        yield { type: "rolled", dice: writeDice(dice), terms: yield* throwFor("Roll", dice) };
      },
    }),
    rule: verb({
      name: "rule",
      group: "Table",
      summary: "Change a house rule for this encounter",
      params: { fields: { kind: "fields", hint: "NAME=VALUE", ask: "which?", options: () => settings } },
      *play(_, { fields }) {
        for (const [name, value] of Object.entries(fields)) {
          yield { type: "ruleSet", ...(yield* orGiveUp(() => readHouseRule(game.houseRules, name, value))) };
        }
      },
    }),
  };
}
