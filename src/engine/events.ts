import type { Combatant, Nicknames, Trigger } from "./fight";
import type { Character, CombatantId, Condition, Item, Stocked } from "./sheet";
import type { Term } from "./terms";

export interface Event {
  readonly type: string;
}

export type About = { readonly who: CombatantId };

/** Of one who is brought in from elsewhere. */
export interface Origin {
  readonly from?: string;
  readonly member?: CombatantId;
  /** Not as the party has them now, but as the GM named them: from an encounter, or from one that had moved nobody. */
  readonly taken?: "named" | "adopted";
}

/** What can happen in any game. These are stored: changing one needs a new format, though adding one does not. */
export type CommonEvent =
  | ({ type: "joined"; character: Character; batch?: CombatantId } & Origin & About)
  | ({ type: "refreshed"; character: Character } & Origin & About)
  | ({ type: "removed" | "left" | "returned" | "hid" | "revealed" | "surprised" | "saved" } & About)
  | ({ type: "kept"; differences: string } & About)
  | { type: "shelved"; shelf: string; entry: { name: string } }
  | ({ type: "sheetChanged"; patch: Readonly<Record<string, unknown>>; summary: string } & About)
  | ({ type: "itemGained"; item: Item } & About)
  | ({ type: "itemLost"; name: string; count: number } & About)
  | { type: "dropped" | "pickedUp"; item: Item }
  | { type: "noted" | "said"; text: string }
  | { type: "ruleSet"; name: string; value: string }
  | { type: "overruled"; rule: string; reason: string }
  | { type: "rolled"; dice: string; terms: Term[] }
  | { type: "fightBegan" | "roundBegan" | "fightEnded" }
  | { type: "reordered"; order: CombatantId[] }
  | ({ type: "turnBegan" | "turnEnded" } & About)
  | ({ type: "turnSkipped"; reason: string } & About)
  /** It begins within another's. With a `reason`, it is skipped. */
  | ({ type: "turnShared"; reason?: string } & About)
  | ({ type: "heldBack"; reason: string } & About)
  | ({ type: "moved" | "stood"; feet: number; to?: number } & About)
  | ({ type: "placed"; at: number; by?: CombatantId } & About)
  | { type: "unplaced" }
  | ({ type: "stocked" } & Stocked)
  | { type: "cueSet"; trigger: Trigger; names: Nicknames }
  | { type: "cueCancelled"; number: number }
  | { type: "cueFell"; number: number; passed?: boolean; failure?: string }
  | ({ type: "used"; name: string; targets: CombatantId[]; item?: boolean } & About)
  | ({ type: "rechargeRolled"; name: string; die: number; needs: number } & About)
  | ({ type: "bolstered"; temp: number; terms: Term[] } & About)
  | ({ type: "acted"; text: string } & About)
  | ({ type: "attacked"; target: CombatantId; with: string } & About)
  | ({ type: "attackLanded"; target: CombatantId } & About)
  | ({ type: "damaged" | "healed"; amount: number; terms: Term[]; by?: CombatantId } & About)
  | ({ type: "died" } & About)
  | ({ type: "conditionApplied" | "conditionOutweighed"; condition: Condition; ruled?: boolean } & About)
  | ({ type: "conditionCleared"; name: string } & About);

/** One of a game's own events, as all but that game see it: it is passed along, and matches no common type. */
export type GameEvent = About & { readonly type: "the game's own" };

export type LoggedEvent = CommonEvent | GameEvent;

/** A table of every type of event, which the compiler keeps whole. */
export type EventTypes<E extends Event> = Readonly<Record<E["type"], true>>;

const COMMON_TYPES: EventTypes<CommonEvent> = {
  joined: true,
  refreshed: true,
  removed: true,
  left: true,
  returned: true,
  hid: true,
  revealed: true,
  surprised: true,
  saved: true,
  kept: true,
  shelved: true,
  dropped: true,
  pickedUp: true,
  sheetChanged: true,
  itemGained: true,
  itemLost: true,
  noted: true,
  said: true,
  ruleSet: true,
  overruled: true,
  rolled: true,
  fightBegan: true,
  roundBegan: true,
  fightEnded: true,
  reordered: true,
  turnBegan: true,
  turnEnded: true,
  turnSkipped: true,
  turnShared: true,
  heldBack: true,
  moved: true,
  placed: true,
  unplaced: true,
  stocked: true,
  cueSet: true,
  cueCancelled: true,
  cueFell: true,
  used: true,
  rechargeRolled: true,
  bolstered: true,
  stood: true,
  acted: true,
  attacked: true,
  attackLanded: true,
  damaged: true,
  healed: true,
  died: true,
  conditionApplied: true,
  conditionOutweighed: true,
  conditionCleared: true,
};

export function withCommonTypes<E extends Event>(own: EventTypes<E>): ReadonlySet<string> {
  return new Set(Object.keys({ ...COMMON_TYPES, ...own }));
}

export type HealthChange = Extract<CommonEvent, { amount: number }>;

export function healthAfter({ health, maxHealth, temp }: Combatant, { type, amount }: HealthChange): number {
  return type === "healed" ? Math.min(maxHealth, health + amount) : Math.max(0, health - Math.max(0, amount - temp));
}

/** Why a turn is skipped when an amendment leaves no room for it. */
export const MISSED = "missed";
