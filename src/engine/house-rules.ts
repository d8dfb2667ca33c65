import type { HouseRules } from "./fight";
import { Problem } from "./problem";
import type { Rules } from "./system";
import { foldKeyword, listed, suggest } from "./words";

type Offered = Rules["houseRules"];

export function defaultHouseRules(offered: Offered): HouseRules {
  return Object.fromEntries(Object.entries(offered).map(([name, { values }]) => [name, values[0] ?? ""]));
}

export function readHouseRule(
  offered: Offered,
  typedName: string,
  typedValue: string,
): { name: string; value: string } {
  const [name, rule] = Object.entries(offered).find(([known]) => foldKeyword(known) === foldKeyword(typedName)) ?? [];
  if (!name || !rule)
    throw new Problem(`There is no house rule "${typedName}".${suggest(typedName, Object.keys(offered))}`);
  const value = rule.values.find((known) => known === typedValue.toLowerCase());
  if (!value) throw new Problem(`${name} can be ${listed(rule.values)}, not "${typedValue}".`);
  return { name, value };
}
