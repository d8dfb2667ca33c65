import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { build } from "esbuild";
import { production } from "../../esbuild.config.js";
import { createCampaign } from "../../src/app/campaigns";
import { copyEncounter } from "../../src/app/encounters";
import { findEncounter } from "../../src/storage/catalog";
import { systemNamed } from "../../src/systems";
import { FRAY, fray } from "../support/program";
import { crowdCosts } from "./crowds";
import { longFight, prepared } from "./fights";
import { forecastSpeed, tacticsProof } from "./forecasts";
import { ownMaterial } from "./material";
import { phoneSpeed } from "./phones";
import { inTurns, launch, median, shellTime } from "./stopwatch";
import { against, heading, row } from "./table";

const SIZES = [300, 3_000, 30_000];
const home = fs.mkdtempSync(path.join(os.tmpdir(), "fray-bench-"));
process.env.FRAY_HOME = home;
process.env.XDG_CACHE_HOME = home;
// Extra certificates slow every start of node alike, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
process.on("exit", () => fs.rmSync(home, { recursive: true }));
fs.writeFileSync(path.join(home, "preferences.json"), '{"dice":"auto"}');

await build({
  ...production,
  entryPoints: ["test/bench/stock-ink.tsx"],
  outdir: home,
  outExtension: { ".js": ".mjs" },
});
const STOCK = [path.join(home, "stock-ink.mjs")];
const wanted = (part: string) => process.argv.length <= 2 || process.argv.includes(part);
const [usual] = ["start", "shell", "screen", "memory", "home"].some(wanted)
  ? SIZES.map((steps) => longFight(`${steps}`, steps))
  : [];

const bySize = (time: (name: string) => number | Promise<number>) =>
  Object.fromEntries(SIZES.map((steps) => [steps, () => time(`${steps}`)]));
const sizedRow = (job: string, times: Record<string, number>) =>
  row(job, `${times.baseline.toFixed(1)} ms`, ...SIZES.map((steps) => against(times[steps], times.baseline)));

async function firstFrame(args: string[]) {
  const program = await launch(args);
  await program.stop();
  return program.firstFrame;
}

async function startUp() {
  heading("First frame", "Time, against stock Ink");
  const nowhere = async () => {
    process.env.XDG_CACHE_HOME = fs.mkdtempSync(path.join(home, "empty-"));
    return firstFrame([FRAY, "open", `${SIZES[0]}`]).finally(() => (process.env.XDG_CACHE_HOME = home));
  };
  const times = await inTurns(15, {
    "Stock Ink": () => firstFrame(STOCK),
    "The home screen": () => firstFrame([FRAY]),
    ...Object.fromEntries(
      SIZES.map((steps) => [`A fight of ${steps} steps`, () => firstFrame([FRAY, "open", `${steps}`])]),
    ),
    [`A fight of ${SIZES[0]} steps, with no code cache yet`]: nowhere,
  });
  for (const [title, ms] of Object.entries(times)) row(title, against(ms, times["Stock Ink"]));
}

async function screen() {
  heading("On screen", "Stock Ink", ...SIZES.map((steps) => `${steps} steps`));
  const stock = await launch(STOCK);
  const trackers = {};
  for (const steps of SIZES) trackers[steps] = await launch([FRAY, "open", `${steps}`]);
  const everyone = async (keys: string[]) => {
    for (const tracker of Object.values(trackers)) for (const key of keys) await tracker.key(key);
  };
  /** Times `key`, with the keys that lead up to it and those that lead back. */
  const job = async (title: string, key: string, { before = [], after = [], rounds = 15 } = {}) => {
    const time = async (name: string) => {
      for (const other of before) await trackers[name].key(other, 5);
      const ms = await trackers[name].key(key, 10);
      for (const other of after) await trackers[name].key(other, 5);
      return ms;
    };
    sizedRow(
      title,
      await inTurns(rounds, { baseline: () => stock.key(rounds-- % 2 ? "x" : "\u007f"), ...bySize(time) }),
    );
  };
  const ESC = "\u001b";

  await everyone([":", "note "]);
  await job("Typing", "x", { rounds: 61 });
  await everyone([ESC]);
  await job("Next turn, saved and drawn", " ", { rounds: 41 });
  await job("Damage, saved and drawn", "\r", { before: ["2"], rounds: 41 });
  await job("Undo", "u", { rounds: 31 });
  await job("An attack, by command", "\r", { before: [":attack wolf by=bram force"], rounds: 21 });
  await job("Preview of a quick fix", "E", { before: ["A", "G", "f"], after: [ESC, ESC, "A"], rounds: 7 });
  for (const [title, key] of [
    ["the command menu", "\r"],
    ["the library", "n"],
    ["the sheet editor", "i"],
    ["help", "?"],
    ["the summary", "="],
    ["the timeline", "t"],
  ]) {
    await job(`Opening ${title}`, key, { after: [ESC], rounds: 7 });
  }
  await everyone(["t"]);
  await job("A timeline move", "\u001b[D", { rounds: 61 });
  await everyone([ESC]);

  const tracker = trackers[SIZES[0]];
  const watcher = await launch([FRAY, "watch", `${SIZES[0]}`]);
  const lags = [];
  for (let turn = 0; turn < 15; turn++) {
    await pause(40);
    const [pressed, seen] = [performance.now(), watcher.frame()];
    await tracker.key(" ", 0);
    lags.push((await seen) - pressed);
  }
  await job("A key during a forecast", "t", { before: ["w"], after: [ESC] });
  for (const program of [stock, watcher, ...Object.values(trackers)]) await program.stop();
  return median(lags);
}

