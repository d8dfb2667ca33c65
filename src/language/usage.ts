import type { Group, Kind, Param, Syntax } from "../engine/verb";

const HINTS: Partial<Record<Kind, string>> = {
  combatant: "NAME",
  combatants: "NAMES",
  number: "N",
  fields: "field=value…",
};

export function hintOf(name: string, param: Param): string {
  const value = param.hint ?? HINTS[param.kind] ?? name.toUpperCase();
  if (param.kind === "flag") return name;
  return param.named ? `${name}=${value}` : value;
}

export function usageOf(verb: Syntax): string {
  const params = Object.entries(verb.params).toSorted(
    ([, a], [, b]) => Number(a.optional ?? false) - Number(b.optional ?? false),
  );
  return [
    verb.name,
    ...params.map(([name, param]) => (param.optional ? `[${hintOf(name, param)}]` : hintOf(name, param))),
  ].join(" ");
}

/** In the order that help and the docs give them. */
export const GROUPS: readonly Group[] = ["Fight", "Actions", "Health", "Roster", "Between fights", "Table", "History"];
