import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { type Line, span } from "../../engine/text";
import { fit, lineWidth } from "../typesetting";
import { Styled } from "./styled";

/** The columns that a panel's borders and padding take. */
export const PANEL_INSET = 4;

export function PanelEdge({
  width,
  edge,
  label,
}: {
  width: number;
  edge: "top" | "bottom";
  label: Line;
}): ReactElement {
  const [left, right] = edge === "top" ? "╭╮" : "╰╯";
  const words = label.length > 0 ? [span(" "), ...fit(label, width - 6), span(" ")] : [];
  const rule = "─".repeat(Math.max(0, width - 3 - lineWidth(words)));
  return (
    <Box width={width} height={1}>
      <Styled line={[span(`${left}─`, "faint"), ...words, span(rule + right, "faint")]} />
    </Box>
  );
}

export function Walls({ width, children }: { width: number; children: ReactNode }): ReactElement {
  return (
    <Box
      width={width}
      height={1}
      paddingX={1}
      borderStyle="round"
      borderTop={false}
      borderBottom={false}
      borderDimColor
    >
      {children}
    </Box>
  );
}

export function PanelLine({ width, line }: { width: number; line: Line }): ReactElement {
  return (
    <Walls width={width}>
      <Styled line={fit(line, width - PANEL_INSET)} />
    </Walls>
  );
}
