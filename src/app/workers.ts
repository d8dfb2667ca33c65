import { on } from "node:events";
import { createRequire } from "node:module";
import type { Worker } from "node:worker_threads";
import type { Orders, Report } from "./forecast-worker";

/** A new worker spends its first second compiling, so one is kept a while for the next forecast. */
const KEPT_MS = 15_000;

const resting = new Map<Worker, NodeJS.Timeout>();

async function hire(): Promise<Worker> {
  for (const [worker, dismissal] of resting) {
    clearTimeout(dismissal);
    resting.delete(worker);
    worker.ref();
    return worker;
  }
  const { Worker } = await import("node:worker_threads");
  return new Worker(createRequire(import.meta.url).resolve("#forecast-worker"));
}

function rest(worker: Worker): void {
  const dismiss = (): void => {
    resting.delete(worker);
    void worker.terminate();
  };
  worker.unref();
  resting.set(worker, setTimeout(dismiss, KEPT_MS).unref());
}

/** Has one worker carry out the orders, and passes on each of its reports. */
export async function work(orders: Orders, hear: (report: Report) => void): Promise<void> {
  const worker = await hire();
  worker.postMessage(orders);
  for await (const [report] of on(worker, "message")) {
    hear(report);
    if (report.done) break;
  }
  rest(worker);
}
