import { allActing, type Combatant, find, get, isEnemy, isHazard, isUp } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import type { Syntax } from "../../engine/verb";
import { requestFor } from "../../language/request";
import type { Board } from "../board/board";
import type { Bound } from "../keymap";
import { actorsFor, begin, selection } from "./begin";
import { MovePrompt } from "./move-prompt";

export function someone({ selected }: Board): Combatant {
  if (!selected) throw new Problem("Nobody is here yet. Press n to add someone.");
  return selected;
}

/** Whoever a key has act, unless the marks say otherwise. */
export function actorOn({ fight, selected }: Board): Combatant | undefined {
  return allActing(fight).find(isUp) ?? find(fight, fight.turn) ?? selected;
}

/** Begins one of the GM's verbs on the selected row, or those marked. */
export function onSelection(board: Board, verb: Syntax, typed?: string): void {
  const { fight, view } = board;
  const { id } = someone(board);
  const target = verb.params.target?.kind === "combatants" ? [id] : id;
  const acting = find(fight, fight.turn);
  const againstFoes = selection(board).every((target) => isEnemy(get(fight, target)));
  const credited = verb.credits === "turn" && acting && !isEnemy(acting) && againstFoes ? acting.id : undefined;
  const settled = view.state.marked.length > 0 ? undefined : { target };
  begin(board, requestFor(verb, { settled, actor: credited }), typed);
}

/** The keys of the game's own verbs, with those that can be used now first. */
export function verbKeysOn(board: Board): Bound[] {
  const { session, screen, fight, selected } = board;
  const { system } = session.encounter;
  const { standard } = system;
  const actor = actorOn(board);
  const fighting = fight.phase === "fight";
  // A hazard never has the turn.
  const doerOf = (verb: Syntax): Combatant | undefined =>
    verb === standard.use && selected && isHazard(selected) ? selected : actor;
  /** Those whom its key would have do it, and who can. */
  const ableTo = (verb: Syntax): Combatant[] => {
    const doer = doerOf(verb);
    const all =
      doer && verb.acts ? [actorsFor(board, verb, doer.id)].flat().map((id) => get(fight, id)) : doer ? [doer] : [];
    const isAble = (who: Combatant): boolean => (all.length === 1 || isUp(who)) && !verb.unavailable?.(fight, who);
    return verb === standard.attack ? all.filter(isAble) : [all.find(isAble) ?? []].flat();
  };
  const hintFor = (verb: Syntax): string | undefined => {
    const { length } = fighting || verb.group !== "Actions" ? ableTo(verb) : [];
    return length === 0 ? undefined : length === 1 ? verb.name : `${verb.name} ×${length}`;
  };
  const verbKey = (verb: Syntax): Bound => ({
    keys: [verb.key ?? ""],
    help: verb.summary,
    hint: hintFor(verb),
    run() {
      if (verb === standard.move && fight.placed) screen.ask(<MovePrompt actor={actor ?? someone(board)} />);
      else if (verb.acts) begin(board, requestFor(verb, { actor: (doerOf(verb) ?? someone(board)).id }));
      else if (verb.group === "Actions") begin(board, requestFor(verb));
      else onSelection(board, verb);
    },
  });
  return system.verbs
    .filter(({ key }) => key)
    .sort(
      (a, b) =>
        Number(b === standard.attack) - Number(a === standard.attack) ||
        Number(b === standard.use) - Number(a === standard.use),
    )
    .map(verbKey)
    .sort((a, b) => Number(!a.hint) - Number(!b.hint));
}
