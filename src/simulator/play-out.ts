import { throwDice } from "../engine/dice";
import { allActing, type Combatant, find, hasTurn } from "../engine/fight";
import { memoize } from "../engine/memoize";
import type { Answer, Question, Refusal } from "../engine/procedure";
import { run } from "../engine/runner";
import type { System } from "../engine/system";
import type { Intent } from "../engine/tactics";
import type { Verb } from "../engine/verb";
import type { Battlefield } from "./battlefield";
import { choiceOf, MOST_MOVES, moveOf } from "./choices";

export const MOST_ROUNDS = 100;

const START: Intent = { verb: "start", args: {} };
const NEXT: Intent = { verb: "next", args: {} };

const verbsByName = memoize((system: System) => new Map(system.verbs.map((verb) => [verb.name, verb])));

/** Plays a fight to its end through the real verbs. Gives what the rules refused, which is a fault in the tactics. */
export function playOut(system: System, field: Battlefield): Refusal[] {
  const { fight, events, die } = field;
  const verbs = verbsByName(system);
  const lastRound = (fight.phase === "fight" ? fight.round : 1) + MOST_ROUNDS - 1;
  const refusals: Refusal[] = [];

  const answer = (question: Question): Answer => {
    if (question.ask === "roll") return throwDice(question.dice, die);
    return question.ask === "choice" ? choiceOf(system, field, question) : (question.fallback ?? "");
  };
  const play = ({ verb: name, args }: Intent, actor?: Combatant): boolean => {
    const verb = verbs.get(name) as Verb;
    let refusal = actor && verb.unavailable?.(fight, actor, args);
    if (!refusal) {
      const running = run(system, fight, system.withCues(fight, verb.play(fight, args, actor)), events, false, field);
      let next = running.next();
      while (!next.done) next = running.next(answer(next.value));
      refusal = next.value;
    }
    if (refusal) refusals.push(refusal);
    return !refusal;
  };
  const takeTurn = (actor: Combatant): void => {
    for (let moves = 0; moves < MOST_MOVES && hasTurn(fight, actor.id); moves++) {
      const intent = moveOf(system, field, actor);
      if (!intent || !play(intent, actor)) return;
    }
  };

  let goesOn = fight.phase === "fight" || play(START);
  // The fight may be taken up in the middle of a group's turn.
  if (fight.sharing.length > 0) allActing(fight).slice(1).forEach(takeTurn);
  while (goesOn && fight.phase === "fight" && fight.round <= lastRound && !field.beaten) {
    const actor = find(fight, fight.turn);
    if (actor) takeTurn(actor);
    // A cue may have removed them, which passed the turn on.
    const passed = actor && fight.turn !== actor.id;
    if (!field.beaten && fight.phase === "fight" && !passed) goesOn = play(NEXT);
  }
  return refusals;
}
