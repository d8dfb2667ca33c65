import { useEffect, useState } from "react";
import type { Encounter } from "../../app/encounter";
import { forecast } from "../../app/forecasting";
import type { Fight } from "../../engine/fight";
import type { Targeting } from "../../simulator/battlefield";
import type { Findings } from "../../simulator/findings";

export interface Asked {
  readonly fights: readonly Fight[];
  readonly runs: number;
  readonly targeting: Targeting;
  readonly cores?: number;
}

interface Found {
  readonly findings: readonly Findings[];
  readonly failure?: string;
}

const REDRAW_MS = 100;

/** What the workers have found so far. They start over when `asked` is replaced. */
export function useForecasts({ system, header }: Encounter, asked: Asked | undefined): Found {
  const [found, setFound] = useState<Found & { asked: Asked }>();
  useEffect(() => {
    if (!asked) return;
    const { fights, runs, targeting, cores } = asked;
    const stop = new AbortController();
    let shown = Number.NEGATIVE_INFINITY;
    const progress = (findings: Findings[]): void => {
      if (performance.now() - shown < REDRAW_MS) return;
      shown = performance.now();
      setFound({ asked, findings });
    };
    const wanted = fights.map((fight) => ({ fight, runs, seed: header.seed, targeting }));
    void forecast(system, wanted, { signal: stop.signal, cores, progress }).then(
      (findings) => stop.signal.aborted || setFound({ asked, findings }),
      // The fight at the table must outlive its forecast.
      (error: Error) =>
        stop.signal.aborted || setFound({ asked, findings: [], failure: `No forecast: ${error.message}` }),
    );
    return () => stop.abort();
  }, [system, header, asked]);
  return found && found.asked === asked ? found : { findings: [] };
}