/** Hairōru, and a crowd, beside the usual fight. */
async function otherFights() {
  prepared("roof", "load fixtures/fights/rooftop.yaml\nstart", "hairoru");
  prepared("crowd", "load fixtures/fights/mill.yaml\nadd Rat x400 hp=5\nstart");
  const [stock, roof, crowd] = [
    await launch(STOCK),
    await launch([FRAY, "open", "roof"]),
    await launch([FRAY, "open", "crowd"]),
  ];
  let keys = 0;
  const times = await inTurns(31, {
    stock: () => stock.key(keys++ % 2 ? "\u007f" : "x"),
    roof: () => roof.key(" "),
    crowd: () => crowd.key(" "),
  });
  for (const program of [stock, roof, crowd]) await program.stop();
  row("Next turn in Hairōru, against a key in stock Ink", against(times.roof, times.stock));
  row("Next turn with 400 combatants, against a key in stock Ink", against(times.crowd, times.stock));
}

async function endurance() {
  const tracker = await launch([FRAY, "open", `${SIZES[0]}`]);
  for (let keys = 0; keys < 5_000; ) {
    for (const key of [" ", "1", "\r", "+", "1", "\r", ...`:note ${Math.random()}\r`]) {
      await tracker.key(key, 0);
      keys++;
    }
  }
  const ps = (field: string) =>
    execFileSync("ps", ["-o", `${field}=`, "-p", `${tracker.pid}`], { encoding: "utf8" }).trim();
  const megabytes = Number(ps("rss")) / 1024;
  // Only Linux counts a process's time finely enough.
  const ticks = () =>
    fs
      .readFileSync(`/proc/${tracker.pid}/stat`, "utf8")
      .split(" ")
      .slice(13, 15)
      .reduce((a, b) => a + Number(b), 0);
  // V8 tidies its heap for some seconds after the last key.
  await pause(20_000);
  const before = process.platform === "linux" && ticks();
  await pause(5_000);
  const idle = before === false ? "not measured" : `${(ticks() - before) * 10} ms in 5 s`;
  await tracker.stop();
  return { megabytes, idle };
}

async function shell() {
  heading("In the shell", "Bare node", ...SIZES.map((steps) => `${steps} steps`));
  let copies = 0;
  const copy = (name: string) => ["copy", name, `copy ${copies++}`];
  /** Arguments and standard input. What writes much works on a copy, so that later rows see the same logs. */
  const jobs: Record<string, (name: string) => [string[], string?]> = {
    show: (name) => [["show", name]],
    list: () => [["list"]],
    roll: () => [["roll", "4d6kh3"]],
    "run, one step": (name) => [["run", name, "-"], "next"],
    "run, amending step 4": (name) => [["run", fray(copy(name)).stdout.split('"')[3], "-"], "amend 4 hp=999"],
    export: (name) => [["export", name]],
    copy: (name) => [copy(name)],
    "import of a log": (name) => [["import", findEncounter(name), "--name", `copy ${copies++}`]],
  };
  for (const [index, [title, job]] of Object.entries(jobs).entries()) {
    const time = (name: string) => {
      const [args, input] = job(name);
      return shellTime([FRAY, ...args], input);
    };
    sizedRow(title, await inTurns(index < 4 ? 11 : 3, { baseline: () => shellTime(["-e", ""]), ...bySize(time) }));
  }
}

console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
if (wanted("start")) await startUp();
if (wanted("shell")) await shell();
const lag = wanted("screen") && (await screen());

if (["screen", "memory", "campaign", "home"].some(wanted)) heading("Other", "Figure");
if (lag) row("Players' screen behind the GM's key", `${lag.toFixed(0)} ms`);
if (lag) await otherFights();
if (wanted("memory")) {
  const { megabytes, idle } = await endurance();
  row("Memory after 5,000 keys", `${megabytes.toFixed(0)} MB`);
  row("CPU while idle", idle);
}
if (wanted("campaign")) {
  for (const count of [2, 200]) {
    const campaign = createCampaign(`Of ${count}`, systemNamed("habeltop"));
    for (let fight = 0; fight < count; fight++) {
      const party = fight === 0 ? "add Hero x4 side=party hp=900" : "party";
      prepared(`${fight} of ${count}`, `${party}\nadd Wolf\nstart\ndamage party 1\nend`, "habeltop", campaign);
    }
  }
  const times = await inTurns(7, {
    few: () => firstFrame([FRAY, "open", "Of 2"]),
    many: () => firstFrame([FRAY, "open", "Of 200"]),
  });
  row("The camp of a campaign of 200 encounters, against one of 2", against(times.many, times.few));
}
if (wanted("home")) {
  for (let count = 0; count < 1_000; count++) copyEncounter(usual, `Encounter ${count}`, 300);
  const times = await inTurns(7, {
    stock: () => firstFrame(STOCK),
    home: () => firstFrame([FRAY]),
    node: () => shellTime(["-e", ""]),
    list: () => shellTime([FRAY, "list"]),
  });
  row("Home screen with 1,000 encounters, against stock Ink", against(times.home, times.stock));
  row("list with 1,000 encounters, against bare node", against(times.list, times.node));
}
if (wanted("crowd")) await crowdCosts();
if (wanted("phones")) await phoneSpeed();
if (wanted("material")) await ownMaterial(home);
if (wanted("sim")) await forecastSpeed(home);
if (wanted("tactics")) tacticsProof();
