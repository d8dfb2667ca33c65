import { type Context, createContext, use, useLayoutEffect, useState } from "react";
import type { LogEntry } from "../../app/log-entries";
import type { Outcome } from "../../app/outcome";
import type { Reply, Session } from "../../app/session";
import { Store } from "../../app/store";
import { verbsOf } from "../../app/verbs";
import { allActing, type Combatant, type Fight, find, isUp } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { explain } from "../../engine/procedure";
import { DICE_MODES } from "../../storage/preferences";
import { useStore } from "../hooks";
import { direction } from "../keymap";
import type { Context as KeyContext } from "../keys";
import { Help } from "../prompts/help";
import { usePreferences, useScreenStore } from "../screen/screen";
import type { ScreenStore } from "../screen/screen-store";
import type { Key } from "../terminal/keyboard";
import { WIDE } from "./panes";

export interface View {
  readonly selectedId?: string;
  readonly marked: readonly string[];
  /** In a narrow window, the side pane stands in for the log. */
  readonly swapped: boolean;
  /** How many lines the log is above its end. */
  readonly scroll: number;
  /** Whether the log tells each of a group's attacks. */
  readonly length: keyof LogEntry;
  /** How far a sheet has been scrolled. */
  readonly sheet: { readonly of?: string; readonly page: number };
}

export const PLAIN_VIEW: View = {
  selectedId: undefined,
  marked: [],
  swapped: false,
  scroll: 0,
  length: "brief",
  sheet: { page: 0 },
};

/** What the tracker and the timeline share with the prompts that open on them. */
export interface Board {
  readonly session: Session;
  readonly screen: ScreenStore;
  readonly view: Store<View>;
  /** The fight as it is shown. */
  readonly fight: Fight;
  readonly selected: Combatant | undefined;
  help(): void;
  switchDice(): void;
}

export const BoardContext: Context<Board | undefined> = createContext<Board | undefined>(undefined);

export function useBoard(): Board {
  return use(BoardContext) as Board;
}

export function useNewBoard(session: Session, fight: Fight, helpOn: readonly KeyContext[]): Board {
  const screen = useScreenStore();
  const preferences = usePreferences();
  const [view] = useState(() => new Store(PLAIN_VIEW));
  const { selectedId } = useStore(view);
  return {
    session,
    screen,
    view,
    fight,
    selected:
      find(fight, selectedId) ??
      allActing(fight).find(isUp) ??
      find(fight, fight.turn) ??
      fight.combatants.find(isUp) ??
      fight.combatants[0],
    help: () => screen.ask(<Help on={helpOn} camp={fight.camp} verbs={verbsOf(session.encounter.system)} />, "over"),
    switchDice() {
      const dice = DICE_MODES[DICE_MODES.indexOf(session.state.dice) + 1] ?? DICE_MODES[0];
      preferences.remember({ dice });
      orComplain(session.setDice(dice));
    },
  };
}

/** Hears of each action as it is saved. */
export function useOutcomes(session: Session, onOutcome: (outcome: Outcome) => void): void {
  useLayoutEffect(() => {
    let heard = session.state.outcome;
    return session.subscribe(() => {
      const { outcome } = session.state;
      if (!outcome || outcome === heard) return;
      heard = outcome;
      onOutcome(outcome);
    });
  });
}

/** Ends the handling of a key there, and shows why. */
export function orComplain(reply: Reply): void {
  if (reply) throw new Problem(explain(reply));
}

/** The keys that read more of the sheet and the log. In a narrow window the sheet is first brought into view. */
export function readingKeys(board: Board, width: number): Record<"scrollSheet" | "zoom", (key: Key) => void> {
  const { view, selected } = board;
  return {
    scrollSheet(key) {
      const page = pageOf(view.state, selected?.id) + direction(key);
      view.set(
        width < WIDE && !sheetIsUp(board) ? { swapped: !view.state.swapped } : { sheet: { of: selected?.id, page } },
      );
    },
    zoom: () => view.set({ length: view.state.length === "brief" ? "full" : "brief", scroll: 0 }),
  };
}

/** In place of the log, in a narrow window. In camp it is the sheet that is usual. */
export function sheetIsUp({ view, fight }: Board): boolean {
  return view.state.swapped !== (fight.camp && fight.combatants.length > 0);
}

export function pageOf({ sheet }: View, id: string | undefined): number {
  return sheet.of === id ? sheet.page : 0;
}
