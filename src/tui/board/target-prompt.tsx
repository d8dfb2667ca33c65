import { type ReactElement, useState } from "react";
import { distanceNote } from "../../app/distances";
import { type Addition, draftOf, questionFor } from "../../app/drafts";
import type { PendingParam } from "../../app/pending";
import { find, get, isUp } from "../../engine/fight";
import { namesOf } from "../../engine/groups";
import { Problem } from "../../engine/problem";
import { type Option, usableFirst } from "../../engine/procedure";
import { type Span, span } from "../../engine/text";
import type { Command, Pair, Param } from "../../engine/verb";
import { requestFor } from "../../language/request";
import { usageOf } from "../../language/usage";
import { bindKeys, direction, offered } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import type { Aim } from "../screen/screen";
import { orComplain, useBoard } from "./board";
import { FindPrompt } from "./find-prompt";
import { lettered, neighbour, toggled, toggledGroup } from "./picking";

/** Asks whom, and alongside it with what: one key settles both. */
export function TargetPrompt({ pending }: { pending: PendingParam }): ReactElement {
  const board = useBoard();
  const { session, screen, view, selected, help } = board;
  const [extras, setExtras] = useState<Addition>({});
  const draft = draftOf(session.encounter, pending, extras);
  const { verb, scene, command } = draft;
  const { fight } = scene;
  const param = verb.params[pending.name] as Param;
  const dealing = param.dealt === true && command.group !== undefined;
  const takesSeveral = param.kind !== "combatant" || dealing;
  const suitable = fight.combatants.filter((one) => param.prefer?.(one, scene) ?? true);
  // Several are the whole point of some verbs, so letters mark from the start.
  const [marking, setMarking] = useState(param.rest === true || (dealing && suitable.length > 1));
  const [aim, setAim] = useState((): Aim => {
    const joinsIn = view.state.marked.length > 0 ? view.state.marked : fight.turn ? [fight.turn] : [];
    return {
      at: (suitable.find((one) => one === selected) ?? suitable[0] ?? selected)?.id,
      marked: param.kind === "pairs" ? joinsIn.filter((id) => id !== scene.target?.id) : [],
    };
  });
  const [chosen, choose] = useState<number>();
  const picker = verb.picker && !(verb.picker in command.args) ? verb.picker : undefined;
  const { use, attack } = session.encounter.system.standard;
  const ownFor = (id: string | undefined): readonly Option[] =>
    (picker && verb.params[picker]?.options?.({ ...scene, target: find(fight, id) })) || [];
  const usables = (picker && verb === attack && !dealing && use.params.name?.options?.(scene)) || [];
  const options = [...ownFor(aim.at), ...usables];
  // Left alone, it is the first that can be used against that one, and never something to be used up.
  const placeFor = (id: string | undefined): number =>
    chosen ??
    Math.max(
      0,
      ownFor(id).findIndex(({ unavailable }) => !unavailable),
    );
  const focus = placeFor(aim.at);
  const isUsable = focus >= options.length - usables.length;
  const noteOn = (id: string): Span | undefined => {
    const who = get(fight, id);
    const args = { ...scene.args, ...(picker && { [picker]: options[placeFor(id)]?.value }) };
    return distanceNote(fight, scene.actor, who, "range" in args ? undefined : param.toll?.(who, { ...scene, args }));
  };

  const supply = (args: Command["args"]): void => {
    orComplain(session.supply({ ...extras, args }));
    screen.finish("over");
  };
  /** Asks each one who was marked for their part. */
  const pairUp = ([id, ...others]: readonly string[], pairs: readonly Pair[]): void => {
    const actor = find(fight, id);
    const parts = usableFirst((actor && param.options?.({ ...scene, actor })) || []);
    const submit = (word = ""): void => pairUp(others, [...pairs, { who: id ?? "", word }]);
    if (!actor) supply({ [pending.name]: pairs });
    else if (parts.length === 1) submit(parts[0]?.value);
    else
      screen.ask(
        <ListPrompt label={`${actor.sheet.name} joins in with what?`} options={parts} context={[]} onSubmit={submit} />,
        "over",
      );
  };
  const submit = (ids: readonly string[]): void => {
    if (ids.length === 0) throw new Problem("Nobody is picked yet.");
    const [least = 1, most = ids.length] = param.range ?? [];
    if (ids.length < least || ids.length > most) throw new Problem(`Mark ${least} to ${most}, by their letters.`);
    const value = options[placeFor(ids[0])]?.value;
    // In a mixed group each has their own usual attack.
    const isMixed = chosen === undefined && command.group?.some((id) => get(fight, id).batch !== scene.actor?.batch);
    if (param.kind === "pairs") pairUp(ids, []);
    else if (isUsable && usables.length > 0)
      orComplain(session.begin(requestFor(use, { settled: { name: value, target: ids }, actor: command.by })));
    else
      supply({
        [pending.name]: takesSeveral ? ids : ids[0],
        ...(picker && !isMixed && { [picker]: value }),
      });
  };
  const pick = (id: string): void => {
    setAim({ at: id, marked: marking ? toggled(aim.marked, id) : aim.marked });
    if (!marking) submit([id]);
  };
  const addOptions = (text: string): void => {
    const more = { ...extras, typed: `${extras.typed ?? ""} ${text}` };
    draftOf(session.encounter, pending, more);
    setExtras(more);
    screen.stepBack();
  };

  const spreads = dealing && marking && aim.at === suitable[0]?.id;
  const unmarked = spreads ? suitable.map(({ id }) => id) : aim.at && !param.rest ? [aim.at] : [];
  const takesOne = (): never => {
    throw new Problem(`${verb.name} takes one name here.`);
  };
  const markGroup = (): void => {
    setMarking(true);
    setAim({ ...aim, marked: toggledGroup(fight, aim.marked, get(fight, aim.at ?? "")) });
  };

  const keys = bindKeys("Target", {
    pick: { run: ({ name }) => pick(lettered(fight, name).id), hint: marking ? "mark" : "pick" },
    accept: () => submit(aim.marked.length > 0 ? aim.marked : unmarked),
    option:
      options.length > 1 &&
      (({ name }) =>
        choose(name === "tab" ? (focus + 1) % options.length : options[Number(name) - 1] ? Number(name) - 1 : chosen)),
    edge:
      "adv" in verb.params &&
      ((key) => {
        const flag = direction(key) > 0 ? "adv" : "dis";
        setExtras({ ...extras, pairs: { adv: "no", dis: "no", [flag]: command.args[flag] ? "no" : "yes" } });
      }),
    mark: offered(takesSeveral, takesSeveral ? () => (marking && aim.at ? pick(aim.at) : setMarking(true)) : takesOne),
    markGroup: takesSeveral ? markGroup : takesOne,
    more: () =>
      screen.ask(
        <TextPrompt label="Options:" context={() => [span(usageOf(verb), "faint")]} onSubmit={addOptions} />,
        "over",
      ),
    move: (key) => setAim({ ...aim, at: neighbour(board, aim.at, key) }),
    find: () => screen.ask(<FindPrompt onFound={pick} />, "over"),
    back: () => session.stepBack(),
    help,
  });
  const nobody = spreads
    ? "nobody, so Enter deals the attacks out among all; or type letters"
    : "nobody yet; type their letters";
  const marked = namesOf(aim.marked.map((id) => get(fight, id))) || nobody;
  const open = new Set([aim.at, ...suitable.filter((who) => param.prefer || isUp(who)).map(({ id }) => id)]);
  const hotkeys = options.map((_, index) => (index < 9 ? `${index + 1}` : " "));
  return (
    <Prompt
      label={questionFor(draft, pending.name)}
      aim={{ ...aim, opens: (id) => open.has(id), noteOn: fight.placed ? noteOn : undefined }}
      context={[span(marking ? `Marked: ${marked}` : verb.summary, "faint")]}
      options={
        picker ? { title: `Against ${find(fight, aim.at)?.sheet.name}, with`, options, focus, hotkeys } : undefined
      }
      keys={keys}
    />
  );
}
