import type { OpenQuestion } from "../engine/decision";
import type { CommonEvent } from "../engine/events";
import { find } from "../engine/fight";
import { splitNumber } from "../engine/numbering";
import { Problem, within } from "../engine/problem";
import type { Answer } from "../engine/procedure";
import { fold, listed } from "../engine/words";
import { SETTLE } from "../history/amendment";
import { parseLine } from "../language/request";
import type { Sources } from "../language/values";
import { shelve } from "../storage/sheets/library";
import type { Shelved } from "../storage/sheets/sheet-file";
import type { Encounter } from "./encounter";
import { verbsOf } from "./history-verbs";
import { type Plan, type Planning, plan } from "./planning";
import { sourcesFor } from "./sources";

export interface Script {
  readonly text: string;
  /** What errors call it. */
  readonly label: string;
  readonly folder?: string;
}

/** Applies every command or none. `told` hears of each one, just after it is applied. */
export function runScript(encounter: Encounter, { text, label, folder }: Script, told?: (done: Plan) => void): void {
  const saved: Shelved[] = [];
  const outside = sourcesFor(encounter, folder);
  const sources: Sources = {
    ...outside,
    library(shelf) {
      const fresh = saved
        .filter((one) => one.shelf === shelf)
        .map(({ entry }) => entry)
        .reverse();
      return [
        ...fresh,
        ...outside.library(shelf).filter(({ name }) => !fresh.some((one) => fold(one.name) === fold(name))),
      ];
    },
  };
  const verbs = verbsOf(encounter.system);
  encounter.commitAll((stage) => {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      within(`${label}:${index + 1}`, () => {
        const request = parseLine(verbs, line);
        if (!request) return;
        const done = unattended(plan(encounter, sources, request));
        stage(done);
        saved.push(...sheetsSavedBy(done));
        told?.(done);
      });
    }
    if (saved.length > 0) shelve(encounter.system, saved);
  });
}

/** A saved enemy is the pattern for its kind, so it loses its number. */
export function sheetsSavedBy({ edit, entries: [step], after }: Plan): Shelved[] {
  const events = ((!edit || edit.command) && step && "events" in step ? step.events : []) as CommonEvent[];
  return events.flatMap((event) => {
    const sheet = event.type === "saved" && find(after, event.who)?.sheet;
    if (!sheet) return [];
    return [
      {
        shelf: "characters",
        entry: { ...sheet, name: sheet.side === "enemy" ? splitNumber(sheet.name)[0] : sheet.name },
      },
    ];
  });
}

function unattended(planning: Planning): Plan {
  let next = planning.next();
  while (!next.done) next = planning.next(next.value.automatic ?? cannotAsk(next.value));
  return next.value;
}

function cannotAsk({ question, later, situation }: OpenQuestion): Answer {
  if (question.name === SETTLE) throw new Problem(`${question.label} End the command with drop to leave it out.`);
  const options = question.type === "choice" ? question.options.filter(({ unavailable }) => !unavailable) : [];
  throw new Problem(
    `${later ? `Step ${situation.step}: ` : ""}${question.label} Give ${question.name}=${listed(options.map(({ value }) => value))}.`,
  );
}
