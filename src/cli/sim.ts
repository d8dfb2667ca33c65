import { opened } from "../app/arrivals";
import { findLog } from "../app/campaigns";
import { forecastReport } from "../app/forecast-report";
import { newSeed } from "../app/seed";
import { plain } from "../engine/text";
import { counted } from "../engine/words";
import { Forecast, USUAL_RUNS } from "../simulator/forecast";
import type { Targeting } from "../simulator/play-out";
import { print, printJson } from "./output";

export function sim(
  name: string,
  options: { runs?: number; seed?: number; targeting: Targeting; json?: boolean },
): void {
  const { runs = USUAL_RUNS, seed = newSeed(), targeting, json } = options;
  const { system, fight } = opened(findLog(name), true);
  const forecast = new Forecast(system, fight, runs, seed, targeting);
  const began = performance.now();
  forecast.playTurns(Number.POSITIVE_INFINITY);
  const seconds = (performance.now() - began) / 1000;
  const findings = forecast.findings();
  if (json) printJson({ ...findings, seed, targeting, seconds });
  else
    print([
      ...forecastReport(findings, 70, 12).map(plain),
      "",
      `${counted(runs, "fight")}, ${targeting} targeting, seed ${seed}, ${seconds.toFixed(2)} s.`,
    ]);
}
