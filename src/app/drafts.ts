import { type Fight, find, hasTurn, isHazard, isUp } from "../engine/fight";
import { inNumber, namesOf } from "../engine/groups";
import { attempt } from "../engine/problem";
import { explain } from "../engine/procedure";
import { doersOf, withCombatants } from "../engine/runner";
import { type Line, span } from "../engine/text";
import type { Command, Fields, Param, Scene, Syntax } from "../engine/verb";
import { type Completion, complete } from "../language/completion";
import { exactWords, type Request, verbNamed, withWords } from "../language/request";
import { resolve, resolveWhole } from "../language/resolve";
import { hintOf } from "../language/usage";
import { splitWords } from "../language/words";
import { writeCommand } from "../language/writing";
import { pathsStarting } from "../storage/paths";
import type { Encounter } from "./encounter";
import { inOneLine, tell } from "./passages";
import type { PendingParam } from "./pending";
import { plannerFor } from "./planning";
import { contextOf, sourcesFor } from "./sources";
import { verbsOf } from "./verbs";

/** What is added to a command that is still being put together. */
export interface Addition {
  /** In the command language. */
  readonly typed?: string;
  /** The missing parameter's value, to be taken just as it is. */
  readonly value?: string;
  readonly pairs?: Fields;
  /** Already resolved, such as the ids of the rows picked. */
  readonly args?: Command["args"];
}

export interface Draft {
  readonly verb: Syntax;
  readonly command: Command;
  readonly scene: Scene;
}

export function requestWith(
  { system }: Encounter,
  pending: PendingParam,
  { typed = "", value, pairs, args }: Addition,
): Request {
  const { name, command } = pending;
  const verb = verbNamed(verbsOf(system), command.verb);
  const named = value !== undefined && verb.params[name]?.named;
  const request = {
    verb,
    words: value === undefined || named ? [] : exactWords(value),
    pairs: { ...pending.pairs, ...(named && { [name]: value }) },
    settled: { ...command.args, ...args },
    actor: doersOf(command),
  };
  const whole = withWords(request, splitWords(typed));
  return { ...whole, pairs: { ...whole.pairs, ...pairs } };
}

export function asksWhom({ system }: Encounter, { name, command }: PendingParam): boolean {
  const kind = verbNamed(verbsOf(system), command.verb).params[name]?.kind;
  return kind === "combatant" || kind === "combatants" || kind === "pairs";
}

export function sceneOf(verb: Syntax, fight: Fight, command: Command): Scene {
  const args = withCombatants(verb, fight, command.args);
  return { fight, actor: find(fight, command.by), target: find(fight, String([command.args.target].flat()[0])), args };
}

/** The command as it would stand. */
export function draftOf(encounter: Encounter, pending: PendingParam, addition: Addition = {}): Draft {
  const request = requestWith(encounter, pending, addition);
  const { command } = resolve(contextOf(encounter), request);
  return { verb: request.verb, command, scene: sceneOf(request.verb, encounter.fight, command) };
}

/** What it would do, as far as can be told without a roll or a choice. */
export function previewOf(encounter: Encounter, pending: PendingParam, addition: Addition): Line {
  const { system, fight } = encounter;
  const sources = sourcesFor(encounter);
  const result = attempt(() => {
    const request = requestWith(encounter, pending, addition);
    return plannerFor(encounter, sources, request.verb, resolveWhole({ system, fight, sources }, request))().next()
      .value;
  });
  if (!result.ok) return [span(result.error, "faint")];
  const progress = result.value;
  if ("reason" in progress) return [span(explain(progress), "faint")];
  const events =
    "question" in progress
      ? progress.soFar
      : progress.entries.flatMap((entry) => ("events" in entry ? entry.events : []));
  const told = inOneLine(tell(system, fight, events));
  return "question" in progress
    ? [...told, span(`${told.length > 0 ? " " : ""}Then: ${progress.question.label}`, "faint")]
    : told;
}

/** The command so far, and what is wanted next. */
export function questionFor({ verb, command, scene: { fight, actor } }: Draft, name: string): string {
  const param = verb.params[name] as Param;
  const doers = command.group?.flatMap((id) => find(fight, id) ?? []).filter(isUp) ?? (actor ? [actor] : []);
  const inTurn =
    fight.phase !== "fight" || doers.some(isHazard) || [doersOf(command) ?? ""].flat().some((id) => hasTurn(fight, id));
  const acting = doers.length > 0 ? `${namesOf(doers, inNumber)}${inTurn ? "" : " (out of turn)"} · ` : "";
  const ask = param.ask ?? (param.kind.startsWith("combatant") ? "whom?" : `${hintOf(name, param)}:`);
  return `${acting}${writeCommand(verb, fight, { ...command, by: undefined, group: undefined })} · ${ask}`;
}

export function completionOf(encounter: Encounter, line: string): Completion {
  return complete({ ...contextOf(encounter), verbs: verbsOf(encounter.system), paths: pathsStarting }, line);
}
