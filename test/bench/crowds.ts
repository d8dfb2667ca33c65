import { FRAY } from "../support/program";
import { prepared } from "./fights";
import { inTurns, launch, shellTime } from "./stopwatch";
import { against, heading, row } from "./table";

const CROWDS = [50, 500];
const STEPS = 1_000;

/** Four characters among rats, who attack as one at the top of each round, and are then hurt and passed one by one. */
function crowd(size: number) {
  const lines = ["add Hero x4 side=party hp=90000", `add Rat x${size - 4} hp=900`, "start", "note needle"];
  while (lines.length < STEPS) {
    const rat = `rat${1 + Math.floor(Math.random() * (size - 4))}`;
    if (lines.length % 100 === 4) lines.push("attack party by=rats defend=dodge force");
    else lines.push(lines.length % 2 ? "next" : `attack ${rat} by=hero1 force`);
  }
  prepared(`Crowd of ${size}`, lines.join("\n"));
  return `Crowd of ${size}`;
}

export async function crowdCosts() {
  heading(`In a crowd, with ${STEPS} steps`, ...CROWDS.map((size) => `${size} combatants`));
  const [few, many] = CROWDS.map(crowd);
  const job = async (title: string, rounds: number, time: (name: string) => number | Promise<number>) => {
    const times = await inTurns(rounds, { few: () => time(few), many: () => time(many) });
    row(title, `${times.few.toFixed(1)} ms`, against(times.many, times.few));
  };
  const onScreen = (work: (tracker, name: string) => Promise<number>) => async (name: string) => {
    const tracker = await launch([FRAY, "open", name]);
    const ms = await work(tracker, name);
    await tracker.stop();
    return ms;
  };
  const keyAfter = (before: string[], key: string) =>
    onScreen(async (tracker) => {
      for (const other of before) await tracker.key(other);
      return tracker.key(key, 40, 30_000);
    });

  await job("export --players", 3, (name) => shellTime([FRAY, "export", name, "--players"]));
  await job("A timeline search, back to the start", 3, keyAfter(["t", "/", "needle"], "\r"));
  await job(
    "A redraw of watch",
    3,
    onScreen(async (tracker, name) => {
      const watcher = await launch([FRAY, "watch", name]);
      // A turn that passes from one rat to the next would leave the players' screen as it was.
      await tracker.key(":damage hero1 1");
      const [pressed, seen] = [performance.now(), watcher.frame()];
      await tracker.key("\r", 0);
      const ms = (await seen) - pressed;
      await watcher.stop();
      return ms;
    }),
  );
  await job(
    "First frame",
    5,
    onScreen(async (tracker) => tracker.firstFrame),
  );
  await job("Next turn", 5, keyAfter([" ", " "], " "));
  await job("Opening the target picker", 5, keyAfter(["A"], "x"));
  await job("All the rats attack, saved and drawn", 3, keyAfter([":attack party by=rats defend=dodge force"], "\r"));
}
