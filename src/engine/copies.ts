import type { Combatant, Fight } from "./fight";

export function copyOf(fight: Fight): Fight {
  // Not `map`, whose arrays change their kind once it is optimised, so that all that reads them is compiled again.
  const combatants: Combatant[] = [];
  for (const one of fight.combatants) combatants.push(twinOf(one));
  return { ...fight, combatants };
}

/** A copy that will only be read, and so shares with an `earlier` one each combatant who is as they were. */
export function thriftyCopyOf(fight: Fight, earlier: Fight): Fight {
  const combatants = fight.combatants.map((one, place) => {
    const former = earlier.combatants[place];
    return former && isSame(one, former, "ledger") && isSame(Object(one.ledger), Object(former.ledger))
      ? former
      : twinOf(one);
  });
  return { ...fight, combatants };
}

function isSame<T extends object>(one: T, other: T, except?: keyof T): boolean {
  for (const key in one) if (one[key] !== other[key] && key !== except) return false;
  return true;
}

/** Written out, as a spread would give V8 several shapes of combatant, and every rule would be slower for it. */
function twinOf(one: Combatant): Combatant {
  const { id, number, batch, member, sheet, health, maxHealth, temp, healthBeforeCap, fate, away, hidden } = one;
  const { knownAs, surprised, conditions, at, spent, rank, seat, hadTurn } = one;
  // biome-ignore format: one field a line would say no more.
  return {
    id, number, batch, member, sheet, health, maxHealth, temp, healthBeforeCap, fate, away, hidden,
    knownAs, surprised, conditions, at, spent, rank, seat, hadTurn, ledger: Object.assign({}, one.ledger),
  };
}
