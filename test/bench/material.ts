import fs from "node:fs";
import path from "node:path";
import { FRAY } from "../support/program";
import { prepared } from "./fights";
import { inTurns, launch, shellTime } from "./stopwatch";
import { against, heading, row } from "./table";

const word = () =>
  Math.random()
    .toString(36)
    .replace(/[^a-z]/g, "")
    .padEnd(6, "q")
    .slice(0, 6);

/** The same job at the usual size and at ten times that, taking turns. */
async function job(title: string, sizes: readonly number[], time: (size: number) => number | Promise<number>) {
  const [usual, tenfold] = sizes;
  const times = await inTurns(7, { usual: () => time(usual), tenfold: () => time(tenfold) });
  row(title.replace("$n", sizes.join(" and ")), `${times.usual.toFixed(1)} ms`, against(times.tenfold, times.usual));
}

async function keyIn(name: string, before: readonly string[], key: string) {
  const tracker = await launch([FRAY, "open", name]);
  for (const other of before) await tracker.key(other);
  const ms = await tracker.key(key, 40, 30_000);
  await tracker.stop();
  return ms;
}

export async function ownMaterial(home: string) {
  heading("A GM's own material", "Usual", "Ten times");
  const sheets = [400, 4_000];
  const inHomeOf = <T>(size: number, work: () => T) => {
    process.env.FRAY_HOME = path.join(home, `library of ${size}`);
    return Promise.resolve(work()).finally(() => (process.env.FRAY_HOME = home));
  };
  for (const size of sheets)
    await inHomeOf(size, () => {
      const folder = path.join(process.env.FRAY_HOME, "library", "habeltop");
      fs.mkdirSync(folder, { recursive: true });
      for (let count = 0; count < size; count++)
        fs.writeFileSync(path.join(folder, `${count}.yaml`), `name: ${word()} ${word()}\nhp: 9\nweapon: small-melee\n`);
      prepared("Den", "add Wolf");
      shellTime([FRAY, "run", "Den", "-"], "add Wolf");
    });
  await job("add in the shell, with $n sheet files", sheets, (size) =>
    inHomeOf(size, () => shellTime([FRAY, "run", "Den", "-"], "add Wolf")),
  );
  await job("add on screen, with the same", sheets, (size) =>
    inHomeOf(size, () => keyIn("Den", ["n", "wolf", "\r", "wolf"], "\r")),
  );
  await job("A key in the library's search", sheets, (size) =>
    inHomeOf(size, () => keyIn("Den", ["n", "w", "o"], "l")),
  );

  const amounts = [10, 100];
  for (const size of amounts) {
    const rulings = Array.from({ length: size }, () => `condition party ${word()} attack=1 defence=1`);
    const cues = Array.from({ length: size }, (_, count) => `when round ${900 + count} add Wolf`);
    const sides = ["add Hero x4 side=party hp=9000", `add Rat x${size} hp=9000`, "place enemies 15"];
    prepared(`Ruled ${size}`, [...sides, ...rulings, ...cues, "start party=20"].join("\n"));
    prepared(`Foes ${size}`, `add Hero side=ally hp=90000 weapon=small-melee\nadd Rat x${size} hp=9000\nstart hero=1`);
  }
  await job("Next turn, with $n each of rulings, cues and placed enemies", amounts, (size) =>
    keyIn(`Ruled ${size}`, [" ", " "], " "),
  );
  await job("An attack, with the same", amounts, (size) =>
    keyIn(`Ruled ${size}`, [":attack rat1 by=hero1 force"], "\r"),
  );
  await job("go enemies in the shell, for $n", amounts, (size) =>
    shellTime([FRAY, "run", `Foes ${size}`, "-"], "go enemies\nnext"),
  );
}
