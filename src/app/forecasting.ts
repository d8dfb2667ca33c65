import { availableParallelism } from "node:os";
import type { System } from "../engine/system";
import { type Findings, findingsOf } from "../simulator/findings";
import { Forecast, type Wanted } from "../simulator/forecast";
import { addTally, emptyTally, type Tally } from "../simulator/tally";
import type { Report } from "./forecast-worker";
import { work } from "./workers";

const ALL_CLAIMED = 2 ** 30;

interface Watching {
  /** Stops the workers after the batches in hand. What they have found so far is the result. */
  readonly signal?: AbortSignal;
  readonly cores?: number;
  progress?(findings: Findings[]): void;
}

/** Plays forecasts side by side on worker threads. A seed gives the same findings on any number of cores. */
export async function forecast(
  system: System,
  wanted: readonly Wanted[],
  { signal, cores = availableParallelism(), progress }: Watching = {},
): Promise<Findings[]> {
  const batches = wanted.reduce((total, one) => total + new Forecast(system, one).batches, 0);
  const tallies = wanted.map(({ fight }) => emptyTally(system, fight));
  const findings = (): Findings[] => wanted.map(({ fight }, which) => findingsOf(fight, tallies[which] as Tally));
  const claimed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  signal?.addEventListener("abort", () => Atomics.store(claimed, 0, ALL_CLAIMED));
  const hear = (report: Report): void => {
    for (const [which, tally] of tallies.entries()) addTally(tally, report.tallies[which] as Tally);
    if (!signal?.aborted) progress?.(findings());
  };
  const orders = { rules: system.id, wanted, claimed };
  await Promise.all(Array.from({ length: Math.min(cores, batches) }, () => work(orders, hear)));
  return findings();
}
