import type { ReactElement } from "react";
import { sheetOf, sheetTitle } from "../../app/roster";
import type { Combatant, Fight } from "../../engine/fight";
import type { Sheet } from "../../engine/sheet";
import type { System } from "../../engine/system";
import { type Card, type Line, span } from "../../engine/text";
import { TextPanel } from "../components/panel";
import { moreNote, PANEL_INSET, type Size } from "../layout";
import { padded, wrap } from "../typesetting";
import type { Pane } from "./panes";

const LABEL_COLUMN = 9;
const NO_SHEET: Card = {
  title: "Sheet",
  rows: [{ label: "", value: [span("The selected sheet shows here.", "faint")] }],
};

export function cardOf(system: System, fight: Fight, who: Combatant | undefined): Card {
  return who ? { title: sheetTitle(who), rows: sheetOf(system, fight, who) } : NO_SHEET;
}

function linesOf({ rows }: Card, width: number): Line[] {
  return rows.flatMap(({ label, value }) =>
    wrap(value, width - PANEL_INSET - LABEL_COLUMN).map((line, index) => [
      ...padded([span(index === 0 ? label : "", "faint")], LABEL_COLUMN),
      ...line,
    ]),
  );
}

/** How tall each sheet was when it was first measured, which is near enough to choose a layout by. */
const heights = new WeakMap<Sheet, { width: number; height: number }>();
const MOST_MEASURED = 12;

export function sheetPane(system: System, fight: Fight, who: Combatant | undefined, page: number): Pane {
  const card = cardOf(system, fight, who);
  const heightOf = (one: Combatant, width: number): number => {
    if (heights.get(one.sheet)?.width !== width)
      heights.set(one.sheet, { width, height: linesOf(cardOf(system, fight, one), width).length + 2 });
    return heights.get(one.sheet)?.height ?? 0;
  };
  const kinds = fight.combatants.filter(({ id, batch }) => id === batch).slice(0, MOST_MEASURED);
  return {
    wants: (width) => linesOf(card, width).length + 2,
    mayWant: (width) => Math.max(0, ...kinds.map((one) => heightOf(one, width))),
    draw: (size) => <CardPanel {...size} card={card} page={page} />,
  };
}

/** With a `page`, it can be scrolled, and past its last page comes its first. */
export function CardPanel({ card, page, ...size }: Size & { card: Card; page?: number }): ReactElement {
  const lines = linesOf(card, size.width);
  const room = Math.max(1, size.height - 2);
  const hidden = Math.max(0, lines.length - room);
  const pages = Math.ceil(hidden / room) + 1;
  const top = Math.min(hidden, ((((page ?? 0) % pages) + pages) % pages) * room);
  const key = hidden > 0 && page !== undefined ? [span("  ]", "accent"), span(" scrolls", "faint")] : [];
  return (
    <TextPanel {...size} title={card.title} rows={lines.slice(top)} foot={[...moreNote(top, hidden - top), ...key]} />
  );
}
