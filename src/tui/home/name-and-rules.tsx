import { type ReactElement, useState } from "react";
import { localDate } from "../../app/listing";
import type { System } from "../../engine/system";
import { span } from "../../engine/text";
import { freeName } from "../../storage/catalog";
import { SYSTEMS } from "../../systems";
import { useField } from "../field";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";

export function todaysName(): string {
  return freeName(`Fight of ${localDate(new Date())}`);
}

interface NameAndRulesProps {
  readonly label: string;
  readonly suggested: string;
  readonly rules?: string;
  onSubmit(name: string, system: System): void;
}

/** For a new encounter or campaign. Enter alone is enough: there is a name ready, and the rules are those last played. */
export function NameAndRules({ label, suggested, rules, onSubmit }: NameAndRulesProps): ReactElement {
  const back = useBack();
  const field = useField();
  const [system, setSystem] = useState(SYSTEMS.find(({ id }) => id === rules) ?? SYSTEMS[0]);
  const keys = bindKeys("New encounter", {
    accept: () => onSubmit(field.text.trim() || suggested, system),
    rules: () => setSystem(SYSTEMS[SYSTEMS.indexOf(system) + 1] ?? SYSTEMS[0]),
    back,
  });
  const choices = SYSTEMS.flatMap((one) => [span(` ${one.title} `, one === system ? "picked" : "faint"), span(" ")]);
  return (
    <Prompt
      label={label}
      field={field}
      ghost={field.text ? "" : suggested}
      context={[span("Rules: "), ...choices]}
      keys={keys}
    />
  );
}
