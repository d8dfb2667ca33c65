import { type ReactElement, useMemo } from "react";
import { alignedRows } from "../../app/grid";
import { summaryOf } from "../../app/summary";
import { span } from "../../engine/text";
import { quote } from "../../language/words";
import { useBoard } from "../board/board";
import { Page } from "../prompts/page";

export function Summary(): ReactElement {
  const { encounter } = useBoard().session;
  const lines = useMemo(
    () => alignedRows(summaryOf(encounter)).map((row, index) => [span(row, index === 0 ? "faint" : "plain")]),
    [encounter],
  );
  const label = [span(`Esc goes on to what comes next. For the recap: fray export ${quote(encounter.name)}`, "faint")];
  return <Page title="Summary" lines={() => lines} label={label} />;
}
