import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { copyOf } from "../../src/engine/copies";
import { seededDie } from "../../src/engine/random";
import { Battlefield } from "../../src/simulator/battlefield";
import { Likenesses } from "../../src/simulator/likenesses";
import { playOut } from "../../src/simulator/play-out";
import { forecastOf, randomFight, withPlainTactics } from "../support/forecasts";
import { FRAY } from "../support/program";
import { prepared } from "./fights";
import { inTurns, launch, median } from "./stopwatch";
import { heading, row } from "./table";

const FIRST_RELEASE = "2f0543e";
const GAMES = [
  ["mill", "habeltop"],
  ["rooftop", "hairoru"],
];

/** Builds it from this clone's history, with a data folder of its own. */
function firstRelease(home: string) {
  const folder = path.join(home, "first-release");
  fs.mkdirSync(folder);
  execSync(`git archive ${FIRST_RELEASE} | tar -x -C "${folder}"`);
  fs.symlinkSync(path.resolve("node_modules"), path.join(folder, "node_modules"));
  execSync("npm run --silent build", { cwd: folder });
  const env = { ...process.env, FRAY_HOME: path.join(folder, "data") };
  return (args: string[], input = "") =>
    execFileSync(process.execPath, [path.join(folder, "bin/fray.js"), ...args], { env, input, encoding: "utf8" });
}

/** Microseconds, on one thread, once the code is warm. */
function costOfATurn(rules: string, size: number) {
  const side = (name: string, more: string) => `add ${name} x${size / 2} hp=12 ${more}`;
  const { system, fight } = prepared(
    `${rules} ${size}`,
    `${side("Guard", "side=party")}\n${side("Rat", "")}\nstart`,
    rules,
  );
  const [die, likenesses] = [seededDie(Math.random()), new Likenesses()];
  return () => {
    let turns = 0;
    const began = performance.now();
    for (let fights = 0; fights < 10_000 / size; fights++) {
      const field = new Battlefield(copyOf(fight), die, "spread", likenesses);
      playOut(system, field);
      turns += field.events.filter(({ type }) => type === "turnBegan").length;
    }
    return ((performance.now() - began) * 1000) / turns;
  };
}

export async function forecastSpeed(home: string) {
  const before = firstRelease(home);
  const now = (args: string[]) => execFileSync(process.execPath, [FRAY, ...args], { encoding: "utf8" });
  heading("Forecast", "Figure");
  for (const [name, rules] of GAMES) {
    const script = `load fixtures/fights/${name}.yaml`;
    prepared(name, script, rules);
    before(["new", name, "--rules", rules]);
    before(["run", name, "-"], script);
    for (const runs of name === "mill" ? [10_000, 100_000] : [10_000]) {
      const time = (program) => () => JSON.parse(program(["sim", name, "--json", "--runs", `${runs}`])).seconds;
      const times = await inTurns(3, { before: time(before), now: time(now) });
      row(
        `${runs.toLocaleString("en")} fights of ${name}.yaml`,
        `${times.now.toFixed(2)} s (${(times.before / times.now).toFixed(2)}x the fights a second of ${FIRST_RELEASE})`,
      );
    }
  }
  prepared("begun", "load fixtures/fights/mill.yaml\nstart");
  const tracker = await launch([FRAY, "open", "begun"]);
  const [first, whole] = [[], []];
  for (let round = 0; round < 5; round++) {
    const [verdict, end] = [tracker.shows("95% interval"), tracker.shows(/(?<!of )10,000 fights ·/)];
    const pressed = performance.now();
    await tracker.key("w", 0);
    first.push((await verdict) - pressed);
    whole.push((await end) - pressed);
    await tracker.key("\u001b");
  }
  await tracker.stop();
  row(
    "First verdict on screen",
    `${median(first).toFixed(0)} ms (${(median(first) / median(whole)).toFixed(2)}x the whole run)`,
  );
  for (const [, rules] of GAMES) {
    const { small, large } = await inTurns(5, { small: costOfATurn(rules, 50), large: costOfATurn(rules, 500) });
    row(`A turn among 500 in ${rules}`, `${large.toFixed(1)} µs (${(large / small).toFixed(2)}x one among 50)`);
  }
}

const FIGHTS = 50;
const RUNS = 1_000;
const points = (share: number) => (share * 100).toFixed(1);

/** On fights that are drawn afresh for each run. */
export function tacticsProof() {
  const first = Math.floor(Math.random() * 1e6);
  heading(
    `Tactics, in points (seeds from ${first})`,
    "Worst cost of one more thing, past the noise",
    "Mirror gain: party, enemies",
    "Worst mirror loss, past the noise",
  );
  for (const [, rules] of GAMES) {
    const [costs, gains, losses] = [[0], [0, 0], [0]];
    const lossPastNoise = (was: number, is: number) =>
      was - is - 2 * Math.sqrt((was * (1 - was) + is * (1 - is)) / RUNS);
    for (let seed = first; seed < first + FIGHTS; seed++) {
      const { lines, more } = randomFight(rules, seed);
      const side = seed % 2 ? "pa" : "ea";
      const chance = (name: string, script: string[]) => {
        const { partyWins, stalemates } = forecastOf(
          prepared(`${name} ${rules} ${seed}`, script.join("\n"), rules),
          RUNS,
          seed,
        );
        return side === "pa" ? partyWins : 1 - partyWins - stalemates / RUNS;
      };
      costs.push(lossPastNoise(chance("plain", lines), chance("more", [...lines, `set ${side} ${more()} force`])));

      const { system, fight } = prepared(
        `mirror ${rules} ${seed}`,
        randomFight(rules, seed, true).lines.join("\n"),
        rules,
      );
      const [even, ahead, behind] = (["both", "enemies", "party"] as const).map(
        (plain) => forecastOf({ system: withPlainTactics(system, plain), fight }, RUNS, seed).partyWins,
      );
      gains[0] += (ahead - even) / FIGHTS;
      gains[1] += (even - behind) / FIGHTS;
      losses.push(lossPastNoise(even, ahead), lossPastNoise(1 - even, 1 - behind));
    }
    row(rules, points(Math.max(...costs)), gains.map(points).join(", "), points(Math.max(...losses)));
  }
}
