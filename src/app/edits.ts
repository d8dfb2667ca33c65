import type { CommonEvent } from "../engine/events";
import { splitNumber } from "../engine/numbering";
import { Problem } from "../engine/problem";
import { fold } from "../engine/words";
import type { Edit } from "../history/amendment";
import type { Moment } from "../history/history";
import { parseLine, withWords } from "../language/request";
import { resolveWhole } from "../language/resolve";
import type { Sources } from "../language/values";
import { splitWords } from "../language/words";
import type { Encounter } from "./encounter";
import { verbsOf } from "./history-verbs";

export function existing({ history }: Encounter, step: number): Moment {
  const moment = history.at(step);
  if (!moment) throw new Problem("There is no step 0: steps are numbered from 1.");
  return moment;
}

/** Names in an edit mean what they meant at that step. */
export function readEdit(encounter: Encounter, sources: Sources, at: number, typed: string, replaces: boolean): Edit {
  const { system, history } = encounter;
  const was = replaces || at !== history.line.length + 1 ? existing(encounter, at) : undefined;
  const words = splitWords(typed);
  const last = words.at(-1);
  const drop = words.length > 1 && last?.text === "drop" && !last.key && !last.quoted;
  const context = {
    system,
    fight: history.stateAt(history.at(at - 1)),
    sources: replaces && was ? keepingIds(sources, was) : sources,
  };

  const former = replaces ? was?.step.command : undefined;
  const verb = system.verbs.find(({ name }) => name === former?.verb);
  const [first] = words;
  const onlyKeys = verb && first && (first.key || first.text === "force" || verb.params[first.text]?.kind === "flag");
  const request = onlyKeys
    ? withWords({ verb, words: [], pairs: {} }, drop ? words.slice(0, -1) : words)
    : parseLine(verbsOf(system), drop ? typed.slice(0, last.start) : typed);
  if (!request || request.verb.group === "History") throw new Problem("Give key=value, or a command that is a step.");
  const { command, given } = resolveWhole(context, request, onlyKeys ? former : undefined);
  return { at, replaces, command, given, drop };
}

/** Those who joined in the old step keep their ids in the new one, so that later steps still find them. */
function keepingIds(sources: Sources, { step }: Moment): Sources {
  const joined = (step.events as CommonEvent[]).filter((event) => event.type === "joined");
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
