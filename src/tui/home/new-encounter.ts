import { createEncounter } from "../../app/encounters";
import { localDate } from "../../app/listing";
import { span } from "../../engine/text";
import { freeName } from "../../storage/catalog";
import { SYSTEMS } from "../../systems";
import { Field } from "../field";
import { bind } from "../keymap";
import { question } from "../prompts/text";
import type { Prompt, Screen } from "../screen";

/** Enter alone is enough: the name defaults to today's date, and the rules to those last played. */
export function newEncounterPrompt(
  screen: Screen,
  lastRules: string | undefined,
  created: (file: string) => void,
): Prompt {
  const field = new Field();
  const suggested = freeName(`Fight of ${localDate(new Date())}`);
  let system = SYSTEMS.find(({ id }) => id === lastRules) ?? SYSTEMS[0];
  return {
    field,
    label: () => question("Name:"),
    ghost: () => (field.text ? "" : suggested),
    context: () => [
      span("Rules: "),
      ...SYSTEMS.flatMap((one) => [span(` ${one.title} `, one === system ? "picked" : "faint"), span(" ")]),
    ],
    keys: () =>
      bind("New encounter", {
        accept: () => created(createEncounter(field.text.trim() || suggested, system)),
        rules: () => (system = SYSTEMS[SYSTEMS.indexOf(system) + 1] ?? SYSTEMS[0]),
        back: () => screen.stepBack(),
      }),
  };
}
