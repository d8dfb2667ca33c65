import { isDeepStrictEqual } from "node:util";

/** Whether two values would be the same in a log, where a field that is undefined is not there at all. */
export function storedAlike(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([one])), JSON.parse(JSON.stringify([other])));
}
