import { Problem, within } from "../engine/problem";
import { explain } from "../engine/procedure";
import { listed } from "../engine/words";
import { parseLine, type Request } from "../language/request";
import { lacking } from "../language/resolve";
import type { Outcome } from "./outcome";
import type { Pending } from "./pending";
import type { Session } from "./session";
import { verbsOf } from "./verbs";

export interface Script {
  readonly text: string;
  /** What errors call it. */
  readonly label: string;
  readonly folder?: string;
}

/** Applies every command or none. `told` hears of each one, just after it is applied. */
export function runScript(session: Session, { text, label, folder }: Script, told?: (outcome: Outcome) => void): void {
  const verbs = verbsOf(session.encounter.system);
  const run = (line: string): void => {
    const request = parseLine(verbs, line);
    if (!request) return;
    const refusal = session.begin(request);
    if (refusal) throw new Problem(explain(refusal));
    if (session.pending) throw cannotAsk(request, session.pending);
  };
  const runAll = (): void => {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) within(`${label}:${index + 1}`, () => run(line));
  };
  session.allOrNone(runAll, { folder, told });
}

function cannotAsk({ verb }: Request, pending: Pending): Problem {
  if (pending.ask === "param") return lacking(verb, pending.name);
  if (pending.ask !== "choice") return new Problem(pending.label);
  const { label, name, options, later } = pending;
  if (later?.impossible)
    return new Problem(`${label} End the command with drop, or after a note with drop=yes, to leave it out.`);
  const open = options.filter(({ unavailable }) => !unavailable).map(({ value }) => value);
  return new Problem(`${later ? `Step ${later.step}: ` : ""}${label} Give ${name}=${listed(open)}.`);
}
