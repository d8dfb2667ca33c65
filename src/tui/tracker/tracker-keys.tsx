import { type ReactElement, useMemo } from "react";
import { campaignOf } from "../../app/campaign";
import { campFor } from "../../app/campaigns";
import type { Encounter } from "../../app/encounter";
import { lastChange } from "../../app/finding-steps";
import { describeIntent, intentOf } from "../../app/go";
import { GO, HISTORY } from "../../app/verbs";
import { beatenSide, hasTurn, isEnemy, isUp } from "../../engine/fight";
import { groupUp } from "../../engine/groups";
import { requestFor } from "../../language/request";
import { requireTwoSides } from "../../simulator/forecast";
import { PLAIN_VIEW, readingKeys, sheetIsUp, useBoard } from "../board/board";
import { FindPrompt } from "../board/find-prompt";
import { logLines } from "../board/log-panel";
import { WIDE } from "../board/panes";
import { lettered, neighbour, toggled, toggledGroup } from "../board/picking";
import { openForPlay } from "../home/opening";
import { useStore } from "../hooks";
import { bindKeys, direction, offered } from "../keymap";
import { clamp } from "../layout";
import { Prompt } from "../screen/prompt";
import { requestLine, SharePage } from "../share/share-page";
import { useAwaited, waitingLine } from "../share/use-phones";
import { useSharing } from "../share/use-sharing";
import { useTerminal } from "../terminal/context";
import { adviceOn } from "./advice";
import { begin, Forbidden, selection, startOrNext } from "./begin";
import { campKeys } from "./camp-keys";
import { CommandLine, takePaste } from "./command-line";
import { CuesPrompt } from "./cue-prompts";
import { ForecastPage } from "./forecast";
import { LibraryPicker } from "./library-picker";
import { Menu } from "./menu";
import { QuickFix } from "./quick-fix";
import { RecapPrompt } from "./recap-prompt";
import { SheetEditor } from "./sheet-editor";
import { Summary } from "./summary";
import { actorOn, onSelection, someone, verbKeysOn } from "./verb-keys";

/** The game's own actions lead the footer, after the one key that moves the fight on. */
const ACTIONS_IN_FRONT = 2;
const SCROLL_LINES = 5;

interface TrackerKeysProps {
  onHome(): void;
  onTimeline(): void;
  onPlay(encounter: Encounter): void;
}

