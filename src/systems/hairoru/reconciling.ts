import { STATS, type Stat, type Stats } from "../../engine/sheet";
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
  const taken = Math.max(reached(ours), reached(theirs));
  const isOwed = (pick: number): boolean =>
    [ours, theirs].every((side) => side.picks?.includes(pick) || reached(side) < pick);
  const picks = [...new Set(merged.picks)].filter(isOwed);
  return {
    ...merged,
    stats: withPointsOnce(merged.stats, { base, ours, theirs }),
    exp,
    level: Math.max(merged.level, levelAt(exp)),
    picks: picks.length > 0 ? picks : undefined,
    milestone: milestonesBetween(taken, exp).length > 0 ? taken : undefined,
  };
}

/** The EXP up to which milestones have been taken. */
function reached(sheet: HairoruSheet): number {
  return sheet.milestone ?? expOf(sheet);
}

/** Where both passed one milestone and spent its points on different stats, our choice stands. */
function withPointsOnce(merged: Stats, { base, ours, theirs }: Sides): Stats {
  const shared = milestonesBetween(reached(base), Math.min(reached(ours), reached(theirs)));
  const due = shared.reduce((total, { points = 0 }) => total + points, 0);
  const way = Math.sign(due);
  const gain = (stats: Stats): number => STATS.reduce((total, stat) => total + stats[stat] - base.stats[stat], 0) * way;
  // EXP that was simply set brought no points.
  const twice = Math.max(0, Math.min(due * way, gain(ours.stats), gain(theirs.stats)));
  let excess = Math.min(twice, gain(merged) - (gain(ours.stats) + gain(theirs.stats) - twice));
  const beyondOurs = (stat: Stat): number => (merged[stat] - ours.stats[stat]) * way;
  const stats = { ...merged };
  // A larger change is likelier to be the GM's own.
  for (const stat of STATS.toSorted((a, b) => beyondOurs(a) - beyondOurs(b))) {
    const undone = Math.max(0, Math.min(excess, beyondOurs(stat)));
    stats[stat] -= undone * way;
    excess -= undone;
  }
  return stats;
}
