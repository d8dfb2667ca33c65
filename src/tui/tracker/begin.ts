import { Problem } from "../../engine/problem";
import { explain } from "../../engine/procedure";
import { type Request, requestFor } from "../../language/request";
import { type Board, orComplain } from "../board/board";

/** A command that a rule stopped, which `!` would let through. */
export class Forbidden extends Problem {
  constructor(
    message: string,
    readonly forced: Request,
  ) {
    super(message);
  }
}

/** The marked rows and the selected one. */
export function selection({ view, selected }: Board): string[] {
  return [...new Set([...view.state.marked, ...(selected ? [selected.id] : [])])];
}

/** Begins a command in the tracker, on the marked rows if it names nobody. */
export function begin(board: Board, asked: Request, typed?: string): void {
  const { session, view } = board;
  const takesMarks =
    view.state.marked.length > 0 &&
    asked.verb.params.target?.kind === "combatants" &&
    !asked.settled &&
    asked.words.length === 0;
  const request = takesMarks ? { ...asked, settled: { target: selection(board) } } : asked;
  const refusal = session.begin(request, typed);
  if (refusal?.rule) throw new Forbidden(explain(refusal), { ...request, pairs: { ...request.pairs, force: "yes" } });
  orComplain(refusal);
}

/** The space bar: start, or next. */
export function advance(board: Board): void {
  const { start, next } = board.session.encounter.system.standard;
  begin(board, requestFor(board.fight.phase === "fight" ? next : start));
}
