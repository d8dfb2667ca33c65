import { type Line, span } from "../engine/text";
import { percent } from "../engine/words";
import type { Findings } from "../simulator/findings";
import type { Balance } from "./balance";
import { toneOf } from "./forecast-report";

const LABEL = 16;
const FIGURES = 36;

/** A heading, and then a row for each variant, filled in as its findings come. */
export function balanceChart({ variants }: Balance, found: readonly Findings[], width: number): Line[] {
  const bar = Math.min(40, width - LABEL - FIGURES);
  const heading = `${"".padEnd(LABEL)}${"party wins".padEnd(bar + 7)}  a death  downed  verdict`;
  const rows = variants.map(({ of, value, command }, index): Line => {
    const text = `${of === "number" ? `x${value}` : `${value} health`}${command ? "" : " (now)"}`;
    const label = span(text.padEnd(LABEL), command ? undefined : "strong");
    const findings = found[index];
    if (!findings?.runs) return [label, span("…", "faint")];
    const { partyWins, anyKilled, anyDowned, verdict } = findings;
    const filled = Math.round(partyWins * bar);
    return [
      label,
      span("■".repeat(filled), toneOf(partyWins)),
      span("·".repeat(bar - filled), "faint"),
      span(`${percent(partyWins).padStart(7)}${percent(anyKilled).padStart(9)}${percent(anyDowned).padStart(8)}  `),
      span(verdict, toneOf(partyWins)),
    ];
  });
  return [[span(heading, "faint")], ...rows];
}
