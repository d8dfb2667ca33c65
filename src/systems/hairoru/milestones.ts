import type { AttackType } from "./character";

export interface Milestone {
  readonly exp: number;
  readonly points?: number;
  /** The points all come off the highest stat, rather than where the player likes. */
  readonly fromHighest?: boolean;
  readonly speed?: number;
  readonly xtra?: number;
  readonly attacks?: string;
  /** It adds one attack, of any of these kinds. */
  readonly adds?: readonly string[];
}

export const PATIENCE_EXP = 5;
export const EXP_A_LEVEL = 10;

export const MILESTONES: readonly Milestone[] = [
  { exp: 5, speed: 5, xtra: 1, attacks: "learns Patience" },
  { exp: 10, points: 1, attacks: "adds a medium 1; unlocks light 2", adds: ["medium 1"] },
  { exp: 15, speed: 10, xtra: 2 },
  {
    exp: 20,
    points: 1,
    attacks: "adds a light 2 or heavy 1; unlocks medium 2 and ultra 1",
    adds: ["light 2", "heavy 1"],
  },
  { exp: 25, points: 1, speed: 15, xtra: 1 },
  {
    exp: 30,
    points: 1,
    xtra: 1,
    attacks: "adds a medium 2 or light 3; unlocks heavy 2",
    adds: ["medium 2", "light 3"],
  },
  { exp: 35, speed: 5, xtra: 1, attacks: "unlocks medium 3" },
  { exp: 40, points: 1, attacks: "adds a heavy 2 or medium 3; unlocks ultra 2", adds: ["heavy 2", "medium 3"] },
  { exp: 45, speed: 5, xtra: 1, attacks: "unlocks heavy 3" },
  {
    exp: 50,
    points: 1,
    attacks: "adds a heavy 3, light 3 or medium 3; unlocks ultra 3",
    adds: ["heavy 3", "light 3", "medium 3"],
  },
  { exp: 55, speed: -5, xtra: -1 },
  { exp: 60, points: -3, fromHighest: true, speed: -20, xtra: -1 },
  { exp: 65, points: -2, speed: -5, xtra: -1 },
  { exp: 70, points: -1, speed: -20, xtra: -1 },
  { exp: 75, points: -2, speed: -5 },
  { exp: 80, points: -1, speed: -5 },
  { exp: 85, points: 6 },
  { exp: 90, points: 6 },
];

/** The EXP at which levels 1, 2 and 3 of each type can be learned. */
export const UNLOCKED_AT: Readonly<Record<AttackType, readonly number[]>> = {
  light: [0, 10, 30],
  medium: [10, 20, 35],
  heavy: [20, 30, 45],
  ultra: [20, 40, 50],
};

export function kindsAddedAt(exp: number): readonly string[] {
  return MILESTONES.find((milestone) => milestone.exp === exp)?.adds ?? [];
}

export function milestonesBetween(from: number, to: number): Milestone[] {
  return MILESTONES.filter(({ exp }) => exp > from && exp <= to);
}

export function levelAt(exp: number): number {
  return Math.min(10, Math.floor(exp / EXP_A_LEVEL) + 1);
}

export function earned(exp: number, reward: "speed" | "xtra"): number {
  return MILESTONES.reduce((total, milestone) => total + (milestone.exp <= exp ? (milestone[reward] ?? 0) : 0), 0);
}
