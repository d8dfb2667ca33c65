import { keyOf } from "../../engine/answers";
import { copyOf } from "../../engine/copies";
import type { Event, LoggedEvent } from "../../engine/events";
import { type Combatant, type Fight, find, isEnemy } from "../../engine/fight";
import { GivenAnswers } from "../../engine/given";
import { LIMITS } from "../../engine/limits";
import { attempt } from "../../engine/problem";
import {
  giveUp,
  impossible,
  orGiveUp,
  type Procedure,
  type Question,
  type Refusal,
  relay,
} from "../../engine/procedure";
import { seededId } from "../../engine/random";
import { doersOf, procedureFor, run } from "../../engine/runner";
import { fold } from "../../engine/words";
import { interpret, type Kept } from "../../language/kept";
import type { Referee } from "./referee";

/** How many kept commands lie under the one now running in a fight, and how many the first of them has led to. */
const chains = new WeakMap<Fight, { depth: number; total: { count: number } }>();

/** Carries out a kept command, at no cost in actions. `source` is whatever kept it. */
export function* perform<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  kept: Kept,
  source: string,
): Procedure<E> {
  const outer = chains.get(fight);
  const chain = { depth: (outer?.depth ?? 0) + 1, total: outer?.total ?? { count: 0 } };
  if (chain.depth > LIMITS.chain || ++chain.total.count > LIMITS.chainCommands)
    yield* giveUp(
      `Abilities and cues that set each other off stop at ${LIMITS.chain} deep, or ${LIMITS.chainCommands} in all.`,
    );
  const system = game.system();
  // The same again when the step is decided again, so that later steps still find them.
  let made = 0;
  const newId = (name = ""): string => {
    const id = seededId(source, fold(name), made++);
    return find(fight, id) ? newId(name) : id;
  };
  const { verb, command, given } = yield* orGiveUp(() => interpret(system, fight, kept, newId));
  const written = new GivenAnswers(given);
  // Dice that are nobody's, such as a blast's, are the GM's unless a player set them off.
  const self = find(fight, kept.names["@self"]?.[0]);
  const forEnemy = !self || isEnemy(self);
  const doers = [doersOf(command)].flat();
  const asked = new Map<string, number>();
  chains.set(fight, chain);
  yield* relay(procedureFor(system, verb, fight, command, true) as Procedure<E>, (said) => {
    if ("type" in said) return game.costs.includes(said.type) && doers.includes(Object(said).who) ? undefined : said;
    if (!("ask" in said)) return said.rule && (command.force || game.costs.includes(said.rule)) ? undefined : said;
    const repeat = asked.get(keyOf(said)) ?? 0;
    asked.set(keyOf(said), repeat + 1);
    const answer = attempt(() => written.answer(said, repeat));
    return answer.ok ? (answer.value ?? { ...said, unforeseen: true, forEnemy }) : impossible(answer.error);
  });
  if (outer) chains.set(fight, outer);
  else chains.delete(fight);
}

/** The same, all or nothing: it gives the events, for its caller to yield, or else why it cannot run. */
export function* rehearse<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  kept: Kept,
  source: string,
  first: LoggedEvent,
): Procedure<E, LoggedEvent[] | Refusal> {
  const system = game.system();
  const trial = copyOf(fight) as Fight<C>;
  const chain = chains.get(fight);
  if (chain) chains.set(trial, chain);
  const events: LoggedEvent[] = [];
  function* whole(): Procedure<E> {
    yield first as E;
    yield* perform(game, trial, kept, source);
  }
  const running = run(system, trial, whole() as Procedure<never>, events);
  let next = running.next();
  while (!next.done) {
    const question = next.value;
    next = running.next(
      yield {
        ...question,
        ...neverStuck(question, system.tactics.choices),
        lately: [...events, ...(question.lately ?? [])],
      },
    );
  }
  return next.value ?? events;
}

/** A script that did not foresee a cue's choice has it made as the forecast would. */
function neverStuck(
  question: Question,
  usual: Readonly<Record<string, string>>,
): { fallback?: string; deliberate?: boolean } {
  if (question.ask !== "choice" || question.fallback !== undefined) return {};
  const open = question.options.filter(({ unavailable }) => !unavailable).map(({ value }) => value);
  return { fallback: open.find((value) => value === usual[question.name]) ?? open[0], deliberate: true };
}
