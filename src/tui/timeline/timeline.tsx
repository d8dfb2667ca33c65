import { type ReactElement, useState } from "react";
import { changeIn } from "../../app/changes";
import { phaseOf, rosterOf } from "../../app/roster";
import type { Session } from "../../app/session";
import { span } from "../../engine/text";
import { pageOf, useNewBoard, useOutcomes } from "../board/board";
import { BoardScreen } from "../board/board-screen";
import { LogPanel } from "../board/log-panel";
import { OrderLines } from "../board/order-lines";
import { orderPane } from "../board/order-panel";
import { type Pane, Panes } from "../board/panes";
import { sheetPane } from "../board/sheet-panel";
import { useStore } from "../hooks";
import type { Body } from "../screen/screen";
import { HealthChart } from "./health-chart";
import { TimelineKeys } from "./timeline-keys";
import { usePlayhead } from "./use-playhead";

const MOST_CURVES = 12;

/** The fight as it stood at any step. Looking changes nothing. */
export function Timeline({ session, onLeave }: { session: Session; onLeave(): void }): ReactElement {
  const { encounter } = useStore(session);
  const { system, history } = encounter;
  const playhead = usePlayhead(encounter);
  const { line, step, moment, otherTip, playing, speed } = playhead;
  const fight = history.stateAt(moment);
  const board = useNewBoard(session, fight, ["Timeline"]);
  const view = useStore(board.view);
  const [showsSheet, showSheet] = useState(false);

  useOutcomes(session, ({ summary, edit, notices, byPlayer }) => {
    if (byPlayer) return;
    board.screen.finish();
    playhead.follow(undefined, edit?.at);
    board.screen.say({ line: [span(`${summary}: done.`, "accent")], undoing: "u in the tracker undoes it", notices });
  });

  const title = {
    left: [
      span(otherTip ? " OTHER LINE " : " TIMELINE ", "picked"),
      span(" not live", "warn"),
      span(` · ${encounter.name}`, "faint"),
    ],
    right: [
      span(phaseOf(system, fight), "accent"),
      span(` · step ${step} of ${line.length} · ${playing ? "▸ " : ""}${speed}/s`),
    ],
  };
  const body: Body = (room) => {
    const before = history.stateAt(moment?.parent);
    const changes = rosterOf(system, fight).map((row) => ({ row, ...changeIn(system, before, fight, row.id) }));
    const roster = changes.map(({ row, standing }) =>
      standing ? { ...row, badges: [span(standing, "accent"), ...row.badges] } : row,
    );
    const marked = changes.filter(({ standing, sheet }) => standing || sheet).map(({ row }) => row.id);
    const selected = showsSheet ? board.selected?.id : (marked[0] ?? fight.turn ?? undefined);
    const order = new OrderLines(roster, {
      at: selected,
      marked,
      opens: (id) => id === view.selectedId || marked.includes(id),
    });
    const chart: Pane = {
      wants: () => Math.min(fight.combatants.length, MOST_CURVES) + 3,
      draw: (size) => <HealthChart {...size} history={history} line={line} step={step} shown={fight.combatants} />,
    };
    return (
      <Panes
        {...room}
        swapped={view.swapped}
        fight={fight}
        orderWidth={order.widthWanted}
        order={orderPane({ title: [span(`After step ${step}`, "warn")], order })}
        side={showsSheet ? sheetPane(system, fight, board.selected, pageOf(view, board.selected?.id)) : chart}
        log={(size) => <LogPanel {...size} encounter={encounter} last={moment} length={view.length} />}
      />
    );
  };
  return (
    <BoardScreen board={board} title={title} body={body}>
      <TimelineKeys playhead={playhead} showsSheet={showsSheet} onShowSheet={showSheet} onLeave={onLeave} />
    </BoardScreen>
  );
}
