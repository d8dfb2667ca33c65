import { choose, type Option, type Procedure, withForm, write } from "../../engine/procedure";
import { describeEffects } from "../../engine/rulings";
import { type Condition, STAT_LABEL, STATS } from "../../engine/sheet";
import type { Card } from "../../engine/text";
import { counted } from "../../engine/words";
import { conditions } from "../sheets/rulings-shelf";
import { edited } from "./look-up";
import { blankRow } from "./sheet-rows";

export const RULING_ASKS = ["ruling.name", "ruling.effect", "ruling.value"];

const DONE = "done";
const NUMBER = "such as 2 or -2";
const DICE = "dice or a number, such as 1d4";

const PARTS: readonly (Option & { readonly hint?: string })[] = [
  { value: DONE, key: "o", detail: "apply it, and keep it in the library" },
  { value: "turns", key: "t", detail: "how long it lasts", hint: "how many of the bearer's turns" },
  { value: "public", key: "p", detail: "the players see it" },
  { value: "attack", key: "a", detail: "± to the bearer's attacks", hint: NUMBER },
  { value: "defence", key: "d", detail: "± to keeping an attack off", hint: NUMBER },
  { value: "checks", key: "c", detail: "± to every other d20", hint: NUMBER },
  { value: "damage", key: "m", detail: "as each turn begins", hint: DICE },
  { value: "heal", key: "h", detail: "as each turn begins", hint: DICE },
  { value: "skip", key: "s", detail: "the bearer loses their turns" },
  { value: "extra", key: "x", detail: "± to the damage of each hit", hint: NUMBER },
  { value: "speed", key: "f", detail: "± feet of movement", hint: NUMBER },
  ...STATS.map((value, index) => ({ value, key: `${index + 1}`, detail: `± ${STAT_LABEL[value]}`, hint: NUMBER })),
];

/** A short form, for a condition of the GM's own. */
export function* inventRuling(typed: string): Procedure<never, Condition> {
  const name =
    typed ||
    (yield* write({ ask: "writing", name: "ruling.name", label: "The condition's name", hint: "such as burning" }));
  let ruling = yield* edited(conditions, { name }, {});
  const form = (): Card => ({
    title: ruling.name,
    rows: [
      blankRow("Effects", [describeEffects(ruling)]),
      blankRow("Lasts", [ruling.turns ? counted(ruling.turns, "turn") : "until it is cleared"]),
    ],
  });
  function* interview(): Procedure {
    for (;;) {
      const options = PARTS.map(({ hint: _, ...option }) => option);
      const field = yield* choose({
        ask: "choice",
        name: "ruling.effect",
        label: `What does ${ruling.name} do?`,
        options,
      });
      if (field === DONE) return;
      const { hint } = PARTS.find(({ value }) => value === field) ?? {};
      const value = hint
        ? yield* write({ ask: "writing", name: "ruling.value", label: field, hint })
        : Reflect.get(ruling, field)
          ? ""
          : "yes";
      ruling = yield* edited(conditions, ruling, { [field]: value });
    }
  }
  yield* withForm(form, interview());
  return ruling;
}
