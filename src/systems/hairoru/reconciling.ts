import type { HairoruSheet } from "./character";
import { levelAt, milestonesBetween } from "./milestones";
import { expOf, fableLimit } from "./scores";

type Sides = Readonly<Record<"base" | "ours" | "theirs", HairoruSheet>>;

/** EXP and Fable from two places add up, but each milestone is passed once, and Fable keeps to its meter. */
export function reconcile(merged: HairoruSheet, sides: Sides): HairoruSheet {
  const { base, ours, theirs } = sides;
  const trained =
    expOf(ours) !== expOf(base) && expOf(theirs) !== expOf(base) ? withBothTrainings(merged, sides) : merged;
  const limit = fableLimit(trained);
  return { ...trained, fable: Math.max(-limit, Math.min(limit, ours.fable + theirs.fable - base.fable)) };
}

function withBothTrainings(merged: HairoruSheet, { base, ours, theirs }: Sides): HairoruSheet {
  // A level that was simply written on the sheet is no EXP earned.
  if (ours.exp === undefined || theirs.exp === undefined) return merged;
  const exp = Math.max(0, ours.exp + theirs.exp - expOf(base));
  const taken = Math.max(ours.milestone ?? ours.exp, theirs.milestone ?? theirs.exp);
  const isOwed = (pick: number): boolean =>
    [ours, theirs].every((side) => side.picks?.includes(pick) || (side.milestone ?? expOf(side)) < pick);
  const picks = [...new Set(merged.picks)].filter(isOwed);
  return {
    ...merged,
    exp,
    level: Math.max(merged.level, levelAt(exp)),
    picks: picks.length > 0 ? picks : undefined,
    milestone: milestonesBetween(taken, exp).length > 0 ? taken : undefined,
  };
}
