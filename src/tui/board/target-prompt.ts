import { type Combatant, find, get } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import type { Option } from "../../engine/procedure";
import { span } from "../../engine/text";
import type { Param } from "../../engine/verb";
import { type Request, withWords } from "../../language/request";
import { resolve } from "../../language/resolve";
import { usageOf } from "../../language/usage";
import { splitWords } from "../../language/words";
import { bind, direction } from "../keymap";
import { listPrompt, optionsPanel } from "../prompts/list";
import { question, textPrompt } from "../prompts/text";
import type { Prompt } from "../screen";
import { begin } from "./action";
import type { BoardScreen } from "./board-screen";
import { type Draft, labelOf, sceneOf, settle } from "./param-prompt";

export function findPrompt(board: BoardScreen, found: (who: Combatant) => void): Prompt {
  const { combatants } = board.fight;
  const options = combatants.map(({ sheet, health, maxHealth }) => ({
    value: sheet.name,
    detail: `${health}/${maxHealth}`,
  }));
  const submit = (name: string): void => {
    board.stepBack();
    found(combatants.find(({ sheet }) => sheet.name === name) as Combatant);
  };
  return listPrompt(board, { title: "Find", label: "Name:", options, submit });
}

export function toggled(marked: readonly string[], id: string): string[] {
  return marked.includes(id) ? marked.filter((other) => other !== id) : [...marked, id];
}

/** Asks whom, and alongside it with what: one key settles both. */
export function targetPrompt(board: BoardScreen, first: Draft): Prompt {
  const {
    context,
    name,
    request: { verb },
  } = first;
  const { fight } = context;
  const param = verb.params[name] as Param;
  let draft = first;
  let chosen: number | undefined;
  // Several are the whole point of some verbs, so letters mark from the start.
  let marking = param.rest === true;
  const suitable = fight.combatants.filter((one) => param.prefer?.(one, sceneOf(draft)) ?? true);
  const aim = {
    at: (suitable.find((one) => one === board.selected) ?? suitable[0] ?? board.selected)?.id,
    marked: param.kind === "pairs" && fight.turn && fight.turn !== sceneOf(draft).target?.id ? [fight.turn] : [],
  };

  const picker = verb.picker && !(verb.picker in first.command.args) ? verb.picker : undefined;
  const options = (): readonly Option[] =>
    (picker && verb.params[picker]?.options?.({ ...sceneOf(draft), target: find(fight, aim.at) })) || [];
  const option = (): number =>
    chosen ??
    Math.max(
      0,
      options().findIndex(({ unavailable }) => !unavailable),
    );
  const revise = (request: Request): void => {
    draft = { ...draft, request, command: resolve(context, request).command };
  };

  const submit = (ids: string[]): void => {
    if (ids.length === 0) throw new Problem("Nobody is picked yet.");
    const [least = 1, most = ids.length] = param.range ?? [];
    if (ids.length < least || ids.length > most) throw new Problem(`Mark ${least} to ${most}, by their letters.`);
    if (param.kind === "pairs") pairUp(board, draft, ids, []);
    else
      begin(
        board,
        settle(draft, {
          [name]: param.kind === "combatant" ? ids[0] : ids,
          ...(picker && { [picker]: options()[option()]?.value }),
        }),
      );
  };
  const pick = (id: string): void => {
    aim.at = id;
    if (marking) aim.marked = toggled(aim.marked, id);
    else submit([id]);
  };
  const edge = (flag: string): void => {
    const { adv, dis, ...others } = draft.request.pairs;
    revise({ ...draft.request, pairs: (flag === "adv" ? adv : dis) ? others : { ...others, [flag]: "yes" } });
  };
  const more = (): void => {
    const submit = (text: string): void => {
      revise(withWords(draft.request, splitWords(text)));
      board.stepBack();
    };
    board.ask(textPrompt(board, { label: "Options:", context: () => [span(usageOf(verb), "faint")], submit }));
  };

  return {
    aim,
    label: () => question(labelOf(draft)),
    context: () => [
      span(
        marking
          ? `Marked: ${aim.marked.map((id) => get(fight, id).sheet.name).join(", ") || "nobody yet; type their letters"}`
          : verb.summary,
        "faint",
      ),
    ],
    panel: () =>
      picker
        ? optionsPanel(
            `Against ${find(fight, aim.at)?.sheet.name}, with`,
            options(),
            option(),
            options().map((_, index) => (index < 9 ? `${index + 1}` : " ")),
          )
        : undefined,
    keys: () =>
      bind("Target", {
        pick: { run: (key) => pick(board.lettered(key.name).id), hint: marking ? "mark" : "pick" },
        accept: () => submit(aim.marked.length > 0 ? aim.marked : aim.at && !param.rest ? [aim.at] : []),
        option:
          options().length > 1 &&
          ((key) =>
            (chosen =
              key.name === "tab"
                ? (option() + 1) % options().length
                : options()[Number(key.name) - 1]
                  ? Number(key.name) - 1
                  : chosen)),
        edge: "adv" in verb.params && ((key) => edge(direction(key) > 0 ? "adv" : "dis")),
        mark:
          param.kind !== "combatant" &&
          (() => {
            if (marking && aim.at) aim.marked = toggled(aim.marked, aim.at);
            marking = true;
          }),
        more,
        move: (key) => (aim.at = board.neighbour(aim.at, direction(key))?.id),
        find: () => board.ask(findPrompt(board, ({ id }) => pick(id))),
        back: () => board.stepBack(),
        help: () => board.help(),
      }),
  };
}

/** Asks each one who was marked for their part. */
function pairUp(
  board: BoardScreen,
  draft: Draft,
  [id, ...others]: string[],
  pairs: { who: string; word: string }[],
): void {
  if (!id) {
    begin(board, settle(draft, { [draft.name]: pairs }));
    return;
  }
  const actor = get(draft.context.fight, id);
  const options = draft.request.verb.params[draft.name]?.options?.({ ...sceneOf(draft), actor }) ?? [];
  const usableFirst = options.toSorted((a, b) => Number(Boolean(a.unavailable)) - Number(Boolean(b.unavailable)));
  const submit = (word: string): void => pairUp(board, draft, others, [...pairs, { who: id, word }]);
  if (options.length === 1) submit(options[0]?.value ?? "");
  else
    board.ask(
      listPrompt(board, {
        title: "Choose",
        label: `${actor.sheet.name} joins in with what?`,
        options: usableFirst,
        submit,
        context: () => [],
      }),
    );
}
