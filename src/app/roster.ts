import { type Combatant, type Fight, isEnemy, letterOf, statusOf } from "../engine/fight";
import type { System } from "../engine/system";
import type { SheetRow } from "../engine/text";
import { type Span, span } from "../engine/text";
import { describeCondition } from "./narration";

export interface RosterRow {
  readonly id: string;
  readonly letter: string;
  readonly name: string;
  readonly enemy: boolean;
  readonly acting: boolean;
  readonly up: boolean;
  readonly band: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly badges: readonly Span[];
}

/** The turn order as both front ends show it. */
export function rosterOf(system: System, fight: Fight): RosterRow[] {
  return fight.combatants.map((who) => {
    const status = statusOf(who);
    return {
      id: who.id,
      letter: letterOf(who) ?? " ",
      name: who.sheet.name,
      enemy: isEnemy(who),
      acting: fight.turn === who.id,
      up: status === "up",
      band: fight.phase === "fight" ? system.presentation.band(who) : "",
      health: who.health,
      maxHealth: who.maxHealth,
      // Worked out only for the rows that are on screen.
      get badges() {
        return [
          ...(status === "up" ? [] : [span(status.toUpperCase(), status === "away" ? "faint" : "bad")]),
          ...system.presentation.badges(fight, who),
          ...(who.hidden ? [span("hidden", "accent")] : []),
          ...(!who.hidden && who.knownAs && who.knownAs !== who.sheet.name
            ? [span(`seen as ${who.knownAs}`, "accent")]
            : []),
          ...(who.surprised ? [span("surprised", "warn")] : []),
          ...who.conditions.map((condition) => span(describeCondition(system, fight, condition), "warn")),
        ];
      },
    };
  });
}

export function sheetTitle({ sheet: { name, role, level, side } }: Combatant): string {
  return `${name} · ${role ?? "level"} ${level} · ${side}`;
}

export function sheetOf(system: System, fight: Fight, who: Combatant): SheetRow[] {
  const [health, ...rest] = system.presentation.sheet(fight, who);
  const conditions = who.conditions.map((condition, index) => {
    const effect = Object.entries(system.presentation.conditions).find(([name]) => name === condition.name)?.[1];
    return {
      label: index === 0 ? "State" : "",
      value: [span(describeCondition(system, fight, condition), "warn"), span(effect ? ` ${effect}` : "", "faint")],
    };
  });
  return [...(health ? [health] : []), ...conditions, ...rest];
}

export function phaseOf(system: System, fight: Fight): string {
  if (fight.camp) return "In camp";
  if (fight.phase !== "fight") return fight.phase === "setup" ? "Setting up" : `Ended in round ${fight.round}`;
  const seconds = system.presentation.clock(fight);
  return `Round ${fight.round} · ${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
