import type { HairoruSheet } from "./character";
import { levelAt, milestonesBetween } from "./milestones";
import { expOf, fableLimit } from "./scores";

type Sides = Readonly<Record<"base" | "ours" | "theirs", HairoruSheet>>;

/** EXP from two places adds up, but each milestone is passed once, and Fable keeps to its meter. */
export function reconcile(merged: HairoruSheet, { base, ours, theirs }: Sides): HairoruSheet {
  const [was = 0, one = 0, other = 0] = [base, ours, theirs].map(expOf);
  const trained =
    one !== was && other !== was
      ? withExp(merged, one >= other ? ours : theirs, Math.max(0, one + other - was))
      : merged;
  const limit = fableLimit(trained);
  return { ...trained, fable: Math.max(-limit, Math.min(limit, trained.fable)) };
}

function withExp(merged: HairoruSheet, further: HairoruSheet, exp: number): HairoruSheet {
  // Less than either has, when one side was a training that has been undone.
  if (exp < expOf(further)) return { ...merged, exp };
  const { level, stats, speedBonus, xtra, picks, milestone = expOf(further) } = further;
  const behind = milestonesBetween(milestone, exp).length > 0;
  return {
    ...merged,
    exp,
    level: Math.max(level, levelAt(exp)),
    stats,
    speedBonus,
    xtra,
    picks,
    milestone: behind ? milestone : undefined,
  };
}
