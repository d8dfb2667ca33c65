import { type Die, throwDice } from "../engine/dice";
import type { GameEvent, LoggedEvent } from "../engine/events";
import { beatenSide, type Combatant, copyOf, type Fight, find, isEnemy, isFighting, isUp } from "../engine/fight";
import type { Answer, Procedure, Question } from "../engine/procedure";
import { run } from "../engine/runner";
import type { System } from "../engine/system";

const TARGETINGS = ["spread", "focused"] as const;
export const MOST_ROUNDS = 100;

export type Targeting = (typeof TARGETINGS)[number];

export type Playing = Generator<undefined, { fight: Fight; events: LoggedEvent[] }>;

/** Plays one fight to its end on the real rules, pausing after each turn so that even a huge one never holds up a key. */
export function* playOut(system: System, from: Fight, die: Die, targeting: Targeting): Playing {
  const fight = copyOf(from);
  const events: LoggedEvent[] = [];
  const lastRound = (from.phase === "fight" ? from.round : 1) + MOST_ROUNDS - 1;
  const { start, next: pass } = system.standard;

  const answer = (question: Question): Answer => {
    if (question.ask === "roll") return throwDice(question.dice, die);
    const usual = system.tactics.choices[question.name] ?? question.fallback;
    if (usual !== undefined || question.ask === "writing") return usual ?? "";
    const open = question.options.filter(({ unavailable }) => !unavailable);
    return open[die(open.length) - 1]?.value ?? "";
  };
  const play = (procedure: Procedure<GameEvent>): void => {
    const running = run(system, fight, system.withCues(fight, procedure), events);
    for (let next = running.next(); !next.done; ) next = running.next(answer(next.value));
  };
  const targetFor = (actor: Combatant): Combatant | undefined => {
    const foes = fight.combatants.filter((one) => isFighting(one) && isEnemy(one) !== isEnemy(actor));
    if (foes.length < 2) return foes[0];
    return targeting === "spread"
      ? foes[die(foes.length) - 1]
      : foes.reduce((weakest, other) => (other.health < weakest.health ? other : weakest));
  };

  if (fight.phase !== "fight") play(start.play(fight, {}, undefined));
  while (fight.phase === "fight" && fight.round <= lastRound && !beatenSide(fight)) {
    const actor = find(fight, fight.turn);
    if (actor && isUp(actor)) play(system.tactics.takeTurn(fight, actor, () => targetFor(actor)));
    if (!beatenSide(fight)) play(pass.play(fight, {}, undefined));
    yield;
  }
  return { fight, events };
}
