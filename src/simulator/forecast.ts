import type { Die } from "../engine/dice";
import type { LoggedEvent } from "../engine/events";
import { beatenSide, type Combatant, type Fight, find, isEnemy, isPresent } from "../engine/fight";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import { seededDie } from "../engine/random";
import type { System } from "../engine/system";
import { type Playing, playOut, type Targeting } from "./play-out";

export const USUAL_RUNS = 10_000;

export interface Outlook {
  readonly name: string;
  readonly verdict: string;
  /** Shares of the fights, from 0 to 1: downed, killed, and the game's own, such as injured. */
  readonly chances: Readonly<Record<string, number>>;
  /** Averages at the end: health, and the game's own, such as ammo. */
  readonly left: Readonly<Record<string, number>>;
  readonly maxHealth: number;
}

export interface Findings {
  readonly runs: number;
  readonly partyWins: number;
  /** The 95% Wilson interval for `partyWins`. */
  readonly interval: readonly [number, number];
  readonly stalemates: number;
  readonly verdict: string;
  readonly meanRounds: number;
  /** How many fights were decided in each round. */
  readonly rounds: Readonly<Record<number, number>>;
  readonly characters: readonly Outlook[];
}

interface Tally {
  readonly who: Combatant;
  readonly chances: Record<string, number>;
  readonly left: Record<string, number>;
}

export function requireTwoSides(fight: Fight): void {
  const beaten = beatenSide(fight);
  if (beaten)
    throw new Problem(
      `There is no fight to forecast: ${beaten === "party" ? "the party's side has" : "the enemies have"} nobody up.`,
    );
}

/** Many fights from one state. They can be played a few at a time, and the findings read at any point. */
export class Forecast {
  private played = 0;
  private wins = 0;
  private stalemates = 0;
  private readonly rounds: Record<number, number> = {};
  private readonly tallies: Tally[];
  private readonly die: Die;
  private playing: Playing | undefined;

  constructor(
    private readonly system: System,
    private readonly from: Fight,
    readonly runs: number,
    seed: number,
    readonly targeting: Targeting,
  ) {
    requireTwoSides(from);
    if (!Number.isInteger(runs) || runs < 1 || runs > LIMITS.runs)
      throw new Problem(`The number of runs must be from 1 to ${LIMITS.runs}.`);
    this.die = seededDie(seed, "forecast");
    const chances = Object.fromEntries(
      ["downed", ...Object.keys(system.tactics.risks), "killed"].map((risk) => [risk, 0]),
    );
    this.tallies = from.combatants
      .filter((who) => !isEnemy(who) && isPresent(who))
      .map((who) => ({ who, chances: { ...chances }, left: {} }));
  }

  get finished(): boolean {
    return this.played >= this.runs;
  }

  playTurns(turns: number): void {
    for (let turn = 0; turn < turns && !this.finished; turn++) {
      this.playing ??= playOut(this.system, this.from, this.die, this.targeting);
      const next = this.playing.next();
      if (!next.done) continue;
      this.count(next.value.fight, next.value.events);
      this.playing = undefined;
    }
  }

  private count(fight: Fight, events: readonly LoggedEvent[]): void {
    const { risks, supplies } = this.system.tactics;
    const beaten = beatenSide(fight);
    this.played += 1;
    if (beaten === "enemies") this.wins += 1;
    if (beaten) add(this.rounds, fight.round, 1);
    else this.stalemates += 1;
    for (const { who, chances, left } of this.tallies) {
      const end = find(fight, who.id) ?? who;
      if (end.health === 0) add(chances, "downed", 1);
      if (end.fate === "dead") add(chances, "killed", 1);
      for (const risk in risks)
        if (events.some((event) => event.type === risks[risk] && event.who === who.id)) add(chances, risk, 1);
      add(left, "health", end.health);
      for (const supply in supplies) add(left, supply, supplies[supply]?.(end));
    }
  }

  findings(): Findings {
    const runs = this.played;
    const share = (count: number): number => count / Math.max(1, runs);
    const shares = (counts: Record<string, number>): Record<string, number> =>
      Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, share(count)]));
    const roundsPlayed = Object.entries(this.rounds).reduce(
      (total, [round, count]) => total + Number(round) * count,
      0,
    );
    return {
      runs,
      partyWins: share(this.wins),
      interval: wilson(share(this.wins), Math.max(1, runs)),
      stalemates: this.stalemates,
      verdict: share(this.stalemates) > 0.5 ? "stalemate" : verdictOn(share(this.wins), FIGHT_VERDICTS),
      meanRounds: roundsPlayed / Math.max(1, runs - this.stalemates),
      rounds: { ...this.rounds },
      characters: this.tallies.map(({ who, chances, left }) => ({
        name: who.sheet.name,
        verdict: verdictOn(share(chances.downed ?? 0), CHARACTER_VERDICTS),
        chances: shares(chances),
        left: shares(left),
        maxHealth: who.maxHealth,
      })),
    };
  }
}

type Scale = readonly (readonly [least: number, verdict: string])[];

const FIGHT_VERDICTS: Scale = [
  [0.99, "trivial"],
  [0.9, "easy"],
  [0.7, "fair"],
  [0.4, "hard"],
  [0, "deadly"],
];
const CHARACTER_VERDICTS: Scale = [
  [0.75, "doomed"],
  [0.4, "endangered"],
  [0.1, "exposed"],
  [0, "safe"],
];

function verdictOn(share: number, scale: Scale): string {
  return scale.find(([least]) => share >= least)?.[1] ?? "";
}

function add<K extends string | number>(counts: Record<K, number>, key: K, amount: number | undefined): void {
  if (amount !== undefined) counts[key] = (counts[key] ?? 0) + amount;
}

function wilson(share: number, runs: number): [number, number] {
  const z = 1.96;
  const centre = share + (z * z) / (2 * runs);
  const reach = z * Math.sqrt((share * (1 - share)) / runs + (z * z) / (4 * runs * runs));
  const scale = 1 + (z * z) / runs;
  return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)];
}
