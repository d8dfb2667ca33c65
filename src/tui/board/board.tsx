import { type Context, createContext, use, useLayoutEffect, useState } from "react";
import type { Outcome } from "../../app/outcome";
import type { Reply, Session } from "../../app/session";
import { Store } from "../../app/store";
import { verbsOf } from "../../app/verbs";
import { type Combatant, type Fight, find, isUp, letterOf } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { explain } from "../../engine/procedure";
import { DICE_MODES } from "../../storage/preferences";
import { useStore } from "../hooks";
import type { Context as KeyContext } from "../keys";
import { Help } from "../prompts/help";
import { usePreferences, useScreenStore } from "../screen/screen";
import type { ScreenStore } from "../screen/screen-store";

export interface View {
  readonly selectedId?: string;
  readonly marked: readonly string[];
  /** In a narrow window, the side pane stands in for the log. */
  readonly swapped: boolean;
  /** How many lines the log is above its end. */
  readonly scroll: number;
}

export const PLAIN_VIEW: View = { selectedId: undefined, marked: [], swapped: false, scroll: 0 };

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
    selected: find(fight, selectedId) ?? find(fight, fight.turn) ?? fight.combatants.find(isUp) ?? fight.combatants[0],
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

export function lettered({ combatants }: Fight, letter: string): Combatant {
  const who = combatants.find((one) => letterOf(one) === letter.toUpperCase());
  if (!who) throw new Problem(`Nobody has the letter ${letter.toUpperCase()}.`);
  return who;
}

export function neighbour({ combatants }: Fight, of: string | undefined, step: number): string | undefined {
  return combatants.at((combatants.findIndex(({ id }) => id === of) + step) % combatants.length)?.id;
}

export function toggled(marked: readonly string[], id: string): string[] {
  return marked.includes(id) ? marked.filter((other) => other !== id) : [...marked, id];
}
