import type { ReactElement } from "react";
import { sheetOf, sheetTitle } from "../../app/roster";
import type { Combatant, Fight } from "../../engine/fight";
import type { System } from "../../engine/system";
import { type Card, span } from "../../engine/text";
import { TextPanel } from "../components/panel";
import { PANEL_INSET, type Size } from "../layout";
import { padded, wrap } from "../typesetting";

const LABEL_COLUMN = 9;

export function SheetPanel({
  system,
  fight,
  of: who,
  ...size
}: Size & { system: System; fight: Fight; of: Combatant | undefined }): ReactElement {
  if (!who) return <TextPanel {...size} title="Sheet" rows={[[span("The selected sheet shows here.", "faint")]]} />;
  return <CardPanel {...size} card={{ title: sheetTitle(who), rows: sheetOf(system, fight, who) }} />;
}

export function CardPanel({ card, ...size }: Size & { card: Card }): ReactElement {
  const rows = card.rows.flatMap(({ label, value }) =>
    wrap(value, size.width - PANEL_INSET - LABEL_COLUMN).map((line, index) => [
      ...padded([span(index === 0 ? label : "", "faint")], LABEL_COLUMN),
      ...line,
    ]),
  );
  return <TextPanel {...size} title={card.title} rows={rows} />;
}
