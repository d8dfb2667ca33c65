import { STATS, type Stat, type Stats } from "../../engine/fight";
import { countOf } from "../../engine/inventory";
import { nonZero, sum, type Term } from "../../engine/terms";
import { oncePer } from "../common/once-per";
import type { Fighter, HabeltopSheet } from "./character";

const INJURY_PENALTY = -2;

export function modifier(stat: number): number {
  return Math.min(5, Math.floor(stat / 3) - 3);
}

/** What follows from a sheet. */
export interface Scores {
  readonly stats: Stats;
  readonly reasons: Readonly<Record<Stat, Term[]>>;
  readonly carried: number;
  readonly capacity: number;
  readonly encumbered: boolean;
  readonly armor: number;
  readonly armorReasons: Term[];
}

export const scoresOf: (sheet: HabeltopSheet) => Scores = oncePer((sheet) => {
  const carried = sheet.items.reduce((total, item) => total + (item.pocket ? 0 : countOf(item)), 0);
  const capacity = sum(statTerms(sheet, "str", false));
  const encumbered = carried > capacity;
  const reasons = {} as Record<Stat, Term[]>;
  const stats = {} as Record<Stat, number>;
  for (const stat of STATS) {
    reasons[stat] = statTerms(sheet, stat, encumbered && (stat === "str" || stat === "dex"));
    stats[stat] = sum(reasons[stat]);
  }
  const armorReasons = nonZero(
    ...sheet.items.map((item): Term => [countOf(item) > 0 ? (item.armor ?? 0) : 0, item.name]),
  );
  return { stats, reasons, carried, capacity, encumbered, armor: sum(armorReasons), armorReasons };
});

function statTerms(sheet: HabeltopSheet, stat: Stat, halved: boolean): Term[] {
  const terms: Term[] = [[sheet.stats[stat], ""]];
  for (const injury of sheet.injuries) if (injury.stat === stat) terms.push([INJURY_PENALTY, injury.note || "injury"]);
  if (halved && sum(terms) > 1) terms.push([-Math.ceil(sum(terms) / 2), "encumbered"]);
  if (sum(terms) < 1) terms.push([1 - sum(terms), "minimum"]);
  return terms;
}

export function statOf(who: Fighter, stat: Stat): number {
  return scoresOf(who.sheet).stats[stat];
}

/** How far one can move and still act. Twice that takes the whole turn. */
export function stride(who: Fighter): number {
  return statOf(who, "dex") * 2;
}
