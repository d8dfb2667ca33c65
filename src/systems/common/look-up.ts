import type { Combatant } from "../../engine/fight";
import { theOne } from "../../engine/matching";
import { orGiveUp, type Procedure } from "../../engine/procedure";
import type { Sheet } from "../../engine/sheet";
import type { Shelf } from "../../engine/system";
import type { Fields } from "../../engine/verb";

export function* edited<T extends { name: string }>(
  shelf: Shelf<T>,
  entry: object,
  fields: Fields,
): Procedure<never, T> {
  return yield* orGiveUp(() => shelf.edit(entry, fields));
}

/** An item or an attack with fields changed, checked as it would be in that list of the sheet. */
export function* newEntry<T>(
  shelf: Shelf,
  sheet: Sheet,
  list: string,
  entry: object | string,
  fields: Fields,
): Procedure<never, T> {
  const traits = Object.entries(fields).map(([field, value]) => [`${list}.1.${field}`, value]);
  const start = yield* edited(shelf, { ...sheet, [list]: [entry] }, {});
  return (Reflect.get(yield* edited(shelf, start, Object.fromEntries(traits)), list) as [T])[0];
}

/** Finds one of a combatant's things by its name or the start of it. */
export function* pick<T extends { name: string }>(
  owner: Combatant,
  things: readonly T[],
  name: string,
  noun: string,
): Procedure<never, T> {
  for (const thing of things) if (thing.name === name) return thing;
  return yield* orGiveUp(() => theOne(name, things, `${owner.sheet.name} has no ${noun}`));
}
