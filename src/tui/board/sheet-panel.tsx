import type { ReactElement } from "react";
import { sheetOf, sheetTitle } from "../../app/roster";
import type { Combatant, Fight } from "../../engine/fight";
import type { System } from "../../engine/system";
import { span } from "../../engine/text";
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
  const rows = sheetOf(system, fight, who).flatMap(({ label, value }) =>
    wrap(value, size.width - PANEL_INSET - LABEL_COLUMN).map((line, index) => [
      ...padded([span(index === 0 ? label : "", "faint")], LABEL_COLUMN),
      ...line,
    ]),
  );
  return <TextPanel {...size} title={sheetTitle(who)} rows={rows} />;
}
