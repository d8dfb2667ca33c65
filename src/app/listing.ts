import { counted } from "../engine/words";
import type { Listing } from "../storage/catalog";

export function progressOf({
  phase,
  round,
  step = 0,
  problem,
  camp,
}: Pick<Listing, "camp" | "phase" | "round" | "step" | "problem">): string {
  if (problem) return "unreadable";
  if (camp) return "a campaign";
  return `${phase === "fight" ? `round ${round}` : phase === "ended" ? "ended" : "setting up"}, ${counted(step, "step")}`;
}

/** `2027-01-02`, where the GM is. Intl would take longer to load than a list takes to make. */
export function localDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
