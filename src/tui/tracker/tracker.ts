import { changesBetween } from "../../app/changes";
import { Encounter } from "../../app/encounter";
import { rescueEncounter } from "../../app/encounters";
import { verbsOf } from "../../app/history-verbs";
import { inOneLine, passagesOf } from "../../app/narration";
import { Forbidden, type Plan } from "../../app/planning";
import { phaseOf, rosterOf } from "../../app/roster";
import { runScript } from "../../app/script";
import { type Fight, find } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import { counted } from "../../engine/words";
import { type Request, verbNamed } from "../../language/request";
import { LogReplaced } from "../../storage/log-file";
import { shelve } from "../../storage/sheets/library";
import { begin } from "../board/action";
import { BoardScreen, type Panes } from "../board/board-screen";
import { logLines, logPanel } from "../board/log-panel";
import { orderEntries, orderPanel } from "../board/order-panel";
import { sheetPanel } from "../board/sheet-panel";
import type { Desk } from "../desk";
import type { Bound } from "../keymap";
import type { Context } from "../keys";
import { confirmPrompt } from "../prompts/text";
import type { Key } from "../terminal/keyboard";
import { adviceOn, EMPTY_ORDER } from "./advice";
import { commandLine } from "./command-line";
import { Glance } from "./forecasting";
import { libraryPicker } from "./library-picker";
import { partyOffer } from "./party-offer";
import { summaryPrompt } from "./summary-page";
import { trackerKeys } from "./tracker-keys";

const SCROLL_LINES = 5;

/** The live fight. */
export class Tracker extends BoardScreen {
  readonly glance: Glance;
  marked: readonly string[] = [];
  protected readonly helpOn: readonly Context[] = ["Tracker", "Target", "Question", "Command line", "Library", "Sheet"];
  private scroll = 0;
  private unsaved = false;
  private refused: Request | undefined;

  constructor(desk: Desk, encounter: Encounter) {
    super(desk, encounter);
    this.glance = new Glance(desk, encounter);
    desk.preferences.remember({ lastEncounter: encounter.file });
    if (!encounter.history.head) this.guarded(() => this.ask(libraryPicker(this)));
  }

  get fight(): Fight {
    return this.encounter.fight;
  }

  get forcible(): boolean {
    return this.refused !== undefined;
  }

  request(verb: string): Request {
    return { verb: verbNamed(verbsOf(this.encounter.system), verb), words: [], pairs: {} };
  }

  begin(asked: Request, typed?: string): void {
    const { selected, marked } = this;
    const takesMarks =
      marked.length > 0 &&
      selected &&
      asked.verb.params.target?.kind === "combatants" &&
      !asked.settled &&
      asked.words.length === 0;
    const request = takesMarks ? { ...asked, settled: { target: [...new Set([...marked, selected.id])] } } : asked;
    const offer = request.verb.name === "start" && partyOffer(this, () => begin(this, request));
    try {
      if (offer) this.ask(offer);
      else begin(this, request, typed);
    } catch (error) {
      if (error instanceof Forbidden && !this.prompt) this.refused = request;
      throw error;
    }
  }

  force(): void {
    const { refused } = this;
    if (refused) this.begin({ ...refused, pairs: { ...refused.pairs, force: "yes" } });
  }

  /** The space bar: start, or next. */
  advance(): void {
    this.begin(this.request(this.fight.phase === "fight" ? "next" : "start"));
  }

  commit(plan: Plan): void {
    const { encounter, fight: before } = this;
    this.unsaved = true;
    shelve(encounter.system, plan.forLibrary);
    try {
      encounter.commit(plan);
    } catch (error) {
      if (error instanceof LogReplaced)
        this.ask(confirmPrompt(this, "Save this fight as a copy, and go on there?", () => this.goOnInCopy(plan)));
      throw error;
    }
    this.unsaved = false;
    this.finish();
    this.show(before);
    const { head } = encounter.history;
    if (plan.kind === "step" && head) this.report(inOneLine(passagesOf(encounter, head)), "u undoes it", plan.notices);
    else
      this.report(
        [
          span(`${plan.summary}; now at step ${plan.steps}. `, "accent"),
          span(changesBetween(encounter.system, before, plan.after).join(". ")),
        ],
        plan.summary === "Undone" ? "y redoes it" : "u undoes it",
        plan.notices,
      );
    if (plan.kind === "step" && before.phase === "fight" && plan.after.phase === "ended") this.ask(summaryPrompt(this));
  }

  runPasted(text: string): void {
    const before = this.fight;
    let count = 0;
    runScript(this.encounter, { text, label: "pasted line" }, () => count++);
    this.show(before);
    this.report([span(`Ran ${counted(count, "pasted command")}.`)], "each u undoes one");
  }

  resetView(): void {
    this.marked = [];
    this.selectedId = undefined;
    this.scroll = 0;
    this.swapped = false;
  }

  swapPanes(): void {
    this.swapped = !this.swapped;
  }

  scrollLog(pages: number): void {
    const wanted = Math.max(0, this.scroll + pages * SCROLL_LINES);
    const lines = logLines(
      this.encounter,
      this.encounter.history.head,
      this.desk.size().width,
      wanted + SCROLL_LINES,
    ).length;
    this.scroll = Math.max(0, Math.min(wanted, lines - 1));
  }

  override press(key: Key): void {
    if (key.name !== "!") this.refused = undefined;
    super.press(key);
    if (key.name === "!") this.refused = undefined;
  }

  override paste(text: string): void {
    if (!this.prompt) this.ask(commandLine(this));
    super.paste(text);
  }

  override close(): void {
    super.close();
    this.glance.stop();
    this.encounter.close();
  }

  protected keys(): Bound[] {
    return trackerKeys(this);
  }

  protected override advice(): Line {
    return adviceOn(this.fight);
  }

  protected title(): { left: Line; right: Line } {
    const { name, system, history } = this.encounter;
    const status = span(` · dice ${this.desk.preferences.chosen.dice} · step ${history.line.length} · `, "faint");
    return {
      left: [span(name, "strong"), span(` · ${system.title}`, "faint")],
      right: [
        span(phaseOf(system, this.fight), "accent"),
        status,
        this.unsaved ? span("NOT SAVED", "bad") : span("saved", "good"),
      ],
    };
  }

  protected panes(): Panes {
    const { encounter, fight } = this;
    const roster = rosterOf(encounter.system, fight);
    const aim = this.prompt?.aim ?? { at: this.selected?.id, marked: this.marked };
    const order = {
      title: fight.phase === "fight" ? "Turn order" : "Combatants",
      roster,
      selected: aim.at,
      marked: aim.marked,
      foot: this.glance.line(fight),
      empty: EMPTY_ORDER,
    };
    return {
      orderRows: orderEntries(roster).length || EMPTY_ORDER.length,
      order: (size) => orderPanel(size, order),
      side: (size) => sheetPanel(size, encounter.system, fight, find(fight, aim.at)),
      log: (size) => logPanel(size, encounter, encounter.history.head, this.scroll),
    };
  }

  private show(before: Fight): void {
    this.marked = [];
    this.scroll = 0;
    if (before.turn !== this.fight.turn || before.round !== this.fight.round) this.selectedId = undefined;
  }

  private goOnInCopy(plan: Plan): void {
    const copy = new Tracker(this.desk, Encounter.forPlay(rescueEncounter(this.encounter), "tracker"));
    this.desk.switchTo(copy);
    copy.commit(plan);
  }

  private report(line: Line, undoing: string, notices: readonly string[] = []): void {
    this.say(line, [span(undoing, "faint")], notices);
  }
}
