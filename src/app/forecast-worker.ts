import { parentPort } from "node:worker_threads";
import { Forecast, type Wanted } from "../simulator/forecast";
import { emptyTally, type Tally } from "../simulator/tally";
import { systemNamed } from "../systems";

// A program of its own: it plays whichever batch no other worker has claimed, until none is left.

export interface Orders {
  readonly rules: string;
  readonly wanted: readonly Wanted[];
  /** How many batches have been claimed, of all the forecasts in turn. */
  readonly claimed: Int32Array;
}

/** What has been played since the last one. */
export interface Report {
  readonly tallies: readonly Tally[];
  readonly done?: boolean;
}

const REPORT_MS = 40;

const send = (report: Report): void => parentPort?.postMessage(report);

parentPort?.on("message", ({ rules, wanted, claimed }: Orders) => {
  const system = systemNamed(rules);
  const forecasts = wanted.map((one) => new Forecast(system, one));
  const all = Math.max(...forecasts.map(({ batches }) => batches)) * forecasts.length;
  const fresh = (): Tally[] => wanted.map(({ fight }) => emptyTally(system, fight));
  let tallies = fresh();
  let reported = Number.NEGATIVE_INFINITY;
  for (let turn = Atomics.add(claimed, 0, 1); turn < all; turn = Atomics.add(claimed, 0, 1)) {
    const which = turn % forecasts.length;
    forecasts[which]?.play(Math.floor(turn / forecasts.length), tallies[which] as Tally);
    if (performance.now() - reported < REPORT_MS) continue;
    send({ tallies });
    [tallies, reported] = [fresh(), performance.now()];
  }
  send({ tallies, done: true });
});
