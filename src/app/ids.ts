import { randomInt } from "node:crypto";
import { customAlphabet } from "nanoid";

export const newId: () => string = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 10);

export function newSeed(): number {
  return randomInt(2 ** 31);
}
