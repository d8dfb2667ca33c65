import { Text, type TextProps } from "ink";
import { type FunctionComponent, memo } from "react";
import type { Line, Tone } from "../../engine/text";
import { fit } from "../typesetting";

const LOOKS: Readonly<Record<Tone, TextProps>> = {
  plain: {},
  strong: { bold: true },
  faint: { dimColor: true },
  good: { color: "green" },
  warn: { color: "yellow" },
  bad: { color: "red" },
  accent: { color: "cyan", bold: true },
  party: { color: "blue", bold: true },
  enemy: { color: "magenta", bold: true },
  picked: { inverse: true, bold: true },
};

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
  return (
    <Text>
      {fit(line, width).map(({ text, tone }, index) =>
        tone === "plain" ? (
          text
        ) : (
          <Text key={index} {...LOOKS[tone]} {...(process.env.NO_COLOR && { color: undefined })}>
            {text}
          </Text>
        ),
      )}
    </Text>
  );
}, looksTheSame);
