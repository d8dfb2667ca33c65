import { copyOf } from "../engine/copies";
import { healthAfter } from "../engine/events";
import { type Combatant, find, isHazard, statusOf } from "../engine/fight";
import { reduce } from "../engine/reducer";
import { SIDES } from "../engine/sheet";
import { percent } from "../engine/words";
import type { Encounter } from "./encounter";

export interface Grid {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export const WHAT_COUNTS = "Damage counts only the health that it took.";

interface Tally {
  who: Combatant;
  dealt: number;
  taken: number;
  /** How many of each type of event. */
  counts: Map<string, number>;
}

/**
 * Who did what over the whole encounter. With `playersName` it is the players'
 * version: their own side from the start of the fight, less what they dealt, hit or spent, which would tell of the enemies.
 */
export function summaryOf({ system, history }: Encounter, playersName?: (who: Combatant) => string | undefined): Grid {
  const nameOf = playersName ?? (({ sheet }: Combatant) => sheet.name);
  const fight = copyOf(history.stateAt(undefined));
  const tallies = new Map<string, Tally>();
  for (const { step } of history.line) {
    for (const event of step.events) {
      const tally = "who" in event && (!playersName || fight.phase !== "setup") ? tallies.get(event.who) : undefined;
      tally?.counts.set(event.type, (tally.counts.get(event.type) ?? 0) + 1);
      if (event.type === "damaged" && tally) {
        const lost = tally.who.health - healthAfter(tally.who, event);
        const dealer = tallies.get(event.by ?? "");
        tally.taken += lost;
        if (dealer) dealer.dealt += lost;
      }
      reduce(system, fight, event);
      if (event.type === "joined")
        tallies.set(event.who, { who: find(fight, event.who) as Combatant, dealt: 0, taken: 0, counts: new Map() });
    }
  }
  const extras = Object.entries(system.presentation.tallies);
  const rows = [...tallies.values()]
    .filter(({ who, counts, taken }) => nameOf(who) && (find(fight, who.id) || counts.has("attacked") || taken > 0))
    .sort((a, b) => SIDES.indexOf(a.who.sheet.side) - SIDES.indexOf(b.who.sheet.side))
    .map(({ who, dealt, taken, counts }) => {
      const [attacks, hits] = [counts.get("attacked") ?? 0, counts.get("attackLanded") ?? 0];
      const status = find(fight, who.id) ? statusOf(who) : "removed";
      const state = isHazard(who) ? "hazard" : status === "up" ? `${who.health}/${who.maxHealth}` : status;
      const rate = attacks > 0 ? `${hits}/${attacks} (${percent(Math.round((hits / attacks) * 100) / 100)})` : "-";
      if (playersName) return [nameOf(who), state, taken].map(String);
      return [nameOf(who), state, dealt, taken, rate, ...extras.map(([, type]) => counts.get(type) ?? 0)].map(String);
    });
  return {
    header: playersName
      ? ["Name", "State", "Taken"]
      : ["Name", "State", "Dealt", "Taken", "Hits", ...extras.map(([title]) => title)],
    rows,
  };
}
