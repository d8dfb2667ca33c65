import { type Combatant, type Fight, get } from "./fight";
import type { CombatantId } from "./sheet";

/** Puts a combatant into the turn order. A newcomer placed ahead of whoever is acting waits for the next round. */
export function takeRank(fight: Fight, who: Combatant, rank: number): void {
  const isNewcomer = who.rank === null;
  const { combatants, turn } = fight;
  const isSorted = combatants[0]?.rank !== null;
  who.rank = rank;
  if (isSorted) moveIntoPlace(combatants, who);
  else combatants.sort(byRank);
  fight.passed = 0;
  if (isNewcomer && turn && combatants.indexOf(who) < combatants.findIndex(({ id }) => id === turn)) who.hadTurn = true;
}

function moveIntoPlace(order: Combatant[], who: Combatant): void {
  let place = order.indexOf(who);
  for (; place > 0 && byRank(order[place - 1] as Combatant, who) > 0; place--)
    order[place] = order[place - 1] as Combatant;
  for (; place < order.length - 1 && byRank(order[place + 1] as Combatant, who) < 0; place++)
    order[place] = order[place + 1] as Combatant;
  order[place] = who;
}

export function reorder(fight: Fight, order: Combatant[]): void {
  const places = fight.combatants.filter((one) => order.includes(one)).map(({ rank, seat }) => ({ rank, seat }));
  for (const [index, one] of order.entries()) Object.assign(one, places[index]);
  fight.combatants.sort(byRank);
  fight.passed = 0;
}

function byRank(one: Combatant, other: Combatant): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (one.rank ?? last) - (other.rank ?? last) || one.seat - other.seat;
}

export function beginTurn(fight: Fight, who: Combatant): void {
  who.hadTurn = true;
  who.surprised = false;
  while (fight.combatants[fight.passed]?.hadTurn) fight.passed += 1;
  if (who.conditions.length > 0)
    who.conditions = who.conditions.map((one) => (one.turns && !one.until ? { ...one, running: true } : one));
  if (fight.awaiting.length === 0) return;
  const bearers = fight.awaiting
    .map((id) => get(fight, id))
    .filter(({ conditions }) => conditions.some(({ until }) => until));
  fight.awaiting = bearers.map(({ id }) => id);
  for (const bearer of bearers)
    bearer.conditions = bearer.conditions.map((one) =>
      one.turns && one.until === who.id ? { ...one, turns: one.turns - 1 } : one,
    );
}

/** A turn that is shared goes on until the last of them has ended it. */
export function leaveTurn(fight: Fight, who: CombatantId): void {
  if (!fight.sharing.includes(who)) fight.turn = fight.sharing[0] ?? null;
  if (fight.sharing.length > 0) fight.sharing = fight.sharing.filter((id) => id !== who && id !== fight.turn);
}

export function runDownTimers(who: Combatant): void {
  if (who.conditions.length === 0) return;
  who.conditions = who.conditions.map((one) =>
    one.turns && one.running ? { ...one, turns: one.turns - 1, running: false } : one,
  );
}
