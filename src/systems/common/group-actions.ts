import type { Event } from "../../engine/events";
import { type Combatant, type Fight, find, hasTurn, isUp } from "../../engine/fight";
import { forbidden, giveUp, impossible, type Procedure, type Refusal, relay, type Said } from "../../engine/procedure";
import type { GroupAction } from "../../engine/system";
import type { Referee } from "./referee";
import { shareTurn, whySkipped } from "./turns";

/** Each who can does it once. One who cannot is held back, and only if all are is the command refused. */
export function* asGroup<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  action: GroupAction<C, E>,
): Procedure<E> {
  const { verb, command, args, free } = action;
  const named = new Set(command.group);
  const group = fight.combatants.filter(({ id }) => named.has(id));
  const isTheirTurn = !free && group.some(({ id }) => hasTurn(fight, id));
  const targets = verb.params.target?.dealt ? ([args.target].flat() as C[]) : undefined;
  if (targets && !targets.some(isUp)) yield* giveUp("A group attacks only those who are up, and none of these is.");
  const unfit = new Map(group.map((who) => [who, whySkipped(game, who)]));
  // No action declares what the start of a turn asks for.
  const atTurn = (said: Said<E>): Said<E> => ("ask" in said ? { ...said, inGroup: true, unforeseen: true } : said);
  if (isTheirTurn) yield* relay(shareTurn(game, fight, new Set(group)), atTurn);

  const refusals: Refusal[] = [];
  let [done, dealt] = [0, 0];
  for (const who of group) {
    if (!isUp(who) || !find(fight, who.id)) continue;
    if (targets && !targets.some(isUp)) {
      yield { type: "heldBack", who: who.id, reason: `${who.sheet.name} has no target left.` };
      continue;
    }
    let refusal = whyIdle(who, unfit.get(who), isTheirTurn && who.hadTurn && !hasTurn(fight, who.id));
    if (refusal && command.force) yield refusal;
    if (!refusal || command.force) {
      // One who cannot reach the target that is dealt to them tries the next.
      const former = targets?.findIndex(({ id }) => id === command.dealt?.[who.id]) ?? -1;
      const places = targets?.map((_, more) => ((former < 0 ? dealt : former) + more) % targets.length) ?? [0];
      for (const place of places.filter((one) => !targets || isUp(targets[one] as C))) {
        refusal = yield* attemptBy(game, fight, who, action, targets ? { ...args, target: targets[place] } : args);
        if (refusal) continue;
        [done, dealt] = [done + 1, place + 1];
        break;
      }
    }
    if (!refusal) continue;
    refusals.push(refusal);
    yield { type: "heldBack", who: who.id, reason: refusal.reason };
  }
  if (done === 0) yield refusals[0] ?? impossible("None of them is up.");
}

function whyIdle({ sheet: { name } }: Combatant, unfit: string | undefined, isOver: boolean): Refusal | undefined {
  if (unfit) return forbidden("Turn order", `${name} has no turn (${unfit}).`);
  if (isOver) return forbidden("Turn order", `${name} has had a turn this round.`);
}

/** Gives the refusal, if one comes before they have done anything. */
function* attemptBy<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  who: C,
  { verb, command, free }: GroupAction<C, E>,
  args: GroupAction<C, E>["args"],
): Procedure<E, Refusal | undefined> {
  const stops = ({ rule }: Refusal): boolean => !rule || !(command.force || (free && game.costs.includes(rule)));
  const barred = verb.unavailable?.(fight, who, command.args);
  if (barred && stops(barred)) return barred;
  if (barred) yield barred;
  const doing = verb.play(fight, args, who);
  let begun = false;
  for (let next = doing.next(""); !next.done; ) {
    const said = next.value;
    if ("type" in said) begun ||= said.type !== "revealed";
    else if (!("ask" in said) && !begun && stops(said)) return said;
    next = doing.next(yield "ask" in said ? { ...said, inGroup: true } : said);
  }
}
