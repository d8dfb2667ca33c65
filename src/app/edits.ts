import { splitNumber } from "../engine/numbering";
import { attempt, Problem } from "../engine/problem";
import { verbOf } from "../engine/runner";
import type { News, Syntax } from "../engine/verb";
import { fold } from "../engine/words";
import type { Edit } from "../history/amendment";
import type { Moment } from "../history/history";
import type { Sources } from "../language/context";
import { parseLine, takesText, verbNamed, withWords } from "../language/request";
import { resolveWhole } from "../language/resolve";
import { splitWords } from "../language/words";
import type { Encounter } from "./encounter";
import { GO, verbsOf } from "./verbs";

export function existing({ history }: Encounter, step: number): Moment {
  const moment = history.at(step);
  if (!moment) throw new Problem("There is no step 0: steps are numbered from 1.");
  return moment;
}

/** Names in an edit mean what they meant at that step. */
export function readEdit(encounter: Encounter, sources: Sources, at: number, typed: string, replaces: boolean): Edit {
  const { system, history } = encounter;
  const was = replaces || at !== history.line.length + 1 ? existing(encounter, at) : undefined;
  const { text: written, drop } = withoutDrop(verbsOf(system), typed);
  const context = {
    system,
    fight: history.stateAt(history.at(at - 1)),
    sources: {
      ...(replaces && was ? keepingIds(sources, was) : sources),
      // The party as it stood then, not now.
      news: () => (replaces && (was?.step.command.args.news as News[] | undefined)) || [],
    },
  };

  const former = replaces ? was?.step.command : undefined;
  const verb = former && verbOf(system, former);
  const text = verb?.fix && /^\d\S*\s*$/.test(written) ? `${verb.fix}=${written}` : written;
  const [first = ""] = text.split(/\s/);
  const onlyKeys =
    verb && (/^("[^"]*"|[^\s="])+=/.test(text) || first === "force" || verb.params[first]?.kind === "flag");
  const request = onlyKeys
    ? withWords({ verb, words: [], pairs: {} }, splitWords(text))
    : parseLine(verbsOf(system), text);
  if (!request || request.verb.group === "History" || request.verb === GO)
    throw new Problem("Give key=value, or a command that is a step.");
  const { command, given, unused } = resolveWhole(context, request, onlyKeys ? former : undefined);
  return { at, replaces, command, given, drop, unused };
}

/** The rest of a note's line is its text, "drop" included, so there it is written `drop=yes`. */
function withoutDrop(verbs: readonly Syntax[], typed: string): { text: string; drop: boolean } {
  const verb = attempt(() => verbNamed(verbs, typed.split(/\s/)[0] ?? ""));
  if (verb.ok && takesText(verb.value))
    return { text: typed.replace(/\sdrop=yes$/, ""), drop: /\sdrop=yes$/.test(typed) };
  const last = splitWords(typed).slice(1).at(-1);
  const drop = last !== undefined && /^drop(=yes)?$/.test(typed.slice(last.start, last.end));
  return { text: drop ? typed.slice(0, last.start) : typed, drop };
}

/** Those who joined in the old step keep their ids in the new one, so that later steps still find them. */
function keepingIds(sources: Sources, { step }: Moment): Sources {
  const joined = step.events.filter((event) => event.type === "joined");
  const baseOf = (name: string): string => fold(splitNumber(name)[0]);
  const alone = new Set(joined.map(({ character }) => baseOf(character.name))).size === 1;
  return {
    ...sources,
    newId(name) {
      const index = joined.findIndex(({ character }) => alone || baseOf(character.name) === baseOf(name));
      return (index >= 0 && joined.splice(index, 1)[0]?.who) || sources.newId(name);
    },
  };
}
