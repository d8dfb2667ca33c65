import { Box } from "ink";
import type { FunctionComponent } from "react";
import type { Line } from "../../engine/text";
import { memoByValue } from "../hooks";
import { lineWidth } from "../typesetting";
import { Styled } from "./styled";

export interface Ends {
  readonly left: Line;
  /** It keeps its place, however long the left. */
  readonly right?: Line;
}

/** A row outside the panels: the title, a message or the footer. */
export const Bar: FunctionComponent<Ends & { width: number }> = memoByValue(function Bar({ width, left, right = [] }) {
  return (
    <Box width={width} height={1} paddingX={1} justifyContent="space-between">
      <Styled line={left} width={width - 2 - (right.length > 0 ? lineWidth(right) + 2 : 0)} />
      <Styled line={right} width={width - 2} />
    </Box>
  );
});
