import { type ReactElement, useState } from "react";
import { distanceNote } from "../../app/distances";
import { type Addition, draftOf, questionFor } from "../../app/drafts";
import type { PendingParam } from "../../app/pending";
import { find, get } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { type Option, usableFirst } from "../../engine/procedure";
import { type Span, span } from "../../engine/text";
import type { Command, Pair, Param } from "../../engine/verb";
import { requestFor } from "../../language/request";
import { usageOf } from "../../language/usage";
import { bindKeys, direction } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import type { Aim } from "../screen/screen";
import { lettered, neighbour, orComplain, toggled, useBoard } from "./board";
import { FindPrompt } from "./find-prompt";

/** Asks whom, and alongside it with what: one key settles both. */
export function TargetPrompt({ pending }: { pending: PendingParam }): ReactElement {
  const { session, screen, selected, help } = useBoard();
  const [extras, setExtras] = useState<Addition>({});
  const draft = draftOf(session.encounter, pending, extras);
  const { verb, scene, command } = draft;
  const { fight } = scene;
  const param = verb.params[pending.name] as Param;
  // Several are the whole point of some verbs, so letters mark from the start.
  const [marking, setMarking] = useState(param.rest === true);
  const [aim, setAim] = useState((): Aim => {
    const suitable = fight.combatants.filter((one) => param.prefer?.(one, scene) ?? true);
    const joinsIn = param.kind === "pairs" && fight.turn !== scene.target?.id && fight.turn;
    return {
      at: (suitable.find((one) => one === selected) ?? suitable[0] ?? selected)?.id,
      marked: joinsIn ? [joinsIn] : [],
    };
  });
  const [chosen, choose] = useState<number>();
  const picker = verb.picker && !(verb.picker in command.args) ? verb.picker : undefined;
  const { use, attack } = session.encounter.system.standard;
  const ownFor = (id: string | undefined): readonly Option[] =>
    (picker && verb.params[picker]?.options?.({ ...scene, target: find(fight, id) })) || [];
  const usables = (picker && verb === attack && use.params.name?.options?.(scene)) || [];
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
    if (param.kind === "pairs") pairUp(ids, []);
    else if (isUsable && usables.length > 0)
      orComplain(session.begin(requestFor(use, { settled: { name: value, target: ids }, actor: command.by })));
    else
      supply({
        [pending.name]: param.kind === "combatant" ? ids[0] : ids,
        ...(picker && { [picker]: value }),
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

  const keys = bindKeys("Target", {
    pick: { run: ({ name }) => pick(lettered(fight, name).id), hint: marking ? "mark" : "pick" },
    accept: () => submit(aim.marked.length > 0 ? aim.marked : aim.at && !param.rest ? [aim.at] : []),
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
    mark: param.kind !== "combatant" && (() => (marking && aim.at ? pick(aim.at) : setMarking(true))),
    more: () =>
      screen.ask(
        <TextPrompt label="Options:" context={() => [span(usageOf(verb), "faint")]} onSubmit={addOptions} />,
        "over",
      ),
    move: (key) => setAim({ ...aim, at: neighbour(fight, aim.at, direction(key)) }),
    find: () => screen.ask(<FindPrompt onFound={pick} />, "over"),
    back: () => session.stepBack(),
    help,
  });
  const marked = aim.marked.map((id) => get(fight, id).sheet.name).join(", ") || "nobody yet; type their letters";
  const hotkeys = options.map((_, index) => (index < 9 ? `${index + 1}` : " "));
  return (
    <Prompt
      label={questionFor(draft, pending.name)}
      aim={fight.placed ? { ...aim, noteOn } : aim}
      context={[span(marking ? `Marked: ${marked}` : verb.summary, "faint")]}
      options={
        picker ? { title: `Against ${find(fight, aim.at)?.sheet.name}, with`, options, focus, hotkeys } : undefined
      }
      keys={keys}
    />
  );
}
