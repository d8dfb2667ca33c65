import { find, get, hasTurn, isEnemy } from "../../engine/fight";
import { groupUp } from "../../engine/groups";
import { Problem } from "../../engine/problem";
import { explain } from "../../engine/procedure";
import type { Syntax } from "../../engine/verb";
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

/** Whom a key has act: the marked rows, or else the whole group that is up, unless one of it has been singled out. */
export function actorsFor(board: Board, verb: Syntax, usual: string): string | string[] {
  const { fight, view } = board;
  const { target } = verb.params;
  const marked = marksAreTargets(board, verb) ? [] : view.state.marked;
  if (marked.length > 0) return selection(board).length > 1 ? selection(board) : (marked[0] ?? usual);
  const group = groupUp(fight).map(({ id }) => id);
  const { selectedId = "" } = view.state;
  if (!hasTurn(fight, usual) || group.length === 1) return usual;
  if (hasTurn(fight, selectedId)) return selectedId;
  return target && !target.dealt ? usual : group;
}

/** For an attack, those on the other side from the one who is up. */
function marksAreTargets(board: Board, { acts, params: { target } }: Syntax): boolean {
  const { fight } = board;
  const acting = find(fight, fight.turn);
  if (!acts || target?.kind === "combatants") return target !== undefined;
  return Boolean(
    target?.dealt && acting && selection(board).every((id) => isEnemy(get(fight, id)) !== isEnemy(acting)),
  );
}

/** Marks are never passed over in silence. */
function withMarks(board: Board, request: Request): Request {
  const { verb, words, settled, pairs, actor } = request;
  const isMarked = board.view.state.marked.length > 0;
  const usual = typeof actor === "string" ? actor : isMarked ? (board.fight.turn ?? board.selected?.id) : undefined;
  const acted = verb.acts && usual && !pairs.by ? { ...request, actor: actorsFor(board, verb, usual) } : request;
  if (!isMarked || words.length > 0 || settled?.target || verb.params.attackers || !marksAreTargets(board, verb))
    return acted;
  const target = selection(board);
  if (verb.params.target?.kind === "combatants" || Array.isArray(acted.actor))
    return { ...acted, settled: { ...settled, target } };
  if (target.length > 1) throw new Problem(`${verb.name} takes one name. Esc clears the marks.`);
  return { ...acted, settled: { ...settled, target: target[0] } };
}

/** Begins a command in the tracker, with the marked rows if it names nobody. */
export function begin(board: Board, asked: Request, typed?: string): void {
  const { session } = board;
  const request = withMarks(board, asked);
  const refusal = session.begin(request, typed);
  if (refusal?.rule) throw new Forbidden(explain(refusal), { ...request, pairs: { ...request.pairs, force: "yes" } });
  orComplain(refusal);
}

/** The space bar: start, or next. */
export function startOrNext(board: Board): void {
  const { start, next } = board.session.encounter.system.standard;
  begin(board, requestFor(board.fight.phase === "fight" ? next : start));
}
