import { type Line, span } from "../../engine/text";
import type { Syntax } from "../../engine/verb";
import { GROUPS, usageOf } from "../../language/usage";
import { type Binding, type Context, FIELD_KEYS, KEYS, keyNames } from "../keys";
import type { Prompt, Screen } from "../screen";
import { padded, wrap } from "../typesetting";
import { pagePrompt } from "./page";

const KEY_COLUMN = 16;

export function helpPrompt(screen: Screen, contexts: readonly Context[], verbs: readonly Syntax[] = []): Prompt {
  const lines = (width: number): Line[] => {
    const entry = (name: string, text: Line): Line[] =>
      wrap(text, width - KEY_COLUMN).map((line, index) => [
        ...padded([span(index === 0 ? ` ${name}` : "", "accent")], KEY_COLUMN),
        ...line,
      ]);
    const section = (title: string, rows: Line[]): Line[] =>
      rows.length > 0 ? [[span(title, "strong")], ...rows, []] : [];
    const keys = (context: Context): Line[] =>
      section(
        context,
        (Object.values(KEYS[context]) as Binding[]).flatMap((binding) =>
          entry(keyNames(binding.keys).join(" "), [span(binding.help)]),
        ),
      );
    const command = (verb: Syntax): Line[] => [
      ...entry(verb.name, [span(verb.summary)]),
      ...entry("", [span(usageOf(verb) + (verb.asks?.length ? ` · asks ${verb.asks.join(", ")}` : ""), "faint")]),
    ];
    return [
      ...section(
        "Actions",
        verbs.flatMap(({ key, summary }) => (key ? entry(key, [span(summary)]) : [])),
      ),
      ...contexts.flatMap(keys),
      ...GROUPS.flatMap((group) =>
        section(`Commands: ${group}`, verbs.filter((verb) => verb.group === group).flatMap(command)),
      ),
      ...wrap([span(FIELD_KEYS, "faint")], width),
    ];
  };
  return pagePrompt(screen, { title: "Help", lines: ({ width }) => lines(width) });
}
