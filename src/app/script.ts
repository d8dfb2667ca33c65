import type { OpenQuestion } from "../engine/decision";
import { Problem, within } from "../engine/problem";
import type { Answer } from "../engine/procedure";
import { listed } from "../engine/words";
import { SETTLE } from "../history/amendment";
import { parseLine } from "../language/request";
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
  const verbs = verbsOf(encounter.system);
  encounter.commitAll((stage) => {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      within(`${label}:${index + 1}`, () => {
        const request = parseLine(verbs, line);
        if (!request) return;
        const done = unattended(plan(encounter, sourcesFor(encounter, folder, saved), request));
        stage(done);
        saved.push(...done.forLibrary);
        told?.(done);
      });
    }
    shelve(encounter.system, saved);
  });
}

function unattended(planning: Planning): Plan {
  let next = planning.next();
  while (!next.done) next = planning.next(next.value.automatic ?? cannotAsk(next.value));
  return next.value;
}

function cannotAsk({ question, later, situation }: OpenQuestion): Answer {
  if (question.name === SETTLE)
    throw new Problem(`${question.label} End the command with drop, or after a note with drop=yes, to leave it out.`);
  const options = question.ask === "choice" ? question.options.filter(({ unavailable }) => !unavailable) : [];
  throw new Problem(
    `${later ? `Step ${situation.step}: ` : ""}${question.label} Give ${question.name}=${listed(options.map(({ value }) => value))}.`,
  );
}
