import type { Given } from "../engine/given";
import { Problem } from "../engine/problem";
import { doersOf } from "../engine/runner";
import type { Command, Fields, Param, Syntax } from "../engine/verb";
import type { Context } from "./context";
import { doersFor } from "./doers";
import { resolveAnswers } from "./given-answers";
import { candidates, exactly } from "./names";
import { refuseSplitNames, strayed, takeWords, textOf } from "./readings";
import { exactWords, isPositional, type Request } from "./request";
import { stockFor } from "./stock";
import { hintOf, usageOf } from "./usage";
import { readFlag, readValue } from "./values";

export interface Resolved {
  readonly command: Command;
  readonly given: readonly Given[];
  /** What was written that can make no difference. */
  readonly unused: readonly string[];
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

  refuseSplitNames(context.fight, words);

  const params = Object.entries(verb.params);
  const waiting = params.filter(([name, param]) => isPositional(param) && !(name in named) && !(name in args));
  for (const [name, param] of params) {
    const place = waiting.findIndex(([other]) => other === name);
    const later = waiting.slice(place + 1).map(([, other]) => other);
    let taken =
      name in named ? exactWords(named[name] ?? "") : place >= 0 ? takeWords(context.fight, param, words, later) : [];
    if (param.inWords && taken.length > 0 && !taken.some(({ exact }) => exact)) {
      const { [name]: own = "", ...others } = param.inWords(textOf(taken), (text, loosely) =>
        loosely ? candidates(context.fight, text).length > 0 : exactly(context.fight, text) !== undefined,
      );
      const twice = Object.keys(others).find((other) => other in named);
      if (twice) throw new Problem(`${twice}= is given twice.`);
      Object.assign(named, others);
      taken = exactWords(own);
    }
    if (param.kind === "fields" && Object.keys(fields).length > 0)
      args[name] = { ...(args[name] as Fields), ...fields };
    else if (taken.length > 0 || (param.kind === "party" && place >= 0))
      args[name] = readValue(context, name, param, taken, fields, verb.name);
    else if (!param.optional && !(name in args)) missing.push(name);
  }
  const news = verb.hearsNews && !former ? context.sources.news() : [];
  if (news.length > 0) args.news = news;
  if (words[0]?.after && /\D/.test(words[0].after.value)) throw strayed(words);
  if (words[0]) throw new Problem(`${verb.name} does not take "${words[0].text}". Write: ${usageOf(verb)}`);
  const unused = [
    ...params.flatMap(([name, { idle }]) => (idle && name in named ? [`${name} (${idle})`] : [])),
    ...(by && !verb.acts && !verb.credits ? [`by=${by}`] : []),
  ];

  const doers = doersFor(context.fight, verb, by ?? { ids: request.actor ?? (former && doersOf(former)) }, args);
  if (verb.params.target?.dealt && Array.isArray(args.target) && !doers.group) {
    if (args.target.length > 1)
      throw new Problem(`${verb.name} takes one name, unless a group acts: ${verb.name} NAMES by=NAMES`);
    args.target = args.target[0];
  }
  const stock = stockFor(context, verb, args, former?.stock);
  const command = {
    verb: verb.name,
    args,
    ...(stock.length > 0 && { stock }),
    ...doers,
    ...((force ?? former?.force) && { force: true }),
  };
  return { command, given: resolveAnswers(context, verb, answers, command, former !== undefined), unused, missing };
}

/** For where nobody can be asked for what is missing. */
export function resolveWhole(context: Context, request: Request, former?: Command): Resolved {
  const resolved = resolve(context, request, former);
  if (resolved.missing[0]) throw lacking(request.verb, resolved.missing[0]);
  return resolved;
}

export function lacking(verb: Syntax, name: string): Problem {
  return new Problem(`${verb.name} needs ${hintOf(name, verb.params[name] as Param)}. Write: ${usageOf(verb)}`);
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
    const key = typed.toLowerCase().replace(/^defense$/, "defence");
    const param = Object.hasOwn(verb.params, key) ? verb.params[key] : undefined;
    if (key === "by" && !value) throw new Problem("by= needs a name.");
    if (key === "by") sorted.by = value;
    else if (key === "force") sorted.force = readFlag(key, value);
    else if (param && (param.named || key === "target" || !takesFields)) sorted.named[key] = value;
    else if (takesFields && !verb.asks?.includes(key)) fields.push([typed, value]);
    // A row's letter keeps its case.
    else sorted.answers.push([/^[A-Z](\.|$)/.test(typed) ? typed.charAt(0) + key.slice(1) : key, value]);
  }
  return { ...sorted, fields: Object.fromEntries(fields) };
}
