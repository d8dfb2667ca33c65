import type { ReactElement } from "react";
import type { Ends } from "../components/bar";
import { useStore } from "../hooks";
import { type Body, Screen } from "../screen/screen";
import { type Board, BoardContext } from "./board";
import { PendingPrompt } from "./pending-prompt";

interface BoardScreenProps {
  readonly board: Board;
  readonly title: Ends;
  readonly body: Body;
  readonly children: ReactElement;
}

/** A screen that shows a fight and can change it, and so asks whatever its session is waiting for. */
export function BoardScreen({ board, ...screen }: BoardScreenProps): ReactElement {
  const back = (): void => board.session.stepBack();
  const questions = useStore(board.session).asked.map((pending) => ({
    element: <PendingPrompt pending={pending} />,
    back,
  }));
  return (
    <BoardContext value={board}>
      <Screen store={board.screen} questions={questions} {...screen} />
    </BoardContext>
  );
}
