import { gzipSync } from "node:zlib";
import { LINK, Phone } from "../support/phone";
import { FRAY } from "../support/program";
import { longFight } from "./fights";
import { inTurns, launch, median } from "./stopwatch";
import { against, heading, row } from "./table";

const PAGES = 8;
const SIZES = [300, 3_000];

export async function phoneSpeed() {
  heading(`With ${PAGES} pages open`, ...SIZES.map((steps) => `${steps} steps`));
  const figures = [];
  for (const steps of SIZES) figures.push(await measure(steps));
  for (const title of Object.keys(figures[0])) row(title, ...figures.map((figure) => figure[title]));
}

async function measure(steps: number) {
  for (const name of ["Alone", "Shared"]) longFight(`${name} ${steps}`, steps);
  const alone = await launch([FRAY, "open", `Alone ${steps}`]);
  const gm = await launch([FRAY, "open", `Shared ${steps}`, "--host", "127.0.0.1"]);
  const shown = gm.text(LINK);
  await gm.key("&");
  const link = await shown;
  let heard = () => {};
  const phones = await Promise.all(
    Array.from({ length: PAGES }, () => new Phone(link, undefined, () => heard()).open()),
  );
  for (const [place, name] of ["Ada", "Bram", "Cleo"].entries()) {
    await phones[place].send({ do: "sit", name });
    await gm.key("y");
  }
  await gm.key("q");

  const lags = [];
  const step = async () => {
    let left = PAGES;
    const reached = new Promise<number>((resolve) => (heard = () => void (--left === 0 && resolve(performance.now()))));
    const ms = await gm.key(" ");
    lags.push((await reached) - gm.lastPressed());
    return ms;
  };
  const turns = await inTurns(41, { alone: () => alone.key(" "), shared: step });
  for (const tracker of [alone, gm]) await tracker.key(":note ");
  const typing = await inTurns(41, { alone: () => alone.key("x"), shared: () => gm.key("x") });
  const parts = await Promise.all(["", "/page.js", "/page.css"].map(async (path) => (await fetch(link + path)).text()));
  for (const phone of phones) phone.close();
  for (const tracker of [alone, gm]) await tracker.stop();
  return {
    "From the GM's key to the last page": `${median(lags).toFixed(1)} ms`,
    "Next turn, against a tracker that is not shared": against(turns.shared, turns.alone),
    "Typing, against the same": against(typing.shared, typing.alone),
    "The page, compressed": `${Math.round(parts.reduce((bytes, part) => bytes + gzipSync(part).length, 0) / 1_000)} kB`,
  };
}
