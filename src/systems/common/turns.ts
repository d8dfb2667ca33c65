import { termsOf } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import { type Event, MISSED } from "../../engine/events";
import {
  type Combatant,
  type Fight,
  find,
  get,
  isFighting,
  isHazard,
  isUp,
  nextInOrder,
  statusOf,
} from "../../engine/fight";
import { type Procedure, roll } from "../../engine/procedure";
import type { Condition } from "../../engine/sheet";
import { foldKeyword } from "../../engine/words";
import { recharge } from "./abilities";
import { cleared, clearWhere } from "./conditions";
import { raise } from "./cues";
import { healed } from "./health";
import type { Referee } from "./referee";

export function* endTurn(who: Combatant): Procedure {
  yield { type: "turnEnded", who: who.id };
  for (const { name, turns } of who.conditions) if (turns === 0) yield cleared(who, name);
}

/** Gives the turn to the first whose turn has not yet come this round, or else to the `recipient`. */
export function* passTurn<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  recipient?: C,
): Procedure<E> {
  while (fight.turn) yield* endTurn(get(fight, fight.turn));
  // When everyone is made to skip, one round goes by at a time.
  let rounds = 0;
  while (fight.phase === "fight" && fight.combatants.some(isFighting)) {
    const who = nextInOrder(fight);
    if (!who) {
      if (rounds++ > 0 && fight.combatants.every((one) => !isFighting(one) || skipping(one))) return;
      yield* beginRound(game, fight);
      continue;
    }
    const reason =
      whySkipped(game, who) ?? (recipient && who !== recipient && !whySkipped(game, recipient) ? MISSED : undefined);
    yield reason ? { type: "turnSkipped", who: who.id, reason } : { type: "turnBegan", who: who.id };
    yield* openTurn(game, fight, who, reason);
    if (!reason) return;
  }
}

/** Those of a group who are next in the order begin their turns within this one. */
export function* shareTurn<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  group: ReadonlySet<C>,
): Procedure<E> {
  const waiting = fight.combatants.filter((who) => !who.hadTurn && !isHazard(who));
  const outsider = waiting.findIndex((who) => !group.has(who) && !whySkipped(game, who));
  const run = outsider < 0 ? waiting : waiting.slice(0, outsider);
  for (const who of run.slice(0, run.findLastIndex((one) => group.has(one)) + 1)) {
    // A cue may have removed them, or ended the fight.
    if (!fight.turn || who.hadTurn || !find(fight, who.id)) continue;
    const reason = whySkipped(game, who);
    yield { type: "turnShared", who: who.id, reason };
    yield* openTurn(game, fight, who, reason);
  }
}

/** All that the start of a turn brings. One that is skipped, for a `reason`, is also ended. */
function* openTurn<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  who: C,
  reason: string | undefined,
): Procedure<E> {
  const ruledOut = isUp(who) && reason === skipping(who)?.name;
  if (fight.awaiting.length > 0) {
    const isOver = ({ until, turns }: Condition): boolean => until === who.id && !turns;
    if (fight.awaiting.some((id) => get(fight, id).conditions.some(isOver))) yield* clearWhere(fight, isOver);
  }
  if (game.beginTurn && (!reason || ruledOut)) yield* game.beginTurn(fight, who);
  if (reason !== MISSED && who.conditions.length > 0) yield* takeEffect(game, fight, who);
  if (reason) return yield* endTurn(who);
  if (who.sheet.abilities && isUp(who)) yield* recharge(who);
  if (fight.cues.length > 0 && isUp(who)) yield* raise(game, fight, "turn", who);
}

function* beginRound<C extends Combatant, E extends Event>(game: Referee<C, E>, fight: Fight<C>): Procedure<E> {
  yield { type: "roundBegan" };
  for (const hazard of fight.combatants.filter(isHazard)) yield* recharge(hazard);
  if (fight.cues.length > 0) yield* raise(game, fight, "round");
}

/** What the GM has ruled for the start of a turn: all damage, and then all healing. */
function* takeEffect<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  owner: C,
): Procedure<E> {
  for (const effect of ["damage", "heal"] as const) {
    for (const { name: kind, [effect]: written, public: open } of owner.conditions) {
      if (!written || !isUp(owner)) continue;
      const dice = { ...parseDice(written), kind };
      const question = {
        ask: "roll",
        name: foldKeyword(kind),
        owner,
        label: `${owner.sheet.name}'s ${kind}`,
        dice,
        unforeseen: true,
        secret: !open,
      } as const;
      const terms = termsOf(dice, dice.pools.length > 0 ? yield* roll(question) : 0);
      if (effect === "heal") yield healed(owner, terms);
      else yield* game.suffer(fight, owner, terms);
    }
  }
}

function skipping({ conditions }: Combatant): Condition | undefined {
  return conditions.find(({ skip }) => skip);
}

export function whySkipped<C extends Combatant, E extends Event>(game: Referee<C, E>, who: C): string | undefined {
  if (!isUp(who)) return statusOf(who);
  return who.surprised ? "surprised" : (game.sitsOut?.(who) ?? skipping(who)?.name);
}

/** What a turn starting can ask for. */
export function turnAsks<C extends Combatant, E extends Event>(game: Referee<C, E>): string[] {
  return [...new Set([...game.turnAsks, ...game.damageAsks, "recharge"])];
}

/** A hazard takes no turn, and so has no place. */
export function* takePlaces<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  some: readonly C[],
): Procedure<E> {
  if (fight.phase === "fight")
    yield* game.place(
      fight,
      some.filter((one) => !isHazard(one)),
    );
}

export function* beginFight<C extends Combatant, E extends Event>(game: Referee<C, E>, fight: Fight<C>): Procedure<E> {
  yield { type: "fightBegan" };
  yield* takePlaces(
    game,
    fight,
    fight.combatants.filter((one) => !one.away),
  );
  yield* beginRound(game, fight);
  yield* passTurn(game, fight);
}
