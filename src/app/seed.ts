import { randomInt } from "node:crypto";

export function newSeed(): number {
  return randomInt(2 ** 31);
}
