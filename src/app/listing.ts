import { counted } from "../engine/words";
import type { Listing } from "../storage/catalog";

export function progressOf({ phase, round, step = 0, problem }: Omit<Listing, "changed">): string {
  if (problem) return "unreadable";
  return `${phase === "fight" ? `round ${round}` : phase === "ended" ? "ended" : "setting up"}, ${counted(step, "step")}`;
}
