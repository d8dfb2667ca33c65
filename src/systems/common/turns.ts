import { type Event, MISSED } from "../../engine/events";
import { type Combatant, type Fight, find, isUp, statusOf } from "../../engine/fight";
import type { Procedure } from "../../engine/procedure";
import { cleared, clearWhere } from "./conditions";
import type { Referee } from "./referee";

export function* endTurn(fight: Fight): Procedure {
  const who = find(fight, fight.turn);
  if (!who) return;
  yield { type: "turnEnded", who: who.id };
  for (const { name, turns } of who.conditions) if (turns === 0) yield cleared(who, name);
}

/** Gives the turn to the first whose turn has not yet come this round, or else to the `recipient`. */
export function* passTurn<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  recipient?: C,
): Procedure<E> {
  yield* endTurn(fight);
  if (!fight.combatants.some(isUp)) return;
  for (;;) {
    const who = fight.combatants.find((one) => !one.hadTurn);
    if (!who) {
      yield { type: "roundBegan" };
      continue;
    }
    const reason = whySkipped(game, who) ?? (recipient && who !== recipient ? MISSED : undefined);
    yield reason ? { type: "turnSkipped", who: who.id, reason } : { type: "turnBegan", who: who.id };
    if (fight.combatants.some(({ conditions }) => conditions.length > 0))
      yield* clearWhere(fight, ({ until, turns }) => until === who.id && !turns);
    if (!reason) return game.beginTurn && (yield* game.beginTurn(fight, who));
    yield* endTurn(fight);
  }
}

export function whySkipped<C extends Combatant, E extends Event>(game: Referee<C, E>, who: C): string | undefined {
  if (!isUp(who)) return statusOf(who);
  return who.surprised ? "surprised" : game.sitsOut?.(who);
}

export function* beginFight<C extends Combatant, E extends Event>(game: Referee<C, E>, fight: Fight<C>): Procedure<E> {
  yield { type: "fightBegan" };
  yield* game.place(
    fight,
    fight.combatants.filter((one) => !one.away),
  );
  yield { type: "roundBegan" };
  yield* passTurn(game, fight);
}
