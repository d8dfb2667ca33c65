import { midpoint, totalWhen } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import { describeItem } from "../../engine/inventory";
import { type Sheet, STAT_LABEL, STATS, type Stat } from "../../engine/sheet";
import { spell, sum, type Term } from "../../engine/terms";
import { type Line, type SheetRow, span } from "../../engine/text";

/** A number, and faintly beside it the reasons for it. */
export function reasoned(label: string, value: string | number, reasons: readonly Term[] | string): SheetRow {
  const why = typeof reasons === "string" ? reasons : reasons.length === 1 ? (reasons[0]?.[1] ?? "") : spell(reasons);
  return { label, value: [span(`${value}`, "strong"), span(why && ` (${why})`, "faint")] };
}

/** For a sheet whose health is a number of its own, or will be rolled. */
export function ownHealth({ hp, hpRoll }: Sheet): Term[] | undefined {
  if (hp) return [[hp, hpRoll ? `rolled on ${hpRoll}` : "set on the sheet"]];
  const dice = hpRoll && parseDice(hpRoll);
  return dice ? [[Math.max(1, Math.floor(totalWhen(dice, midpoint(dice)))), `about, on ${hpRoll}`]] : undefined;
}

export function total(label: string, terms: readonly Term[]): SheetRow {
  return reasoned(label, sum(terms), terms);
}

export function listRow(label: string, entries: readonly (string | undefined)[]): SheetRow[] {
  const text = entries.filter(Boolean).join(", ");
  return text ? [{ label, value: [span(text)] }] : [];
}

/** A row of a form, which is there to see before it is filled in. */
export function blankRow(label: string, entries: readonly (string | number | undefined)[]): SheetRow {
  const text = entries.filter((entry) => entry !== undefined && entry !== "").join(", ");
  return { label, value: [text ? span(text) : span("…", "faint")] };
}

export function statRows(show: (stat: Stat) => Line): SheetRow[] {
  return [STATS.slice(0, 3), STATS.slice(3)].map((stats, index) => ({
    label: index === 0 ? "Stats" : "",
    value: stats.flatMap((stat) => [span(`${STAT_LABEL[stat]} `, "faint"), ...show(stat), span("  ")]).slice(0, -1),
  }));
}

export function belongings(sheet: Sheet, items: Sheet["items"] = sheet.items): SheetRow[] {
  return [
    ...listRow("Items", items.filter((item) => !item.do).map(describeItem)),
    ...listRow("Money", [sheet.money?.toString()]),
  ];
}

export function notesRow({ notes }: Sheet): SheetRow[] {
  return listRow("Notes", [notes]);
}
