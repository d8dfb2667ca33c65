import { describeCue, waitingCues } from "../engine/cues";
import { find, statusOf } from "../engine/fight";
import { effectsOf } from "../engine/rulings";
import { abilityFacts } from "../systems/common/abilities";
import type { Encounter } from "./encounter";

/** What `--json` prints. Scripts rely on it: add to it, and never take away. */
export function snapshot(encounter: Encounter, at?: number): object {
  const { name, system, history } = encounter;
  const step = at ?? history.line.length;
  const fight = at === undefined ? encounter.fight : history.stateAt(history.at(at));
  return {
    name,
    rules: system.id,
    phase: fight.phase,
    step,
    round: fight.round,
    turn: find(fight, fight.turn)?.sheet.name ?? null,
    houseRules: fight.houseRules,
    cues: waitingCues(fight).map((cue) => ({ number: cue.number, cue: describeCue(fight, cue) })),
    combatants: fight.combatants.map((who) => ({
      name: who.sheet.name,
      side: who.sheet.side,
      status: statusOf(who),
      health: who.health,
      maxHealth: who.maxHealth,
      level: who.sheet.level,
      conditions: who.conditions.map(({ name, turns = null, ...rest }) => ({ name, turns, ...effectsOf(rest) })),
      ...system.presentation.facts(fight, who),
      hidden: who.hidden,
      temp: who.temp,
      at: fight.placed ? who.at : null,
      abilities: abilityFacts(who),
      role: who.sheet.role ?? null,
      money: who.sheet.money ?? 0,
      items: who.sheet.items.map(({ name, count = 1 }) => ({ name, count })),
      notes: who.sheet.notes ?? "",
    })),
  };
}
