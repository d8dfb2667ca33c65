import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Die } from "./dice";
import { digestOf } from "./digest";

/** The same parts always give the same faces. They are hashed because neighbouring seeds would start alike. */
export function seededDie(...parts: (string | number)[]): Die {
  const digest = digestOf(parts.join("/"));
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  return (sides) => uniformInt(generator, 1, sides);
}

export function seededId(...parts: (string | number)[]): string {
  return digestOf(parts.join("/")).toString("hex", 0, 5);
}
