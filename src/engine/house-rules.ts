import type { Fight, HouseRules } from "./fight";
import { Problem } from "./problem";
import { foldKeyword, listed, suggest } from "./words";

/** A point on which the text is open, and a GM can choose for an encounter. */
export interface HouseRule<Value = string | number> {
  readonly name: string;
  readonly summary: string;
  /** The first is the default. */
  readonly values: readonly [Value, ...Value[]];
}

export function settingOf<Value>({ name, values }: HouseRule<Value>, { houseRules }: Fight): Value {
  const chosen = houseRules[name];
  for (const value of values) if (`${value}` === chosen) return value;
  return values[0];
}

export function defaultHouseRules(offered: readonly HouseRule[]): HouseRules {
  return Object.fromEntries(offered.map(({ name, values }) => [name, String(values[0])]));
}

export function readHouseRule(
  offered: readonly HouseRule[],
  typedName: string,
  typedValue: string,
): { name: string; value: string } {
  const rule = offered.find(({ name }) => foldKeyword(name) === foldKeyword(typedName));
  if (!rule)
    throw new Problem(
      `There is no house rule "${typedName}".${suggest(
        typedName,
        offered.map(({ name }) => name),
      )}`,
    );
  const values = rule.values.map(String);
  const value = values.find((known) => known === typedValue.toLowerCase());
  if (!value) throw new Problem(`${rule.name} can be ${listed(values)}, not "${typedValue}".`);
  return { name: rule.name, value };
}
