import { type Fight, get } from "../engine/fight";
import type { Tally } from "./tally";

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
  /** The shares of fights in which any of the party's side died, and in which any was downed. */
  readonly anyKilled: number;
  readonly anyDowned: number;
  readonly verdict: string;
  readonly meanRounds: number;
  /** How many fights were decided in each round. */
  readonly rounds: Readonly<Record<number, number>>;
  readonly characters: readonly Outlook[];
}

/** A fight that is this likely to down someone is not trivial, however sure the win. */
export const COSTLY = 0.25;

export function findingsOf(
  from: Fight,
  { runs, wins, stalemates, deaths, downings, rounds, characters }: Tally,
): Findings {
  const share = (count: number): number => count / Math.max(1, runs);
  const shares = (counts: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, share(count)]));
  const roundsPlayed = Object.entries(rounds).reduce((total, [round, count]) => total + Number(round) * count, 0);
  return {
    runs,
    partyWins: share(wins),
    interval: wilson(share(wins), Math.max(1, runs)),
    stalemates,
    anyKilled: share(deaths),
    anyDowned: share(downings),
    verdict:
      share(stalemates) > 0.5
        ? "stalemate"
        : verdictOn(share(wins), FIGHT_VERDICTS.slice(Number(share(downings) >= COSTLY))),
    meanRounds: roundsPlayed / Math.max(1, runs - stalemates),
    rounds: { ...rounds },
    characters: characters.map(({ id, chances, left }) => ({
      name: get(from, id).sheet.name,
      verdict: verdictOn(share(chances.downed ?? 0), CHARACTER_VERDICTS),
      chances: shares(chances),
      left: shares(left),
      maxHealth: get(from, id).maxHealth,
    })),
  };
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

function wilson(share: number, runs: number): [number, number] {
  const z = 1.96;
  const centre = share + (z * z) / (2 * runs);
  const reach = z * Math.sqrt((share * (1 - share)) / runs + (z * z) / (4 * runs * runs));
  const scale = 1 + (z * z) / runs;
  return [share === 0 ? 0 : (centre - reach) / scale, share === 1 ? 1 : (centre + reach) / scale];
}
