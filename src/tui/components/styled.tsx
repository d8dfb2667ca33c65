import chalk, { type ColorName, type ModifierName } from "chalk";
import { Text } from "ink";
import { type FunctionComponent, memo } from "react";
import type { Line, Span, Tone } from "../../engine/text";
import { fit } from "../typesetting";

const LOOKS: Readonly<Record<Tone, { colour?: ColorName; marks?: readonly ModifierName[] }>> = {
  plain: {},
  strong: { marks: ["bold"] },
  faint: { marks: ["dim"] },
  good: { colour: "green" },
  warn: { colour: "yellow" },
  bad: { colour: "red" },
  accent: { colour: "cyan", marks: ["bold"] },
  party: { colour: "blue", marks: ["bold"] },
  enemy: { colour: "magenta", marks: ["bold"] },
  picked: { marks: ["bold", "inverse"] },
};

function painted({ text, tone }: Span): string {
  const { colour, marks = [] } = LOOKS[tone];
  return marks.reduce(
    (inner, mark) => chalk[mark](inner),
    colour && !process.env.NO_COLOR ? chalk[colour](text) : text,
  );
}

interface StyledProps {
  readonly line: Line;
  /** It is cut to this many columns. */
  readonly width: number;
}

function looksTheSame(one: StyledProps, other: StyledProps): boolean {
  const same = one.line.every(
    ({ text, tone }, index) => text === other.line[index]?.text && tone === other.line[index].tone,
  );
  return same && one.line.length === other.line.length && one.width === other.width;
}

export const Styled: FunctionComponent<StyledProps> = memo(function Styled({ line, width }: StyledProps) {
  // One Text for each span would treble the elements of a frame.
  return <Text>{fit(line, width).map(painted).join("")}</Text>;
}, looksTheSame);
