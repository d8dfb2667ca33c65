import type { GameEvent, LoggedEvent } from "./events";
import { type Combatant, type Fight, find, get } from "./fight";
import { type Answer, orGiveUp, type Procedure, type Question, type Refusal } from "./procedure";
import { reduce } from "./reducer";
import type { System } from "./system";
import type { Command, Kind, Pair, Syntax, Verb } from "./verb";

/** Work that stops to ask. The screen, a script, recorded answers and the simulator each drive it their own way. */
export type Asking<T, Q = Question> = Generator<Q, T, Answer>;

/** Applies a procedure's events to the fight as they come, adding them to `events`. Returns what stopped it, if anything. */
export function* run(
  system: System,
  fight: Fight,
  procedure: Procedure<GameEvent>,
  events: LoggedEvent[],
  force = false,
  witness?: { saw(event: LoggedEvent): void },
): Asking<Refusal | undefined> {
  const apply = (event: LoggedEvent): void => {
    reduce(system, fight, event);
    events.push(event);
    witness?.saw(event);
  };
  let answer: Answer = "";
  for (let next = procedure.next(answer); !next.done; next = procedure.next(answer)) {
    const said = next.value;
    if ("type" in said) apply(said);
    else if ("ask" in said) answer = yield said;
    else if (!force || !said.rule) return said;
    else if (!events.some((event) => event.type === "overruled" && event.reason === said.reason))
      apply({ type: "overruled", rule: said.rule, reason: said.reason });
  }
}

export function verbOf(system: System, command: Command): Verb | undefined {
  return system.verbs.find(({ name }) => name === command.verb);
}

export function* procedureFor(
  system: System,
  verb: Verb,
  fight: Fight,
  command: Command,
  free = false,
): Procedure<GameEvent> {
  for (const stocked of command.stock ?? []) yield { type: "stocked", ...stocked };
  const args = yield* orGiveUp(() => withCombatants(verb, fight, command.args));
  if (command.group) return yield* system.withCues(fight, system.asGroup(fight, { verb, command, args, free }));
  const actor = yield* orGiveUp(() => (command.by ? get(fight, command.by) : undefined));
  const refusal = verb.unavailable?.(fight, actor, command.args);
  if (refusal) yield refusal;
  yield* system.withCues(fight, verb.play(fight, args, actor));
}

/** Swaps the ids in a command's arguments for the combatants themselves. */
export function withCombatants(verb: Syntax, fight: Fight, args: Command["args"]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, withCombatant(verb.params[name]?.kind, fight, value)]),
  );
}

function withCombatant(kind: Kind | undefined, fight: Fight, value: unknown): unknown {
  const pairOf = ({ who, word }: Pair): object => ({ who: get(fight, who), word });
  if (kind === "combatant" && typeof value === "string") return get(fight, value);
  if (kind === "pairs") return (value as Pair[]).map(pairOf);
  if (kind === "opposition" && typeof value === "object") return pairOf(value as Pair);
  if (kind !== "combatant" && kind !== "combatants") return value;
  // After an amendment a group may have lost a member; the step still holds for the rest.
  const ids = idsIn(value);
  const remaining = ids.map((id) => find(fight, id)).filter((one): one is Combatant => one !== undefined);
  return remaining.length > 0 ? remaining : ids.map((id) => get(fight, id));
}

/** Whoever is to do it: one, or a group. */
export function doersOf({ by, group }: Command): string | readonly string[] | undefined {
  return group ?? by;
}

/** A step that was saved while its verb took one name holds a bare id. */
export function idsIn(names: unknown): string[] {
  return [names as string | string[]].flat();
}
