import { campaignOf } from "../app/campaign";
import { alignedRows } from "../app/grid";
import { openToRead } from "../app/opening";
import { phaseOf, rosterOf } from "../app/roster";
import { snapshot } from "../app/snapshot";
import { describeCue, waitingCues } from "../engine/cues";
import { find, isEnemy } from "../engine/fight";
import { print, printJson } from "./output";

export function show(name: string, { at, json }: { at?: number; json?: boolean }): void {
  const encounter = openToRead(name);
  const { system, history } = encounter;
  const step = at ?? history.line.length;
  if (encounter.header.camp) print(campaignOf(encounter).doubts(), process.stderr);
  if (json) {
    printJson(snapshot(encounter, at));
    return;
  }
  const fight = at === undefined ? encounter.fight : history.stateAt(history.at(at));
  const rows = rosterOf(system, fight).map((row) => [
    `${row.acting ? ">" : " "} ${row.letter} ${row.name}`,
    row.band || (isEnemy({ sheet: row }) ? "enemy" : "party"),
    row.bodiless ? "hazard" : `${row.health}/${row.maxHealth}`,
    ...(fight.placed ? [`at ${find(fight, row.id)?.at}`] : []),
    row.badges.map(({ text }) => text.trim()).join(", "),
  ]);
  print(`${encounter.name} · ${system.title} · ${phaseOf(system, fight)} · step ${step}`);
  print(
    rows.length > 0 ? alignedRows({ header: rows[0]?.map(() => "") ?? [], rows }).slice(1) : ["Nobody is here yet."],
  );
  print(waitingCues(fight).map((cue) => `Cue ${cue.number}, ${describeCue(fight, cue)}`));
}
