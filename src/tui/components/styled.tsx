import { Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import type { Line, Tone } from "../../engine/text";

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

/** The line must already fit its place. */
export function Styled({ line }: { line: Line }): ReactElement {
  return (
    <Text>
      {line.map(({ text, tone }, index) =>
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
}