/** The tracker's keys, for when nothing is asked. */
export function TrackerKeys({ onHome, onTimeline, onPlay }: TrackerKeysProps): ReactElement {
  const board = useBoard();
  const { session, screen, view, fight, selected } = board;
  const { encounter } = session;
  const { history, system } = encounter;
  const { standard } = system;
  const { problem } = useStore(screen);
  const { size, quit } = useTerminal();
  const { share, seated, asking } = useSharing();
  const waiting = waitingLine(session, useAwaited(session));
  const fighting = fight.phase === "fight";
  const actor = actorOn(board);
  const enemyUp = fighting && !beatenSide(fight) && actor !== undefined && hasTurn(fight, actor.id) && isEnemy(actor);
  const wouldDo = useMemo(() => {
    const intent = enemyUp && encounter.fight === fight && intentOf(encounter);
    return intent ? describeIntent(intent) : undefined;
  }, [encounter, fight, enemyUp]);

  const verbKeys = verbKeysOn(board);
  const scrollLog = (lines: number): void => {
    const wanted = view.state.scroll + lines;
    view.set({
      scroll: clamp(
        wanted,
        0,
        logLines(encounter, history.head, size.width, wanted + SCROLL_LINES, view.state.length).length - 1,
      ),
    });
  };

  const reading = readingKeys(board, size.width);
  const showsOnlySheet = size.width < WIDE && sheetIsUp(board);

  const hasCamp = fight.phase === "ended" && campaignOf(encounter).here !== undefined;
  const movingOn = bindKeys("Tracker", {
    next: {
      run: () => startOrNext(board),
      hint:
        !selected || fight.camp || (fight.phase === "ended" && beatenSide(fight))
          ? undefined
          : fighting
            ? "next"
            : "start",
    },
    allPass: offered(
      groupUp(fight).some((who) => !who.hadTurn && isUp(who)),
      () => begin(board, requestFor(standard.next, { settled: { group: true } })),
    ),
    end: offered(fighting && beatenSide(fight), () => begin(board, requestFor(standard.end))),
    go: offered(enemyUp, () => begin(board, requestFor(GO, { settled: { enemies: true } }))),
    camp: hasCamp && (() => openForPlay(screen, campFor(encounter), onPlay)),
    allow: asking[0] && (() => share?.seats.allow()),
    takeOver: waiting && (() => session.takeOver()),
    force: problem instanceof Forbidden && (() => begin(board, problem.forced)),
  });
  const everyday = bindKeys("Tracker", {
    damage: offered(selected, ({ name }) => onSelection(board, standard.damage, name)),
    heal: offered(selected, () => onSelection(board, standard.heal)),
    undo: offered(history.undoable, () => begin(board, requestFor(HISTORY.undo))),
    redo: offered(history.redoable, () => begin(board, requestFor(HISTORY.redo))),
    add: offered(!fighting && !fight.camp, () => screen.ask(<LibraryPicker />, "staying")),
    cues: offered(selected && fight.phase === "setup" && !fight.camp, () => screen.ask(<CuesPrompt />)),
    menu: () => screen.ask(<Menu />),
    react: offered(fighting && selected !== actor, () =>
      begin(board, requestFor(standard.attack, { actor: someone(board).id })),
    ),
    fix: offered(selected && selected.health < selected.maxHealth, () =>
      screen.ask(<QuickFix moment={lastChange(encounter, someone(board))} wrong={someone(board).id} />),
    ),
    timeline: offered(history.head, onTimeline),
    command: () => screen.ask(<CommandLine />),
  });
  const occasional = bindKeys("Tracker", {
    sheet: offered(selected, () =>
      screen.ask(<SheetEditor id={someone(board).id} ids={selection(board)} />, "staying"),
    ),
    forecast: offered(!beatenSide(fight), () => {
      requireTwoSides(fight);
      screen.ask(<ForecastPage />);
    }),
    dice: board.switchDice,
    share: () => screen.ask(<SharePage />, "staying"),
    summary: fight.camp
      ? { run: () => screen.ask(<RecapPrompt />), hint: "story" }
      : () => screen.ask(<Summary />, "staying"),
    select: ({ name }) => view.set({ selectedId: lettered(fight, name).id }),
    move: (key) => view.set({ selectedId: neighbour(board, selected?.id, key) }),
    find: () => screen.ask(<FindPrompt onFound={(selectedId) => view.set({ selectedId })} />),
    mark: () => view.set({ marked: toggled(view.state.marked, someone(board).id) }),
    markGroup: () => view.set({ marked: toggledGroup(fight, view.state.marked, someone(board)) }),
    unmark: () => view.set(PLAIN_VIEW),
    swap: () => view.set({ swapped: !view.state.swapped }),
    scroll: (key) => (showsOnlySheet ? reading.scrollSheet(key) : scrollLog(-direction(key) * SCROLL_LINES)),
    ...reading,
    home: fight.camp ? undefined : onHome,
    quit,
    help: board.help,
  });
  const leading = fighting ? ACTIONS_IN_FRONT : 0;
  const inCamp = fight.camp
    ? [...campKeys(board), ...bindKeys("Tracker", { home: { run: onHome, hint: "home" } })]
    : [];
  const keys = [
    ...inCamp,
    ...movingOn,
    ...verbKeys.slice(0, leading),
    ...everyday,
    ...verbKeys.slice(leading),
    ...occasional,
  ];
  const paste = (text: string): void => takePaste(board, text, (pasted) => screen.ask(<CommandLine pasted={pasted} />));
  return (
    <Prompt
      idle
      label={waiting ?? adviceOn(fight, { wouldDo, hasCamp })}
      switches={asking[0] && requestLine(asking[0], seated, "$")}
      keys={keys}
      onPaste={paste}
    />
  );
}
