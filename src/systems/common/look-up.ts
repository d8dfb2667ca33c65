import type { Combatant } from "../../engine/fight";
import { theOne } from "../../engine/matching";
import { orGiveUp, type Procedure } from "../../engine/procedure";
import type { Shelf } from "../../engine/system";
import type { Fields } from "../../engine/verb";

export function* edited<T extends { name: string }>(shelf: Shelf, entry: T, fields: Fields): Procedure<never, T> {
  return yield* orGiveUp(() => shelf.edit(entry, fields));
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
