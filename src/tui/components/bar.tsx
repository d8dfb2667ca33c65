import { Box } from "ink";
import type { ReactElement } from "react";
import type { Line } from "../../engine/text";
import { fit, lineWidth } from "../typesetting";
import { Styled } from "./styled";

/** A row outside the panels: the title, a message or the footer. */
export function Bar({ width, left, right = [] }: { width: number; left: Line; right?: Line }): ReactElement {
  const end = fit(right, width - 2);
  return (
    <Box width={width} height={1} paddingX={1} justifyContent="space-between">
      <Styled line={fit(left, width - 2 - (end.length > 0 ? lineWidth(end) + 2 : 0))} />
      <Styled line={end} />
    </Box>
  );
}
