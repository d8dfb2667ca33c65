import { type Context, createContext, type ReactElement, useMemo, useState } from "react";
import type { Encounter } from "../../app/encounter";
import { forecastReport, verdictLine } from "../../app/forecast-report";
import { beatenSide, type Fight } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import { counted, withCommas } from "../../engine/words";
import type { Targeting } from "../../simulator/battlefield";
import { QUICK_RUNS, USUAL_RUNS } from "../../simulator/forecast";
import { useBoard } from "../board/board";
import { Page } from "../prompts/page";
import { BalancePage } from "./balance-page";
import { type Asked, useForecasts } from "./use-forecasts";

export const SetupForecastContext: Context<Line> = createContext<Line>([]);

/** One line, while an encounter is being set up. One core is enough, and leaves the rest to the keys. */
export function useSetupForecast(encounter: Encounter, fight: Fight): Line {
  const asked = useMemo(
    (): Asked | undefined =>
      fight.phase === "setup" && !beatenSide(fight)
        ? { fights: [fight], runs: QUICK_RUNS, targeting: "spread", cores: 1 }
        : undefined,
    [fight],
  );
  const {
    findings: [findings],
    failure,
  } = useForecasts(encounter, asked);
  if (!findings?.runs) return asked ? [span(failure ?? "Forecasting…", "faint")] : [];
  return [...verdictLine(findings), span(findings.runs === QUICK_RUNS ? " · w for more" : " …", "faint")];
}

export function ForecastPage(): ReactElement {
  const { session, screen, fight } = useBoard();
  const [targeting, setTargeting] = useState<Targeting>("spread");
  const asked = useMemo(() => ({ fights: [fight], runs: USUAL_RUNS, targeting }), [fight, targeting]);
  const {
    findings: [findings],
    failure,
  } = useForecasts(session.encounter, asked);
  const all = counted(USUAL_RUNS, "fight");
  const progress = findings?.runs === USUAL_RUNS ? all : `${withCommas(findings?.runs ?? 0)} of ${all}…`;
  const assumed = [span(session.encounter.system.tactics.assumes, "faint")];
  return (
    <Page
      title="Forecast"
      lines={({ width, height }) =>
        findings?.runs
          ? forecastReport(
              findings,
              Math.min(width, 90),
              Math.max(4, height - findings.characters.length - 6),
            ).toSpliced(1, 0, assumed)
          : []
      }
      label={failure ?? [span(`${progress} · ${targeting} targeting · nothing is added to the log`, "faint")]}
      onTargeting={() => setTargeting(targeting === "spread" ? "focused" : "spread")}
      onBalance={() => {
        // In its place, so that the cores are the chart's.
        screen.stepBack();
        screen.ask(<BalancePage targeting={targeting} />);
      }}
    />
  );
}
