import type { Event } from "./events";
import { type Combatant, type Fight, find, get } from "./fight";
import { type Answer, giveUp, orGiveUp, type Procedure, type Question, type Refusal } from "./procedure";
import { reduce } from "./reducer";
import type { Rules, System } from "./system";
import type { Command, Kind, Pair, Syntax } from "./verb";

/** Work that stops to ask. The screen, a script, recorded answers and the simulator each drive it their own way. */
export type Asking<T, Q = Question> = Generator<Q, T, Answer>;

/** Applies a procedure's events to the fight as they come, adding them to `events`. Returns what stopped it, if anything. */
export function* run(
  rules: Rules,
  fight: Fight,
  procedure: Procedure<Event>,
  events: Event[],
  force = false,
): Asking<Refusal | undefined> {
  let answer: Answer = "";
  for (let next = procedure.next(answer); !next.done; next = procedure.next(answer)) {
    let event: Event = next.value;
    if (event.type === "roll" || event.type === "choice" || event.type === "writing") {
      answer = yield event as Question;
      continue;
    }
    if (event.type === "refusal") {
      const { rule, reason } = event as Refusal;
      if (!force || !rule) return event as Refusal;
      if (events.some((told) => told.type === "overruled" && "reason" in told && told.reason === reason)) continue;
      event = { type: "overruled", rule, reason } as Event;
    }
    reduce(rules, fight, event);
    events.push(event);
  }
}

export function* procedureFor(system: System, fight: Fight, command: Command): Procedure<Event> {
  const verb = system.verbs.find(({ name }) => name === command.verb);
  if (!verb) return yield* giveUp(`${system.title} has no command "${command.verb}".`);
  const args = yield* orGiveUp(() => bind(verb, fight, command.args));
  const actor = yield* orGiveUp(() => (command.by ? get(fight, command.by) : undefined));
  const refusal = verb.unavailable?.(fight, actor, command.args);
  if (refusal) yield refusal;
  yield* verb.play(fight, args as never, actor);
}

/** Swaps the ids in a command's arguments for the combatants themselves. */
export function bind(verb: Syntax, fight: Fight, args: Command["args"]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, bindOne(verb.params[name]?.kind, fight, value)]),
  );
}

function bindOne(kind: Kind | undefined, fight: Fight, value: unknown): unknown {
  const bindPair = ({ who, word }: Pair): object => ({ who: get(fight, who), word });
  if (kind === "combatant") return get(fight, value as string);
  if (kind === "pairs") return (value as Pair[]).map(bindPair);
  if (kind === "opposition" && typeof value === "object") return bindPair(value as Pair);
  if (kind !== "combatants") return value;
  // After an amendment a group may have lost a member; the step still holds for the rest.
  const remaining = (value as string[])
    .map((id) => find(fight, id))
    .filter((one): one is Combatant => one !== undefined);
  return remaining.length > 0 ? remaining : (value as string[]).map((id) => get(fight, id));
}
