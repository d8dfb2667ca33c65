import { describeCue, waitingCues } from "../engine/cues";
import { type Combatant, type Fight, hasTurn, isBodiless, isHazard, isUp, statusOf } from "../engine/fight";
import { areAlike } from "../engine/groups";
import { letterOf } from "../engine/letters";
import { describeEffects } from "../engine/rulings";
import type { Side } from "../engine/sheet";
import type { System } from "../engine/system";
import { type SheetRow, type Span, span } from "../engine/text";
import { abilityRows } from "../systems/common/abilities";
import { notesRow } from "../systems/common/sheet-rows";
import { describeCondition } from "./narration";

export interface RosterRow {
  readonly id: string;
  /** The same for copies that stand side by side. */
  readonly kin: string;
  readonly letter: string;
  readonly name: string;
  readonly side: Side;
  readonly acting: boolean;
  readonly up: boolean;
  readonly band: string;
  /** A hazard with no hp has no health worth showing. */
  readonly bodiless: boolean;
  readonly health: number;
  readonly maxHealth: number;
  readonly badges: readonly Span[];
}

const rosters = new WeakMap<Fight, RosterRow[]>();

/** The turn order as both front ends show it. */
export function rosterOf(system: System, fight: Fight): RosterRow[] {
  const known = rosters.get(fight);
  if (known) return known;
  let kin = "";
  const roster = fight.combatants.map((who, place): RosterRow => {
    const before = fight.combatants[place - 1];
    if (!before || !areAlike(before, who)) kin = who.id;
    let badges: Span[] | undefined;
    return {
      id: who.id,
      kin,
      letter: letterOf(who) ?? " ",
      name: who.sheet.name,
      side: who.sheet.side,
      acting: hasTurn(fight, who.id),
      up: isUp(who),
      band: fight.phase === "fight" && !isHazard(who) ? system.presentation.band(who) : "",
      bodiless: isBodiless(who),
      health: who.health,
      maxHealth: who.maxHealth,
      // Worked out only for the rows that are on screen.
      get badges() {
        badges ??= badgesOf(system, fight, who);
        return badges;
      },
    };
  });
  rosters.set(fight, roster);
  return roster;
}

function badgesOf(system: System, fight: Fight, who: Combatant): Span[] {
  const status = statusOf(who);
  return [
    ...(status === "up" ? [] : [span(status.toUpperCase(), status === "away" ? "faint" : "bad")]),
    ...(who.temp > 0 ? [span(`+${who.temp} temp`, "good")] : []),
    ...(isHazard(who) ? [] : system.presentation.badges(fight, who)),
    ...(who.hidden ? [span("hidden", "accent")] : []),
    ...(!who.hidden && who.knownAs && who.knownAs !== who.sheet.name ? [span(`seen as ${who.knownAs}`, "accent")] : []),
    ...(who.surprised ? [span("surprised", "warn")] : []),
    ...who.conditions.map((condition) => span(describeCondition(system, fight, condition), "warn")),
  ];
}

export function sheetTitle({ sheet: { name, role, level, side } }: Combatant): string {
  return side === "hazard" ? `${name} · hazard` : `${name} · ${role ?? "level"} ${level} · ${side}`;
}

export function sheetOf(system: System, fight: Fight, who: Combatant, forPlayers = false): SheetRow[] {
  const [health, ...rest] = system.presentation.sheet(fight, who, forPlayers);
  const conditions = who.conditions.map((condition, index) => {
    const known = Object.entries(system.presentation.conditions).find(([name]) => name === condition.name)?.[1];
    const effect = [known, describeEffects(condition)].filter(Boolean).join("; ");
    return {
      label: index === 0 ? "State" : "",
      value: [span(describeCondition(system, fight, condition), "warn"), span(effect ? ` ${effect}` : "", "faint")],
    };
  });
  const temp = who.temp > 0 ? [span(` +${who.temp} temporary`, "good")] : [];
  const cues = waitingCues(fight)
    .filter(({ names }) => names["@self"]?.[0] === who.id)
    .map((cue, index) => ({ label: index === 0 ? "Cues" : "", value: [span(describeCue(fight, cue))] }));
  const rows = isHazard(who) ? [...abilityRows(who), ...notesRow(who.sheet)] : rest;
  const first = health && !isBodiless(who) ? [{ ...health, value: [...health.value, ...temp] }] : [];
  return [...first, ...conditions, ...rows, ...cues];
}

export function phaseOf(system: System, fight: Fight): string {
  if (fight.camp) return "In camp";
  if (fight.phase !== "fight") return fight.phase === "setup" ? "Setting up" : `Ended in round ${fight.round}`;
  const seconds = system.presentation.clock(fight);
  return `Round ${fight.round} · ${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
