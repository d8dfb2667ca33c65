import { lineOfBattle } from "../../app/distances";
import { describeCue, waitingCues } from "../../engine/cues";
import type { Fight } from "../../engine/fight";
import { joined, type Line, span } from "../../engine/text";
import { lineWidth } from "../typesetting";

/** Under the turn order: who stands where, and the cues that wait. Neither takes a row until it is in use. */
export function stripsFor(fight: Fight, width: number, height: number): Line[] {
  const rows: Line[] = [];
  const cues = waitingCues(fight).map((cue) => [span(`${cue.number} `, "accent"), span(describeCue(fight, cue))]);
  const most = height < 24 ? 2 : 3;
  for (const [index, cue] of cues.entries()) {
    const longer = joined([rows.at(-1) ?? [], cue], span("   "));
    if (rows.length > 0 && lineWidth(longer) <= width) rows[rows.length - 1] = longer;
    else if (rows.length < most) rows.push([span(rows.length === 0 ? "Cues " : "     ", "faint"), ...cue]);
    else {
      rows[0] = [span(`Cues (${cues.length - index} more under ;) `, "faint"), ...(rows[0] ?? []).slice(1)];
      break;
    }
  }
  return fight.placed ? [lineOfBattle(fight, width), ...rows] : rows;
}
