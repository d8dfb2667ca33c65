import { Box } from "ink";
import TextInput from "ink-text-input";
import type { ReactElement } from "react";
import { type Line, span } from "../../engine/text";
import type { Field } from "../field";
import { fit, graphemes, head, lineWidth, tail, widthOf } from "../typesetting";
import { Styled } from "./styled";

export interface PromptRowProps {
  readonly width: number;
  readonly label: Line;
  readonly field: Field;
  readonly ghost: string;
}

/** For what is typed, however long the label. */
export const LEAST_ROOM = 8;

/**
 * TextInput holds the text up to the cursor and takes what is typed. Its own cursor cannot be placed, and keeping it
 * up to date overflows React's update limit in a burst of keys, so the cursor is drawn here.
 */
export function PromptRow({ width, label, field: { before, after, set }, ghost }: PromptRowProps): ReactElement {
  const room = width - 2 - lineWidth(label);
  const visible = tail(before, room - 2);
  const [under = " ", ...rest] = graphemes(head(after, room - widthOf(visible)));
  const trailing = after ? [span(rest.join(""))] : fit([span(ghost, "faint")], room - widthOf(visible) - 1);
  return (
    <Box width={width} height={1} paddingX={1}>
      <Styled line={label} width={width} />
      <TextInput
        key={before}
        value={visible}
        showCursor={false}
        onChange={(typed) => set(before.slice(0, before.length - visible.length) + typed, after)}
      />
      <Styled line={[span(under, "picked"), ...trailing]} width={room} />
    </Box>
  );
}
