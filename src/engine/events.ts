import type { Character, Combatant, CombatantId, Condition, Item } from "./fight";
import type { Term } from "./terms";

export interface Event {
  readonly type: string;
}

export type About = { readonly who: CombatantId };

/** What can happen in any game. These are stored: a change here needs a new format version. */
export type CommonEvent =
  | ({ type: "joined"; character: Character; batch?: CombatantId; from?: string } & About)
  | ({ type: "refreshed"; character: Character; from: string } & About)
  | ({ type: "removed" | "left" | "returned" | "hid" | "revealed" | "surprised" | "saved" } & About)
  | ({ type: "sheetChanged"; patch: Readonly<Record<string, unknown>>; summary: string } & About)
  | ({ type: "itemGained"; item: Item } & About)
  | ({ type: "itemLost"; name: string; count: number } & About)
  | { type: "noted"; text: string }
  | { type: "ruleSet"; name: string; value: string }
  | { type: "overruled"; rule: string; reason: string }
  | { type: "rolled"; dice: string; terms: Term[] }
  | { type: "fightBegan" | "roundBegan" | "fightEnded" }
  | { type: "reordered"; order: CombatantId[] }
  | ({ type: "turnBegan" | "turnEnded" } & About)
  | ({ type: "turnSkipped"; reason: string } & About)
  | ({ type: "moved"; feet: number } & About)
  | ({ type: "acted"; text: string } & About)
  | ({ type: "attacked"; target: CombatantId; with: string } & About)
  | ({ type: "attackLanded"; target: CombatantId } & About)
  | ({ type: "damaged" | "healed"; amount: number; terms: Term[]; by?: CombatantId } & About)
  | ({ type: "died" | "detained" } & About)
  | ({ type: "conditionApplied"; condition: Condition } & About)
  | ({ type: "conditionCleared"; name: string } & About);

export type HealthChange = Extract<CommonEvent, { amount: number }>;

export function healthAfter({ health, maxHealth }: Combatant, { type, amount }: HealthChange): number {
  return type === "healed" ? Math.min(maxHealth, health + amount) : Math.max(0, health - amount);
}

/** Why a turn is skipped when an amendment leaves no room for it. */
export const MISSED = "missed";
