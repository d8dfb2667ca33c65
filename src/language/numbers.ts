import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";

export function readNumber(
  name: string,
  text: string,
  [low, high]: readonly [number, number] = [-LIMITS.number, LIMITS.number],
): number {
  const digits = text.replace(/^[−–]/, "-");
  if (!/^[+-]?\d+$/.test(digits)) throw new Problem(`${name} must be a whole number, not "${text}".`);
  if (Number(digits) < low || Number(digits) > high)
    throw new Problem(`${name} must be from ${low} to ${high}, not ${text}.`);
  return Number(digits);
}
