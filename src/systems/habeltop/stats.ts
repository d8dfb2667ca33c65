import { countOf } from "../../engine/inventory";
import { memoize } from "../../engine/memoize";
import { STATS, type Stat, type Stats } from "../../engine/sheet";
import { nonZero, sum, type Term } from "../../engine/terms";
import { type Pipeline, pipelineOf } from "../common/modifiers";
import type { Fighter, HabeltopSheet } from "./character";

const INJURY_PENALTY = -2;

/** Its own conditions give advantage, which does not add up, and so none is a modifier. */
export const termsFor: Pipeline = pipelineOf([]);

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

export const scoresOf: (sheet: HabeltopSheet) => Scores = memoize((sheet) => {
  const carried = sheet.items.reduce((total, item) => total + (item.pocket ? 0 : countOf(item)), 0);
  const capacity = sum(sheetTerms(sheet, "str", false));
  const encumbered = carried > capacity;
  const reasons = {} as Record<Stat, Term[]>;
  const stats = {} as Record<Stat, number>;
  for (const stat of STATS) {
    reasons[stat] = sheetTerms(sheet, stat, encumbered && (stat === "str" || stat === "dex"));
    stats[stat] = sum(reasons[stat]);
  }
  const armorReasons = nonZero(
    ...sheet.items.map((item): Term => [countOf(item) > 0 ? (item.armor ?? 0) : 0, item.name]),
  );
  return { stats, reasons, carried, capacity, encumbered, armor: sum(armorReasons), armorReasons };
});

function sheetTerms(sheet: HabeltopSheet, stat: Stat, halved: boolean): Term[] {
  const terms: Term[] = [[sheet.stats[stat], ""]];
  for (const injury of sheet.injuries) if (injury.stat === stat) terms.push([INJURY_PENALTY, injury.note || "injury"]);
  if (halved && sum(terms) > 1) terms.push([-Math.ceil(sum(terms) / 2), "encumbered"]);
  if (sum(terms) < 1) terms.push([1 - sum(terms), "minimum"]);
  return terms;
}

export function statTerms(who: Fighter, stat: Stat): Term[] {
  const terms = termsFor(who, stat, scoresOf(who.sheet).reasons[stat]);
  return sum(terms) < 1 ? [...terms, [1 - sum(terms), "minimum"]] : terms;
}

export function statOf(who: Fighter, stat: Stat): number {
  return who.conditions.length === 0 ? scoresOf(who.sheet).stats[stat] : sum(statTerms(who, stat));
}

/** How far one can move and still act. Twice that takes the whole turn. */
export function stride(who: Fighter): number {
  return Math.max(0, sum(termsFor(who, "speed", [[statOf(who, "dex") * 2, ""]])));
}
