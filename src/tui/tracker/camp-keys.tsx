import { type Combatant, isPresent } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { explain } from "../../engine/procedure";
import type { Syntax } from "../../engine/verb";
import { exactWords, requestFor } from "../../language/request";
import type { Board } from "../board/board";
import type { Bound } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { begin, selection } from "./begin";

/** These lead the footer. */
const FIRST = ["n", "r", "l", "a", "h"];

/** Each is for the whole party where it can be, or else for those marked or the one selected. */
export function campKeys(board: Board): Bound[] {
  const { verbs, standard } = board.session.encounter.system;
  const place = ({ campKey = "" }: Syntax): number => (FIRST.includes(campKey) ? FIRST.indexOf(campKey) : FIRST.length);
  return verbs
    .filter(({ campKey }) => campKey)
    .sort((a, b) => place(a) - place(b))
    .map((verb) => ({
      keys: [verb.campKey ?? ""],
      help: verb.summary,
      hint: verb === standard.create ? "new character" : isOfUse(board, verb) ? verb.name : undefined,
      run: () =>
        verb === standard.split ? askAmount(board, verb) : verb.doers ? askWho(board, verb) : start(board, verb),
    }));
}

function isOfUse({ fight, selected }: Board, verb: Syntax): boolean {
  return selected !== undefined && (verb.doers ? verb.doers(fight).length > 0 : !verb.unavailable?.(fight, selected));
}

function start(board: Board, verb: Syntax, actor: Combatant | undefined = board.selected): void {
  const { fight, view, selected } = board;
  const { target } = verb.params;
  if (!selected && (target || verb.acts)) throw new Problem("Nobody is here yet. Press n for a new character.");
  const everyone = fight.combatants.filter(isPresent).map(({ id }) => id);
  const several = everyone.length === 0 ? selection(board) : everyone;
  const usual =
    target?.kind === "combatants" ? { target: several } : target && !verb.acts ? { target: selected?.id } : {};
  const settled = view.state.marked.length > 0 ? undefined : usual;
  begin(board, requestFor(verb, { settled, actor: verb.acts ? actor?.id : undefined }));
}

function askWho(board: Board, verb: Syntax): void {
  const { fight, screen, selected } = board;
  const options = verb.doers?.(fight) ?? [];
  const submit = (name: string | undefined): void =>
    start(
      board,
      verb,
      fight.combatants.find(({ sheet }) => sheet.name === name),
    );
  const refusal = selected && verb.unavailable?.(fight, selected);
  if (options.length === 0) throw new Problem(refusal ? explain(refusal) : `There is nothing to ${verb.name}.`);
  if (options.length === 1) submit(options[0]?.value);
  else screen.ask(<ListPrompt label={`Who is to ${verb.name}?`} options={options} context={[]} onSubmit={submit} />);
}

function askAmount(board: Board, verb: Syntax): void {
  const { selected, screen } = board;
  const submit = (typed: string): void =>
    begin(board, requestFor(verb, typed ? { words: exactWords(typed) } : { settled: { from: selection(board) } }));
  const hint = selected?.sheet.money ? `Enter alone splits ${selected.sheet.name}'s ${selected.sheet.money}` : "";
  screen.ask(<TextPrompt label="Split how much new money?" hint={hint} onSubmit={submit} />);
}
