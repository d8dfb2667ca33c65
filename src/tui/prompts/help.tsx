import type { ReactElement } from "react";
import { type Line, span } from "../../engine/text";
import type { Syntax } from "../../engine/verb";
import { GROUPS, usageOf } from "../../language/usage";
import { type Binding, type Context, FIELD_KEYS, KEYS, keyNames } from "../keys";
import { padded, wrap } from "../typesetting";
import { Page } from "./page";

const KEY_COLUMN = 16;

export function Help({
  on,
  verbs = [],
  camp = false,
}: {
  on: readonly Context[];
  verbs?: readonly Syntax[];
  camp?: boolean;
}): ReactElement {
  return <Page title="Help" lines={({ width }) => helpLines(on, verbs, camp, width)} />;
}

function helpLines(contexts: readonly Context[], verbs: readonly Syntax[], camp: boolean, width: number): Line[] {
  const entry = (name: string, text: Line): Line[] =>
    wrap(text, width - KEY_COLUMN).map((line, index) => [
      ...padded([span(index === 0 ? ` ${name}` : "", "accent")], KEY_COLUMN),
      ...line,
    ]);
  const section = (title: string, rows: Line[]): Line[] =>
    rows.length > 0 ? [[span(title, "strong")], ...rows, []] : [];
  const key = ({ keys, help }: Binding): Line[] => entry(keyNames(keys).join(" "), [span(help)]);
  const command = (verb: Syntax): Line[] => [
    ...entry(verb.name, [span(verb.summary)]),
    ...entry("", [span(usageOf(verb) + (verb.asks?.length ? ` · asks ${verb.asks.join(", ")}` : ""), "faint")]),
  ];
  return [
    ...section(
      camp ? "In camp" : "Actions",
      verbs.flatMap((verb) => {
        const name = camp ? verb.campKey : verb.key;
        return name ? entry(name, [span(verb.summary)]) : [];
      }),
    ),
    ...contexts.flatMap((context) => section(context, Object.values<Binding>(KEYS[context]).flatMap(key))),
    ...GROUPS.flatMap((group) =>
      section(`Commands: ${group}`, verbs.filter((verb) => verb.group === group).flatMap(command)),
    ),
    ...wrap([span(FIELD_KEYS, "faint")], width),
  ];
}
