// The bundle puts these in place of parts of Node that are slow to load, and of which libraries use one function each.
import { isDeepStrictEqual } from "node:util";

/** For nanoid. The real one is not loaded until a step is made. */
export const webcrypto = {
  getRandomValues: (bytes: Uint8Array<ArrayBuffer>): unknown => crypto.getRandomValues(bytes),
};

/** For React and Ink. It stands for the global throughout the bundle, in Fray's own code too. */
export const performance = {
  now: (): number => process.uptime() * 1_000,
  timeOrigin: Date.now() - process.uptime() * 1_000,
};

/** Of node:assert, for signal-exit and for conf. */
export function equal(one: unknown, other: unknown): void {
  if (!isDeepStrictEqual(one, other)) throw new Error("They differ");
}

export default { deepEqual: equal };
