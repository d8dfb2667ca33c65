import { customAlphabet, random } from "nanoid";

export const newId: () => string = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 10);

export function newSeed(): number {
  return Buffer.from(random(4)).readUInt32LE() >>> 1;
}
