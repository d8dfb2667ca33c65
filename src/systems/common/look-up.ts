import type { Combatant, Sheet } from "../../engine/fight";
import { theOne } from "../../engine/matching";
import { orGiveUp, type Procedure } from "../../engine/procedure";
import type { Shelf } from "../../engine/system";
import type { Fields } from "../../engine/verb";

export function* edited<T extends { name: string }>(shelf: Shelf, entry: T, fields: Fields): Procedure<never, T> {
  return yield* orGiveUp(() => shelf.edit(entry, fields));
}

/** An item or an attack from its name and fields, checked as it would be in that list of the sheet. */
export function* newEntry<T>(
  shelf: Shelf,
  sheet: Sheet,
  list: string,
  name: string,
  fields: Fields,
): Procedure<never, T> {
  const traits = Object.entries(fields).map(([field, value]) => [`${list}.1.${field}`, value]);
  const holder: Sheet = yield* edited(
    shelf,
    { ...sheet, [list]: [] },
    { [`${list}+`]: name, ...Object.fromEntries(traits) },
  );
  return (Reflect.get(holder, list) as [T])[0];
}

/** Finds one of a combatant's things by its name or the start of it. */
export function* pick<T extends { name: string }>(
  owner: Combatant,
  things: readonly T[],
  name: string,
  noun: string,
): Procedure<never, T> {
  return yield* orGiveUp(() => theOne(name, things, `${owner.sheet.name} has no ${noun}`));
}
