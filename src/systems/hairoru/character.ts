import type { Combatant, Fight } from "../../engine/fight";
import type { CombatantId, Sheet, Stat } from "../../engine/sheet";

export const ALIGNMENTS = ["sidekick", "henchman", "anti-hero"] as const;
export const STYLES = ["melee", "range", "aggressive-special", "passive-special"] as const;
export const ARMORS = ["none", "light", "medium", "heavy"] as const;
export const ATTACK_TYPES = ["light", "medium", "heavy", "ultra"] as const;

export type AttackType = (typeof ATTACK_TYPES)[number];

export interface Move {
  readonly name: string;
  readonly type: AttackType;
  readonly level: number;
  readonly stat: Stat;
  readonly effect?: string;
  readonly toHit?: number;
  readonly fable?: boolean;
  readonly ranged?: boolean;
}

export interface HairoruSheet extends Sheet {
  readonly alignment?: (typeof ALIGNMENTS)[number];
  readonly style: (typeof STYLES)[number];
  readonly armor: (typeof ARMORS)[number];
  readonly exp?: number;
  readonly fable: number;
  readonly materials: number;
  readonly xtra?: string;
  readonly speedBonus?: number;
  readonly tier?: number;
  readonly reacts?: boolean;
  readonly attacks: readonly Move[];
  /** The EXP of each milestone whose attack has yet to be picked. */
  readonly picks?: readonly number[];
  /** The last milestone taken, when EXP from two places has added up past another. */
  readonly milestone?: number;
  readonly proficiencies?: Readonly<Record<string, number>>;
  /** The grade of each pack held, oldest first. */
  readonly medpacks: readonly number[];
}

export interface Ledger {
  /** In one's own turn. */
  left: number;
  moved: number;
  /** Against the next turn. */
  banked: number;
  owed: number;
  feetOwed: number;
  defences: number;
  patience: "ready" | "used" | "resting";
  /** Within the present turn, whoever's it is. */
  used: readonly string[];
  chain: { readonly type: AttackType; readonly length: number } | null;
  freeFeet: number;
  freshPacks: number;
  /** Within the fight. */
  ultras: readonly string[];
  initiative: number | null;
  lastHurtBy: CombatantId | null;
}

export type Fighter = Combatant<HairoruSheet, Ledger>;
export type Battle = Fight<Fighter>;
