import { beatenSide, type Combatant, find } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import type { Syntax } from "../../engine/verb";
import { findPrompt, toggled } from "../board/target-prompt";
import { Home } from "../home/home";
import { type Bound, bind, direction, offered } from "../keymap";
import { Timeline } from "../timeline/timeline";
import { commandLine } from "./command-line";
import { forecastPrompt } from "./forecasting";
import { libraryPicker } from "./library-picker";
import { menuPrompt } from "./menu";
import { quickFixPrompt } from "./quick-fix";
import { sheetEditor } from "./sheet-editor";
import { summaryPrompt } from "./summary-page";
import type { Tracker } from "./tracker";

/** The game's own actions lead the footer, after the one key that moves the fight on. */
const ACTIONS_IN_FRONT = 2;

export function trackerKeys(tracker: Tracker): Bound[] {
  const { desk, encounter, fight, selected } = tracker;
  const { history, system } = encounter;
  const fighting = fight.phase === "fight";
  const someone = (): Combatant => {
    if (!selected) throw new Problem("Nobody is here yet. Press n to add someone.");
    return selected;
  };
  const onSelection = (name: string, typed?: string): void => {
    const request = tracker.request(name);
    const { id } = someone();
    const target = request.verb.params.target?.kind === "combatants" ? [...new Set([...tracker.marked, id])] : id;
    tracker.begin({ ...request, settled: { target } }, typed);
  };
  const act = (name: string, actor: Combatant): void => tracker.begin({ ...tracker.request(name), actor: actor.id });
  const actor = find(fight, fight.turn) ?? selected;

  const verbKey = (verb: Syntax): Bound => ({
    keys: [verb.key ?? ""],
    help: verb.summary,
    hint: actor && (fighting || verb.group !== "Actions") && !verb.unavailable?.(fight, actor) ? verb.name : undefined,
    run() {
      if (verb.acts) act(verb.name, actor ?? someone());
      else if (verb.group === "Actions") tracker.begin(tracker.request(verb.name));
      else onSelection(verb.name);
    },
  });
  const verbKeys = system.verbs
    .filter(({ key }) => key)
    .map(verbKey)
    .sort((a, b) => Number(!a.hint) - Number(!b.hint));

  const movingOn = bind("Tracker", {
    next: { run: () => tracker.advance(), hint: !selected ? undefined : fighting ? "next" : "start" },
    end: offered(fighting && beatenSide(fight), () => tracker.begin(tracker.request("end"))),
    force: tracker.forcible && (() => tracker.force()),
  });
  const everyday = bind("Tracker", {
    damage: offered(selected, ({ name }) => onSelection("damage", name)),
    heal: offered(selected, () => onSelection("heal")),
    undo: offered(history.undoable, () => tracker.begin(tracker.request("undo"))),
    redo: offered(history.redoable, () => tracker.begin(tracker.request("redo"))),
    add: offered(!fighting, () => tracker.ask(libraryPicker(tracker))),
    menu: () => tracker.ask(menuPrompt(tracker)),
    react: offered(fighting && selected !== actor, () => act("attack", someone())),
    fix: offered(selected && selected.health < selected.maxHealth, () =>
      tracker.ask(quickFixPrompt(tracker, someone())),
    ),
    timeline: offered(history.head, () => desk.show(new Timeline(desk, encounter, tracker))),
    command: () => tracker.ask(commandLine(tracker)),
  });
  const occasional = bind("Tracker", {
    sheet: offered(selected, () => tracker.ask(sheetEditor(tracker, someone().id))),
    forecast: offered(!beatenSide(fight), () => tracker.ask(forecastPrompt(tracker))),
    dice: () => tracker.switchDice(),
    summary: () => tracker.ask(summaryPrompt(tracker)),
    select: ({ name }) => (tracker.selectedId = tracker.lettered(name).id),
    move: (key) => (tracker.selectedId = tracker.neighbour(selected?.id, direction(key))?.id),
    find: () => tracker.ask(findPrompt(tracker, ({ id }) => (tracker.selectedId = id))),
    mark: () => (tracker.marked = toggled(tracker.marked, someone().id)),
    unmark: () => tracker.resetView(),
    swap: () => tracker.swapPanes(),
    scroll: (key) => tracker.scrollLog(-direction(key)),
    home: () => desk.switchTo(new Home(desk)),
    quit: desk.quit,
    help: () => tracker.help(),
  });
  const leading = fighting ? ACTIONS_IN_FRONT : 0;
  return [...movingOn, ...verbKeys.slice(0, leading), ...everyday, ...verbKeys.slice(leading), ...occasional];
}
