import type { Encounter } from "../../app/encounter";
import { verbsOf } from "../../app/history-verbs";
import type { Plan } from "../../app/planning";
import { type Combatant, type Fight, find, isUp, letterOf } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { DICE_MODES } from "../../storage/preferences";
import type { Desk } from "../desk";
import { clamp } from "../keymap";
import type { Context } from "../keys";
import { panel, type Size, type Strip, split } from "../layout";
import { helpPrompt } from "../prompts/help";
import { Screen } from "../screen";

/** From this width the side pane has room. */
export const WIDE = 96;

const SIDE_PANE_ROWS = 17;

export interface Panes {
  readonly orderRows: number;
  order(size: Size): Strip[];
  side(size: Size): Strip[];
  log(size: Size): Strip[];
}

/** A screen that shows a fight and can change it: the tracker and the timeline. */
export abstract class BoardScreen extends Screen {
  selectedId: string | undefined;
  /** In a narrow window, the side pane stands in for the log. */
  protected swapped = false;

  constructor(
    desk: Desk,
    readonly encounter: Encounter,
  ) {
    super(desk);
  }

  /** The fight as it is shown. */
  abstract get fight(): Fight;
  /** Saves a plan, and shows what came of it. */
  abstract commit(plan: Plan): void;
  protected abstract panes(): Panes;
  protected abstract readonly helpOn: readonly Context[];

  get selected(): Combatant | undefined {
    const { fight } = this;
    return (
      find(fight, this.selectedId) ?? find(fight, fight.turn) ?? fight.combatants.find(isUp) ?? fight.combatants[0]
    );
  }

  lettered(letter: string): Combatant {
    const who = this.fight.combatants.find((one) => letterOf(one) === letter.toUpperCase());
    if (!who) throw new Problem(`Nobody has the letter ${letter.toUpperCase()}.`);
    return who;
  }

  /** Selects by letter, and makes sure that the sheet can be seen. */
  lookAt(letter: string): void {
    this.selectedId = this.lettered(letter).id;
    this.swapped = true;
  }

  neighbour(of: string | undefined, step: number): Combatant | undefined {
    const { combatants } = this.fight;
    return combatants.at((combatants.findIndex(({ id }) => id === of) + step) % combatants.length);
  }

  help(): void {
    this.ask(helpPrompt(this, this.helpOn, verbsOf(this.encounter.system)));
  }

  switchDice(): void {
    const { preferences } = this.desk;
    preferences.remember({ dice: DICE_MODES[(DICE_MODES.indexOf(preferences.chosen.dice) + 1) % DICE_MODES.length] });
  }

  protected body({ width, height }: Size): Strip[] {
    const { orderRows, order, side, log } = this.panes();
    const wide = width >= WIDE;
    const options = this.prompt?.panel?.();
    const optionsHeight = options ? clamp(options.rows.length + 2, 3, Math.ceil(height / 2)) : 0;
    const wanted = Math.max(orderRows + 2, wide ? Math.min(SIDE_PANE_ROWS, Math.round(height * 0.6)) : 3);
    const share = !wide && this.swapped ? 0.5 : 0.65;
    const top = Math.min(wanted, Math.round(height * share), height - optionsHeight);
    // A log of no rows is only a pair of borders, so the options take that room too.
    const rest = height - top - optionsHeight;
    const lower = rest >= 3 ? rest : 0;
    return [
      ...(wide ? split({ width, height: top }, 0.56, order, side) : order({ width, height: top })),
      ...(lower > 0 ? (!wide && this.swapped ? side : log)({ width, height: lower }) : []),
      ...(options ? panel({ width, height: height - top - lower }, options) : []),
    ];
  }
}
