import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { type Line, span } from "../../engine/text";
import { moreNote, PANEL_INSET, type Size, scrollFor } from "../layout";
import { fit, lineWidth } from "../typesetting";
import { Styled } from "./styled";

interface PanelProps extends Size {
  readonly title: Line | string;
  readonly foot?: Line;
}

/** Ink's borders take no words, so the top and bottom are drawn as text. */
function Edge({ width, corners: [left, right], label }: { width: number; corners: string; label: Line }): ReactElement {
  const words = label.length > 0 ? [span(" "), ...fit(label, width - 6), span(" ")] : [];
  const rule = "─".repeat(Math.max(0, width - 3 - lineWidth(words)));
  return <Styled width={width} line={[span(`${left}─`, "faint"), ...words, span(rule + right, "faint")]} />;
}

export function Panel({
  width,
  height,
  title,
  foot = [],
  children,
}: PanelProps & { children?: ReactNode }): ReactElement {
  return (
    <Box width={width} height={height} flexDirection="column">
      <Edge width={width} corners="╭╮" label={typeof title === "string" ? [span(title, "strong")] : title} />
      <Box
        height={height - 2}
        flexDirection="column"
        paddingX={1}
        borderStyle="round"
        borderTop={false}
        borderBottom={false}
        borderDimColor
      >
        {children}
      </Box>
      <Edge width={width} corners="╰╯" label={foot} />
    </Box>
  );
}

/** One line in a panel of that width. */
export function Row({ line, width }: { line: Line; width: number }): ReactElement {
  return <Styled line={line.some(({ text }) => text) ? line : [span(" ")]} width={width - PANEL_INSET} />;
}

interface ListProps<T> extends PanelProps {
  readonly rows: readonly T[];
  /** The row to keep in view. */
  readonly focus?: number;
  lineOf(row: T, index: number): Line;
}

/** Shows as many rows as fit, and says how many more there are. */
export function ListPanel<T>({ rows, focus = 0, lineOf, ...panel }: ListProps<T>): ReactElement {
  const room = panel.height - 2;
  const first = scrollFor(rows.length, room, focus);
  return (
    <Panel foot={moreNote(first, rows.length - first - room)} {...panel}>
      {rows.slice(first, first + room).map((row, index) => (
        <Row key={index} line={lineOf(row, first + index)} width={panel.width} />
      ))}
    </Panel>
  );
}

export function TextPanel(props: Omit<ListProps<Line>, "lineOf">): ReactElement {
  return <ListPanel {...props} lineOf={(line) => line} />;
}
