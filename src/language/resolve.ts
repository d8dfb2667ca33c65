import { find } from "../engine/fight";
import { matching } from "../engine/matching";
import { Problem } from "../engine/problem";
import type { Command, Fields, Param, Recruit, Syntax } from "../engine/verb";
import { suggest } from "../engine/words";
import { allNamed, candidates, exactly, oneNamed } from "./names";
import { isPositional, type Request } from "./request";
import { hintOf, usageOf } from "./usage";
import { type Context, readFlag, readValue } from "./values";

export interface Resolved {
  readonly command: Command;
  /** Rolls and choices, under the keys that questions look for. */
  readonly given: Fields;
  /** The required parameters that are still to be given, in order. */
  readonly missing: readonly string[];
}

/** Looks up every name in a request. With a `former` command, only what the request gives is changed. */
export function resolve(context: Context, request: Request, former?: Command): Resolved {
  const { verb, settled = {} } = request;
  const { named, fields, answers, by, force } = sortPairs(request);
  const args: Record<string, unknown> = { ...former?.args, ...settled };
  const words = [...request.words];
  const missing: string[] = [];

  const params = Object.entries(verb.params);
  const waiting = params.filter(([name, param]) => isPositional(param) && !(name in named) && !(name in args));
  for (const [name, param] of params) {
    const place = waiting.findIndex(([other]) => other === name);
    const stillNeeded = waiting.slice(place + 1).filter(([, other]) => !other.optional).length;
    const taken = name in named ? [named[name] ?? ""] : place >= 0 ? takeWords(context, param, words, stillNeeded) : [];
    if (param.kind === "fields" && Object.keys(fields).length > 0)
      args[name] = { ...(args[name] as Fields), ...fields };
    else if (taken.length > 0 || (param.kind === "party" && place >= 0))
      args[name] = readValue(context, name, param, taken, fields);
    else if (!param.optional && !(name in args)) missing.push(name);
  }
  if (words.length > 0) throw new Problem(`${verb.name} does not take "${words[0]}". Write: ${usageOf(verb)}`);

  const actor = by
    ? oneNamed(context.fight, by).id
    : (request.actor ?? former?.by ?? (verb.acts ? context.fight.turn : null));
  if (verb.acts && !actor) throw new Problem(`It is nobody's turn, so say who acts: ${verb.name} … by=NAME`);
  const command = {
    verb: verb.name,
    args,
    ...(actor && { by: actor }),
    ...((force ?? former?.force) && { force: true }),
  };
  return { command, given: resolveAnswers(context, verb, answers, args, former !== undefined), missing };
}

/** For where nobody can be asked for what is missing. */
export function resolveWhole(context: Context, request: Request, former?: Command): Resolved {
  const { verb } = request;
  const resolved = resolve(context, request, former);
  const [name] = resolved.missing;
  if (name)
    throw new Problem(`${verb.name} needs ${hintOf(name, verb.params[name] as Param)}. Write: ${usageOf(verb)}`);
  return resolved;
}

function takeWords({ fight }: Context, param: Param, words: string[], stillNeeded: number): string[] {
  if (param.kind !== "combatant" && param.kind !== "combatants") {
    return words.splice(0, param.rest || ["recruit", "file", "party"].includes(param.kind) ? words.length : 1);
  }
  // A name with spaces needs no quotes when it is written out in full.
  const takeName = (): string => {
    let length = Math.min(words.length - stillNeeded, 8);
    while (length > 1 && !exactly(fight, words.slice(0, length).join(" "))) length--;
    return words.splice(0, Math.max(1, length)).join(" ");
  };
  const names: string[] = [];
  while (words.length > 0 && (param.rest || names.length === 0)) names.push(takeName());
  return names;
}

interface Pairs {
  named: Record<string, string>;
  fields: Record<string, string>;
  answers: [string, string][];
  by?: string;
  force?: boolean;
}

function sortPairs({ verb, pairs }: Request): Pairs {
  const sorted: Pairs = { named: {}, fields: {}, answers: [] };
  const takesFields = Object.values(verb.params).some(({ kind }) => kind === "fields");
  const fields: [string, string][] = [];
  for (const [typed, value] of Object.entries(pairs)) {
    const key = typed.toLowerCase();
    const param = Object.hasOwn(verb.params, key) ? verb.params[key] : undefined;
    if (key === "by") sorted.by = value;
    else if (key === "force") sorted.force = readFlag(key, value);
    else if (param && (param.named || key === "target" || !takesFields)) sorted.named[key] = value;
    else if (takesFields && !verb.asks?.includes(key)) fields.push([typed, value]);
    else sorted.answers.push([key, value]);
  }
  return { ...sorted, fields: Object.fromEntries(fields) };
}

function resolveAnswers(
  { system, fight }: Context,
  verb: Syntax,
  answers: [string, string][],
  args: Command["args"],
  amending: boolean,
): Fields {
  const known = new Set(system.verbs.flatMap(({ asks = [] }) => asks));
  const given: Record<string, string> = {};
  for (const [key, value] of answers) {
    // An amendment may also hold the choices of later steps.
    if (verb.asks?.includes(key) || (amending && known.has(key) && !/^\d/.test(value))) {
      given[key] = value;
      continue;
    }
    const name = [...known].filter((ask) => key.endsWith(`.${ask}`)).sort((a, b) => b.length - a.length)[0];
    const whose = name ? key.slice(0, -name.length - 1) : key;
    const found = [...candidates(fight, whose), ...joining(args, whose)];
    const isGroup = /[*,]|^party$|^enemies$/.test(whose);
    if (!name && !isGroup && (found.length === 0 || !verb.asks?.includes("roll"))) {
      const keys = [
        ...Object.keys(verb.params).filter((param) => verb.params[param]?.named),
        ...(verb.asks ?? []),
        "by",
      ];
      const names = verb.asks?.includes("roll") ? fight.combatants.map(({ sheet }) => sheet.name) : [];
      throw new Problem(`${verb.name} has no ${key}=.${suggest(key, [...keys, ...names])}`);
    }
    // Copies that joined together can go under the name they share.
    const copies =
      found.length > 0 && found.every(({ id }) => find(fight, id)?.batch === find(fight, found[0]?.id)?.batch);
    for (const { id } of copies ? found : allNamed(fight, whose)) given[`${id}.${name ?? "roll"}`] = value;
  }
  return given;
}

/** Those whom this very command brings in. */
function joining(args: Command["args"], typed: string): { id: string }[] {
  const recruits = Object.values(args)
    .flat()
    .filter((value): value is Recruit => typeof value === "object" && value !== null && "ids" in value);
  return matching(typed, recruits, ({ character }) => character.name).flatMap(({ ids }) => ids.map((id) => ({ id })));
}
