import { changeIn } from "../../app/changes";
import type { Encounter } from "../../app/encounter";
import { commandText } from "../../app/exports";
import type { Plan } from "../../app/planning";
import { phaseOf, rosterOf } from "../../app/roster";
import type { Fight } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import { BoardScreen, type Panes, WIDE } from "../board/board-screen";
import { logPanel } from "../board/log-panel";
import { orderEntries, orderPanel } from "../board/order-panel";
import { sheetPanel } from "../board/sheet-panel";
import type { Desk } from "../desk";
import type { Bound } from "../keymap";
import type { Context } from "../keys";
import type { Key } from "../terminal/keyboard";
import { healthChart } from "./health-chart";
import { Playhead } from "./playhead";
import { timelineKeys } from "./timeline-keys";

/** The fight as it stood at any step. Looking changes nothing; amendments go through the `live` screen, if there is one. */
export class Timeline extends BoardScreen {
  readonly playhead: Playhead;
  sought = "";
  protected readonly helpOn: readonly Context[] = ["Timeline"];
  private showingSheet = false;

  constructor(
    desk: Desk,
    encounter: Encounter,
    private readonly live?: BoardScreen,
  ) {
    super(desk, encounter);
    this.playhead = new Playhead(encounter, () => desk.redraw());
  }

  get fight(): Fight {
    return this.encounter.history.stateAt(this.playhead.moment);
  }

  commit(plan: Plan): void {
    if (this.live) this.live.commit(plan);
    else this.encounter.commit(plan);
    this.finish();
    this.playhead.follow(undefined);
    this.playhead.goTo(plan.edit?.at ?? plan.steps);
    this.say([span(`${plan.summary}: done.`, "accent")], [span("u in the tracker undoes it", "faint")]);
  }

  showSheet(letter: string): void {
    this.lookAt(letter);
    this.showingSheet = true;
  }

  swapPanes(): void {
    const wide = this.desk.size().width >= WIDE;
    this.showingSheet = wide && !this.showingSheet;
    this.swapped = !this.swapped;
  }

  override press(key: Key): void {
    if (!["space", "+", "-", "tab"].includes(key.name)) this.playhead.pause();
    super.press(key);
  }

  override close(): void {
    super.close();
    this.playhead.pause();
    if (!this.live) this.encounter.close();
  }

  protected keys(): Bound[] {
    return timelineKeys(this);
  }

  protected override advice(): Line {
    const { moment, step } = this.playhead;
    return moment
      ? [span(`Step ${step}: `, "warn"), span(commandText(this.encounter, moment))]
      : [span("Before the first step.", "warn")];
  }

  protected title(): { left: Line; right: Line } {
    const { step, line, playing, speed, otherTip } = this.playhead;
    return {
      left: [
        span(otherTip ? " OTHER LINE " : " TIMELINE ", "picked"),
        span(" not live", "warn"),
        span(` · ${this.encounter.name}`, "faint"),
      ],
      right: [
        span(phaseOf(this.encounter.system, this.fight), "accent"),
        span(` · step ${step} of ${line.length} · ${playing ? "▸ " : ""}${speed}/s`),
      ],
    };
  }

  protected panes(): Panes {
    const {
      encounter,
      playhead: { moment, line, step },
    } = this;
    const { system, history } = encounter;
    const before = history.stateAt(moment?.parent);
    const { fight } = this;
    const marked: string[] = [];
    const roster = rosterOf(system, fight).map((row) => {
      const { standing, sheet } = changeIn(system, before, fight, row.id);
      if (standing || sheet) marked.push(row.id);
      return standing ? { ...row, badges: [span(standing, "accent"), ...row.badges] } : row;
    });
    const selected = this.showingSheet ? this.selected?.id : (marked[0] ?? fight.turn ?? undefined);
    return {
      orderRows: orderEntries(roster).length,
      order: (size) => orderPanel(size, { title: [span(`After step ${step}`, "warn")], roster, selected, marked }),
      side: (size) =>
        this.showingSheet
          ? sheetPanel(size, system, fight, this.selected)
          : healthChart(size, history, line, step, fight.combatants),
      log: (size) => logPanel(size, encounter, moment),
    };
  }
}
