import { balanceOf, enemyCalled, mainEnemy } from "../app/balance";
import { balanceChart } from "../app/balance-chart";
import { findLog } from "../app/campaigns";
import type { Encounter } from "../app/encounter";
import { forecastReport } from "../app/forecast-report";
import { forecast } from "../app/forecasting";
import { newSeed } from "../app/ids";
import { opened } from "../app/opening";
import { plain } from "../engine/text";
import { counted, withCommas } from "../engine/words";
import type { Targeting } from "../simulator/battlefield";
import type { Findings } from "../simulator/findings";
import { QUICK_RUNS, requireTwoSides, USUAL_RUNS, type Wanted } from "../simulator/forecast";
import { print, printJson } from "./output";

interface Options {
  readonly runs?: number;
  readonly seed?: number;
  readonly targeting: Targeting;
  /** The enemy's name, or true for the main one. */
  readonly balance?: string | true;
  readonly json?: boolean;
}

const INTERRUPTED = 130;
const CLEAR_LINE = "\r\u001b[K";

export async function sim(name: string, options: Options): Promise<void> {
  const { balance: enemy, runs = enemy ? QUICK_RUNS : USUAL_RUNS, seed = newSeed(), targeting, json } = options;
  const encounter = opened(findLog(name), true);
  requireTwoSides(encounter.fight);
  const balance = enemy
    ? balanceOf(encounter, enemy === true ? mainEnemy(encounter.fight) : enemyCalled(encounter.fight, enemy))
    : undefined;
  const fights = balance ? balance.variants.map(({ fight }) => fight) : [encounter.fight];
  const began = performance.now();
  const found = await withProgress(
    encounter,
    fights.map((fight): Wanted => ({ fight, runs, seed, targeting })),
  );
  const seconds = (performance.now() - began) / 1000;
  const [findings] = found as [Findings];
  if (json) {
    const variants = balance?.variants.map(({ of, value, command }, index) => ({
      of,
      value,
      now: !command,
      ...found[index],
    }));
    printJson({ ...(balance ? { enemy: balance.kind, variants } : findings), seed, targeting, seconds });
    return;
  }
  const played = Math.min(...found.map((one) => one.runs));
  const report = balance
    ? [balance.kind, ...balanceChart(balance, found, 78).map(plain)]
    : forecastReport(findings, 70, 12).map(plain);
  print([
    ...(played > 0 ? [...report, "", encounter.system.tactics.assumes] : []),
    `${played < runs ? "Stopped after " : ""}${counted(played, "fight")}${balance ? " a row" : ""}, ${targeting} targeting, seed ${seed}, ${seconds.toFixed(2)} s.`,
  ]);
}

/** Ctrl-C ends it early, with what has been found. */
async function withProgress({ system }: Encounter, wanted: readonly Wanted[]): Promise<Findings[]> {
  const stop = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  };
  const say = (text: string): unknown => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  const total = (some: readonly { runs: number }[]): number => some.reduce((sum, { runs }) => sum + runs, 0);
  process.once("SIGINT", interrupt);
  const found = await forecast(system, wanted, {
    signal: stop.signal,
    progress: (soFar) => say(`${withCommas(total(soFar))} of ${counted(total(wanted), "fight")}… Ctrl-C stops`),
  });
  process.off("SIGINT", interrupt);
  say("");
  return found;
}
