import { copyOf } from "../engine/copies";
import { beatenSide, type Fight } from "../engine/fight";
import { LIMITS } from "../engine/limits";
import { meet } from "../engine/meeting";
import { Problem } from "../engine/problem";
import { seededDie } from "../engine/random";
import type { System } from "../engine/system";
import { Battlefield, type Targeting } from "./battlefield";
import { Likenesses } from "./likenesses";
import { playOut } from "./play-out";
import { count, type Tally } from "./tally";

export const USUAL_RUNS = 10_000;
/** Enough to see a change by, for set-up and for each row of the balance chart. */
export const QUICK_RUNS = 2_000;

/** A batch has about this many combatants in all of its fights, so that a crowd's first is soon done too. */
const IN_A_BATCH = 200;

/** Plain data, so that a worker can be sent it. */
export interface Wanted {
  readonly fight: Fight;
  readonly runs: number;
  readonly seed: number;
  readonly targeting: Targeting;
}

export function requireTwoSides(fight: Fight): void {
  const beaten = beatenSide(fight);
  if (beaten)
    throw new Problem(
      `There is no fight to forecast: ${beaten === "party" ? "the party's side has" : "the enemies have"} nobody up.`,
    );
}

/** Many fights from one state, in batches. Each has its own dice, so it does not matter who plays which. */
export class Forecast {
  readonly batches: number;
  private readonly each: number;
  private readonly from: Fight;
  private readonly likenesses = new Likenesses();

  constructor(
    private readonly system: System,
    private readonly wanted: Wanted,
  ) {
    const { fight, runs } = wanted;
    requireTwoSides(fight);
    if (!Number.isInteger(runs) || runs < 1 || runs > LIMITS.runs)
      throw new Problem(`The number of runs must be from 1 to ${LIMITS.runs}.`);
    this.each = Math.ceil(IN_A_BATCH / fight.combatants.length);
    this.batches = Math.ceil(runs / this.each);
    // Or each fight would introduce them all to the players again.
    this.from = copyOf(fight);
    meet(this.from, this.from.combatants);
  }

  play(batch: number, tally: Tally): void {
    const { system, from, each, likenesses } = this;
    const { runs, seed, targeting } = this.wanted;
    const die = seededDie(seed, "forecast", batch);
    for (let left = Math.min(each, runs - batch * each); left > 0; left--) {
      const field = new Battlefield(copyOf(from), die, targeting, likenesses);
      tally.refusals += playOut(system, field).length;
      count(system, tally, field);
    }
  }
}
