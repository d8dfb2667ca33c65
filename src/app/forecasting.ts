import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { System } from "../engine/system";
import { type Findings, findingsOf } from "../simulator/findings";
import { Forecast, type Wanted } from "../simulator/forecast";
import { addTally, emptyTally, type Tally } from "../simulator/tally";
import type { Orders } from "./forecast-worker";

interface Watching {
  /** Stops the workers. What they have found so far is the result. */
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
  const { Worker } = await import("node:worker_threads");
  const tallies = wanted.map(({ fight }) => emptyTally(system, fight));
  const findings = (): Findings[] => wanted.map(({ fight }, which) => findingsOf(fight, tallies[which] as Tally));
  const program = createRequire(import.meta.url).resolve("#forecast-worker");
  const workerData: Orders = { rules: system.id, wanted, claimed: new Int32Array(new SharedArrayBuffer(4)) };
  const work = (): Promise<unknown> =>
    new Promise((done, fail) => {
      const worker = new Worker(program, { workerData });
      signal?.addEventListener("abort", () => void worker.terminate());
      worker.on("error", fail).on("exit", done);
      worker.on("message", (more: Tally[]) => {
        for (const [which, tally] of tallies.entries()) addTally(tally, more[which] as Tally);
        if (!signal?.aborted) progress?.(findings());
      });
    });
  if (!signal?.aborted) await Promise.all(Array.from({ length: Math.min(cores, batches) }, work));
  return findings();
}
