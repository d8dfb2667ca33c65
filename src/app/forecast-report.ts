import { type Line, span, type Tone } from "../engine/text";
import { counted, percent } from "../engine/words";
import { COSTLY, type Findings } from "../simulator/findings";
import { MOST_ROUNDS } from "../simulator/play-out";
import { alignedRows } from "./grid";

export function toneOf(partyWins: number): Tone {
  return partyWins >= 0.7 ? "good" : partyWins >= 0.4 ? "warn" : "bad";
}

/** A likely win is not told without its price. */
export function verdictLine({ partyWins, anyDowned, anyKilled, verdict }: Findings): Line {
  const [risk, fate] = anyKilled >= COSTLY / 10 ? [anyKilled, "dies"] : [anyDowned >= COSTLY ? anyDowned : 0, "falls"];
  return [
    span(`${verdict.toUpperCase()}: `, toneOf(partyWins)),
    span(`the party wins ${percent(partyWins)}`, "strong"),
    ...(risk > 0 && toneOf(partyWins) === "good" ? [span(`, but one ${fate} in ${percent(risk)}`, "warn")] : []),
  ];
}

function headline(findings: Findings): Line {
  const [low, high] = findings.interval;
  return verdictLine(findings).toSpliced(2, 0, span(` (95% interval ${percent(low)} to ${percent(high)})`, "faint"));
}

/** The forecast as both front ends print it, with at most `bars` rows of histogram. */
export function forecastReport(findings: Findings, width: number, bars: number): Line[] {
  const { characters, meanRounds, stalemates, runs } = findings;
  const columns = (part: "chances" | "left"): string[] => [
    ...new Set(characters.flatMap((one) => Object.keys(one[part]))),
  ];
  const [header = "", ...rows] = alignedRows({
    header: ["", ...columns("chances"), ...columns("left").map((supply) => `${supply} left`), "verdict"],
    rows: characters.map(({ name, chances, left, maxHealth, verdict }) => [
      name,
      ...columns("chances").map((risk) => percent(chances[risk] ?? 0)),
      ...columns("left").map(
        (supply) => (left[supply]?.toFixed(1) ?? "-") + (supply === "health" ? ` of ${maxHealth}` : ""),
      ),
      verdict,
    ]),
  });
  const capped = stalemates > 0 ? ` ${counted(stalemates, "stalemate")} stopped after ${MOST_ROUNDS} rounds.` : "";
  return [
    headline(findings),
    [],
    [span(header, "faint")],
    ...rows.map((row) => [span(row)]),
    [],
    [
      span(
        `${stalemates < runs ? `It ends in round ${meanRounds.toFixed(1)} on average.` : "It never ends."}${capped}`,
      ),
    ],
    ...histogram(findings, width, bars),
  ];
}

/** The longest fights, the last 1%, share the bottom bar. */
function histogram({ rounds, runs, stalemates }: Findings, width: number, most: number): Line[] {
  const counts = Object.entries(rounds).map(([round, count]) => ({ round: Number(round), count }));
  const first = counts[0]?.round;
  if (first === undefined) return [];
  let seen = 0;
  const last =
    counts.find(({ count }) => {
      seen += count;
      return seen >= (runs - stalemates) * 0.99;
    })?.round ?? first;
  const each = Math.ceil((last - first + 1) / Math.max(1, most));
  const bars = Array.from({ length: Math.ceil((last - first + 1) / each) }, (_, index) => {
    const from = first + index * each;
    const open = from + each > last && counts.some(({ round }) => round >= from + each);
    const count = counts.reduce(
      (total, one) => total + (one.round >= from && (open || one.round < from + each) ? one.count : 0),
      0,
    );
    return { label: open ? `${from}+` : each > 1 ? `${from}-${from + each - 1}` : `${from}`, count };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  return bars.map(({ label, count }) => [
    span(`${label.padStart(6)} `, "faint"),
    span("■".repeat(Math.ceil((count / tallest) * (width - 16))), "accent"),
    span(` ${percent(count / runs)}`, "faint"),
  ]);
}
