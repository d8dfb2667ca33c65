import { type Context, createContext, type ReactElement, useEffect, useState } from "react";
import type { Encounter } from "../../app/encounter";
import { forecastReport, headline } from "../../app/forecast-report";
import { beatenSide, type Fight } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import { counted } from "../../engine/words";
import { type Findings, Forecast, USUAL_RUNS } from "../../simulator/forecast";
import type { Targeting } from "../../simulator/play-out";
import { useBoard } from "../board/board";
import { Page } from "../prompts/page";

const SLICE_MS = 2;
const REDRAW_MS = 100;
const SETUP_RUNS = 2_000;

/** Plays a forecast in slices between keys, and gives what it has found so far. It starts over when the fight changes. */
function useForecast(
  { system, header }: Encounter,
  fight: Fight | undefined,
  runs: number,
  targeting: Targeting,
): Findings | undefined {
  const [found, setFound] = useState<{ fight: Fight; targeting: Targeting; findings: Findings }>();
  useEffect(() => {
    if (!fight) return;
    const forecast = new Forecast(system, fight, runs, header.seed, targeting);
    let shown = performance.now();
    const slice = (): void => {
      const until = performance.now() + SLICE_MS;
      while (!forecast.finished && performance.now() < until) forecast.playTurns(5);
      if (!forecast.finished) next = setImmediate(slice);
      if (!forecast.finished && until - shown < REDRAW_MS) return;
      shown = until;
      setFound({ fight, targeting, findings: forecast.findings() });
    };
    let next = setImmediate(slice);
    return () => clearImmediate(next);
  }, [system, header, fight, runs, targeting]);
  return found && found.fight === fight && found.targeting === targeting && found.findings.runs > 0
    ? found.findings
    : undefined;
}

export const SetupForecastContext: Context<Line> = createContext<Line>([]);

/** One line, while an encounter is being set up. */
export function useSetupForecast(encounter: Encounter, fight: Fight): Line {
  const wanted = fight.phase === "setup" && !beatenSide(fight);
  const findings = useForecast(encounter, wanted ? fight : undefined, SETUP_RUNS, "spread");
  if (!findings) return wanted ? [span("Forecasting…", "faint")] : [];
  return [...headline(findings).slice(0, 2), span(findings.runs === SETUP_RUNS ? " · w for more" : " …", "faint")];
}

export function ForecastPage(): ReactElement {
  const { session, fight } = useBoard();
  const [targeting, setTargeting] = useState<Targeting>("spread");
  const findings = useForecast(session.encounter, fight, USUAL_RUNS, targeting);
  const all = counted(USUAL_RUNS, "fight");
  const progress = findings?.runs === USUAL_RUNS ? all : `${findings?.runs ?? 0} of ${all}…`;
  return (
    <Page
      title="Forecast"
      lines={({ width, height }) =>
        findings
          ? forecastReport(findings, Math.min(width, 90), Math.max(4, height - findings.characters.length - 5))
          : []
      }
      label={[span(`${progress} · ${targeting} targeting · nothing is added to the log`, "faint")]}
      onTargeting={() => setTargeting(targeting === "spread" ? "focused" : "spread")}
    />
  );
}
