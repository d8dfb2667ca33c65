import { type ReactElement, useLayoutEffect, useState } from "react";
import type { Encounter } from "../../app/encounter";
import { storyOf } from "../../app/outcome";
import { phaseOf, rosterOf } from "../../app/roster";
import type { Session } from "../../app/session";
import { find } from "../../engine/fight";
import { span } from "../../engine/text";
import { pageOf, sheetIsUp, useNewBoard, useOutcomes } from "../board/board";
import { BoardScreen } from "../board/board-screen";
import { LogPanel } from "../board/log-panel";
import { OrderLines } from "../board/order-lines";
import { orderPane } from "../board/order-panel";
import { Panes } from "../board/panes";
import { sheetPane } from "../board/sheet-panel";
import { useStore } from "../hooks";
import type { Context } from "../keys";
import { type Body, usePreferences } from "../screen/screen";
import { SharePage } from "../share/share-page";
import { Timeline } from "../timeline/timeline";
import { EMPTY_CAMP, EMPTY_ORDER } from "./advice";
import { SetupForecastContext, useSetupForecast } from "./forecast";
import { LibraryPicker } from "./library-picker";
import { Summary } from "./summary";
import { TrackerKeys } from "./tracker-keys";

const HELP_ON: readonly Context[] = [
  "Tracker",
  "Target",
  "Question",
  "A d20",
  "Move",
  "Command line",
  "Library",
  "Sheet",
  "Summary",
  "Phones",
];

interface TrackerProps {
  readonly session: Session;
  readonly showsLink?: boolean;
  onHome(): void;
  onPlay(other: Encounter): void;
}

/** The live fight. */
export function Tracker({ session, showsLink, onHome, onPlay }: TrackerProps): ReactElement {
  const { encounter, fight, head, dice, unsaved } = useStore(session);
  const { system } = encounter;
  const board = useNewBoard(session, fight, HELP_ON);
  const { screen, view } = board;
  const shown = useStore(view);
  const { marked, scroll, length, selectedId } = shown;
  const forecast = useSetupForecast(encounter, fight);
  const [inTimeline, setInTimeline] = useState(false);
  const preferences = usePreferences();

  useLayoutEffect(() => {
    preferences.remember({ lastEncounter: encounter.file });
    if (!encounter.history.head && !encounter.header.camp) screen.ask(<LibraryPicker />, "staying");
  }, [encounter, preferences, screen]);
  useLayoutEffect(() => {
    if (showsLink) screen.ask(<SharePage />, "staying");
  }, [showsLink, screen]);

  useOutcomes(session, (outcome) => {
    const { kind, before, after, notices } = outcome;
    const turnPassed = before.turn !== after.turn || before.round !== after.round;
    const undoing = kind === "undo" ? "y redoes it" : kind === "script" ? "each u undoes one" : "u undoes it";
    if (!outcome.byPlayer) {
      view.set({ marked: [], scroll: 0, ...(turnPassed && { selectedId: undefined }) });
      screen.finish();
    }
    const ended = kind === "step" && before.phase === "fight" && after.phase === "ended";
    const made = after.camp && kind === "step" && after.joined > before.joined;
    // In a narrow camp, a newcomer's sheet is what there is to read, and otherwise the log.
    if (after.camp) view.set({ swapped: !made, ...(made && { selectedId: after.combatants.at(-1)?.id }) });
    screen.say({
      line: storyOf(session.encounter, outcome),
      undoing,
      notices,
      remark: ended ? undefined : outcome.remark,
    });
    if (ended && !outcome.byPlayer) screen.ask(<Summary />, "staying");
  });

  if (inTimeline) return <Timeline session={session} onLeave={() => setInTimeline(false)} />;

  const title = {
    left: [span(encounter.name, "strong"), span(` · ${system.title}`, "faint")],
    right: [
      span(phaseOf(system, fight), "accent"),
      span(` · dice ${dice} · step ${head?.number ?? 0} · `, "faint"),
      unsaved ? span("NOT SAVED", "bad") : span("saved", "good"),
    ],
  };
  const body: Body = (room, aim) => {
    const order = new OrderLines(
      rosterOf(system, fight),
      aim ?? { at: board.selected?.id, marked, opens: (id) => id === selectedId },
    );
    const heading = fight.phase === "fight" ? "Turn order" : fight.camp ? "The party" : "Combatants";
    const empty = fight.camp ? EMPTY_CAMP : EMPTY_ORDER;
    return (
      <Panes
        {...room}
        swapped={sheetIsUp(board)}
        picking={aim !== undefined}
        fight={fight}
        orderWidth={order.widthWanted}
        order={orderPane({ title: heading, order, foot: forecast, empty })}
        side={sheetPane(system, fight, find(fight, order.aim.at), pageOf(shown, order.aim.at))}
        log={(size) => <LogPanel {...size} encounter={encounter} last={head} length={length} scroll={scroll} />}
      />
    );
  };
  return (
    <SetupForecastContext value={forecast}>
      <BoardScreen board={board} title={title} body={body}>
        <TrackerKeys onHome={onHome} onPlay={onPlay} onTimeline={() => setInTimeline(true)} />
      </BoardScreen>
    </SetupForecastContext>
  );
}
