import { sheetOf, sheetTitle } from "../../app/roster";
import type { Combatant, Fight } from "../../engine/fight";
import type { System } from "../../engine/system";
import { span } from "../../engine/text";
import { PANEL_INSET } from "../components/panel";
import { panel, type Size, type Strip } from "../layout";
import { padded, wrap } from "../typesetting";

const LABEL_COLUMN = 9;

export function sheetPanel(size: Size, system: System, fight: Fight, who: Combatant | undefined): Strip[] {
  if (!who) return panel(size, { title: "Sheet", rows: [[span("The selected sheet shows here.", "faint")]] });
  const rows = sheetOf(system, fight, who).flatMap(({ label, value }) =>
    wrap(value, size.width - PANEL_INSET - LABEL_COLUMN).map((line, index) => [
      ...padded([span(index === 0 ? label : "", "faint")], LABEL_COLUMN),
      ...line,
    ]),
  );
  return panel(size, { title: sheetTitle(who), rows });
}
