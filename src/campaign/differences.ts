import { isDeepStrictEqual } from "node:util";
import { countOf, describeItem, itemNamed } from "../engine/inventory";
import { describeEffects } from "../engine/rulings";
import type { Character, Item } from "../engine/sheet";
import type { System } from "../engine/system";
import { isNamed, partsOf, without } from "./carrying";

type Fields = Readonly<Record<string, unknown>>;

/** Each way in which a character has changed, such as "money 10 → 15" or "gains rope". */
export function differences(system: System, was: Character, is: Character): string[] {
  const [from, to] = [was, is].map((one) => standingOf(system, one));
  const { items: formerItems, ...former } = partsOf(was).sheet;
  const { items, ...sheet } = partsOf(is).sheet;
  return [
    ...(from === to ? [] : [`${from} → ${to}`]),
    ...inFields({ money: 0, ...former }, { money: 0, ...sheet }),
    ...inItems(formerItems, items),
  ];
}

function standingOf(system: System, character: Character): string {
  const most = system.maxHealth(character);
  const { status, health = most, temp, conditions = [], hidden } = character;
  const borne = conditions.map((one) => system.presentation.nameOf(one) + describeEffects(one).replace(/.+/, " ($&)"));
  return [status ?? `${health}/${most}`, temp && `+${temp} temp`, ...borne, hidden && "hidden"]
    .filter(Boolean)
    .join(" ");
}

function inFields(was: Fields, is: Fields): string[] {
  return Object.keys({ ...was, ...is }).flatMap((field) => {
    const [from, to] = [was[field], is[field]];
    if (isDeepStrictEqual(from, to)) return [];
    if (Array.isArray(from ?? to)) {
      const [one = [], other = []] = [from, to] as (unknown[] | undefined)[];
      const titled = (sign: string) => (entry: unknown) => `${field} ${sign} ${titleOf(entry)}`;
      return [...without(one, other).map(titled("-")), ...without(other, one).map(titled("+"))];
    }
    if (typeof (from ?? to) === "object") return inFields((from ?? {}) as Fields, (to ?? {}) as Fields);
    return `${field} ${from ?? "none"} → ${to ?? "none"}`;
  });
}

function titleOf(entry: unknown): string {
  return isNamed(entry) ? entry.name : typeof entry === "object" ? Object.values(entry ?? {}).join(" ") : String(entry);
}

function inItems(was: readonly Item[], is: readonly Item[]): string[] {
  return [...new Set([...was, ...is].map(({ name }) => name))].flatMap((name) => {
    const [from, to] = [itemNamed(was, name), itemNamed(is, name)];
    const gain = countOf(to) - countOf(from);
    const traits = from && to ? inFields({ ...from, count: 0 }, { ...to, count: 0 }) : [];
    return [
      ...(gain === 0 ? [] : [`${gain > 0 ? "gains" : "loses"} ${describeItem({ name, count: Math.abs(gain) })}`]),
      ...traits.map((trait) => `${name}: ${trait}`),
    ];
  });
}
