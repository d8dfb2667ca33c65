import type { ReactElement } from "react";
import type { Pending } from "../../app/pending";
import { memoize } from "../../engine/memoize";
import type { Ends } from "../components/bar";
import { useStore } from "../hooks";
import { type Body, Screen } from "../screen/screen";
import { useFirstAnswers } from "../share/use-phones";
import { type Board, BoardContext } from "./board";
import { PendingPrompt } from "./pending-prompt";
import { CardPanel } from "./sheet-panel";

interface BoardScreenProps {
  readonly board: Board;
  readonly title: Ends;
  readonly body: Body;
  readonly children: ReactElement;
}

let asks = 0;
/** A question that takes another's place must not inherit what was typed there. */
const keyOf = memoize((_: Pending) => asks++);

/** A screen that shows a fight and can change it, and so asks whatever its session is waiting for. */
export function BoardScreen({ board, ...screen }: BoardScreenProps): ReactElement {
  const back = (): void => board.session.stepBack();
  const state = useStore(board.session);
  const asked = board.session.isPlayers ? [] : state.asked;
  useFirstAnswers(board);
  const last = asked.at(-1);
  const form = last && "form" in last ? last.form : undefined;
  const body: Body = form ? (room) => <CardPanel width={room.width} height={room.height} card={form} /> : screen.body;
  const questions = asked.map((pending) => ({
    element: <PendingPrompt key={keyOf(pending)} pending={pending} />,
    back,
  }));
  return (
    <BoardContext value={board}>
      <Screen store={board.screen} questions={questions} {...screen} body={body} />
    </BoardContext>
  );
}
