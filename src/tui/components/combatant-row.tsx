import { Box } from "ink";
import type { FunctionComponent } from "react";
import type { RosterRow } from "../../app/roster";
import { isEnemy } from "../../engine/fight";
import { joined, type Line, type Span, span, type Tone } from "../../engine/text";
import { memoByValue } from "../hooks";
import { PANEL_INSET } from "../layout";
import { fit, padded } from "../typesetting";
import { Styled } from "./styled";

export interface Columns {
  readonly letter: number;
  readonly name: number;
  readonly bar: number;
  /** Digits in the largest health. */
  readonly digits: number;
}

export interface CombatantRowProps {
  readonly width: number;
  readonly row: Omit<RosterRow, "id" | "kin" | "band">;
  readonly columns: Columns;
  readonly selected: boolean;
  readonly marked: boolean;
}

export const BADGE_GAP: Span = span("  ");

export function lengthBeforeBadges({ letter, name, bar, digits }: Columns): number {
  return letter + name + bar + 2 * digits + 7;
}

export function letterSpan({ letter, side }: Pick<RosterRow, "letter" | "side">): Span {
  return span(letter, isEnemy({ sheet: { side } }) ? "enemy" : "party");
}

const MARKS = "_▁▂▃▄▅▆▇";

/** Health in one column: at its tallest only for the unhurt. */
export function healthMark(health: number, maxHealth: number): Span {
  const height = health >= maxHealth ? MARKS.length - 1 : Math.ceil((health / maxHealth) * (MARKS.length - 2));
  return span(MARKS.charAt(height), healthTone(health, maxHealth));
}

export function healthTone(health: number, maxHealth: number): Tone {
  return health * 2 > maxHealth ? "good" : health * 4 > maxHealth ? "warn" : "bad";
}

/** Never full for the wounded, and never empty for the living. */
export function healthBar(health: number, maxHealth: number, width: number): Line {
  const share = Math.round((health / maxHealth) * width);
  const filled = health <= 0 ? 0 : health >= maxHealth ? width : Math.min(width - 1, Math.max(1, share));
  return [span("■".repeat(filled), healthTone(health, maxHealth)), span("·".repeat(width - filled), "faint")];
}

export const CombatantRow: FunctionComponent<CombatantRowProps> = memoByValue(function CombatantRow({
  width,
  row,
  columns,
  selected,
  marked,
}) {
  const { name, health, maxHealth, up, acting, badges } = row;
  const figures = `${`${health}`.padStart(columns.digits)}/${`${maxHealth}`.padEnd(columns.digits)}`;
  const cells: [width: number, line: Line][] = [
    [2, [span(acting ? "▸" : "", "accent")]],
    [columns.letter + 1, [letterSpan(row), span(marked ? "✓" : "", "accent")]],
    [
      columns.name + 1,
      selected
        ? padded([span(name)], columns.name).map(({ text }) => span(text, "picked"))
        : fit([span(name, !up ? "faint" : acting ? "strong" : "plain")], columns.name),
    ],
    [columns.bar + 1, healthBar(health, maxHealth, columns.bar)],
    [figures.length + 1, [span(figures, up ? "plain" : "faint")]],
  ];
  if (row.bodiless) cells.splice(3, 2, [columns.bar + figures.length + 2, [span("hazard", "faint")]]);
  return (
    <Box height={1}>
      {cells.map(([cell, line], index) => (
        <Box key={index} width={cell} flexShrink={0}>
          <Styled line={line} width={cell} />
        </Box>
      ))}
      <Styled line={joined(badges, BADGE_GAP)} width={width - PANEL_INSET - lengthBeforeBadges(columns)} />
    </Box>
  );
});
