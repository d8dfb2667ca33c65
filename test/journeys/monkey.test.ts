import fc from "fast-check";
import { expect, test } from "vitest";
import { start } from "../support/journey";
import { fray } from "../support/program";

/** `FRAY_MONKEY=20000` presses more. */
const PRESSES = Number(process.env.FRAY_MONKEY ?? 700);

/** Whatever quits or suspends is left out, and so is the slash, with which a recap could be written anywhere. */
const LETTERS = [..."abcdefghijklmnoprstuvwxyzABCDEFGH0123456789+-=:;,.*#>()[]!?$%&@"];
const NAMED = ["Space", "Esc", "Tab", "Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDn", "Backspace", "Del"];
const PASTES = [
  "add Rat x9 hp=3\n",
  "next\nnext\n",
  "狼 🐺 \u001b[2J",
  "x".repeat(3_000),
  "name,hp\nImp,4\n",
  "end\n",
  "undo 3\n",
];

const deeds = fc.oneof(
  { weight: 30, arbitrary: fc.record({ key: fc.constantFrom(...LETTERS) }) },
  { weight: 12, arbitrary: fc.record({ key: fc.constantFrom(...NAMED) }) },
  { weight: 14, arbitrary: fc.record({ key: fc.constantFrom("Enter", "Esc") }) },
  { weight: 1, arbitrary: fc.record({ paste: fc.constantFrom(...PASTES) }) },
  {
    weight: 1,
    arbitrary: fc.record({ size: fc.constantFrom([60, 16], [80, 24], [96, 17], [160, 45], [61, 50], [200, 16]) }),
  },
);

test.each(["habeltop", "hairoru"])(
  "random keys, pastes and resizes never stop a %s game, or spoil a save",
  async (rules) => {
    const gm = start(["demo", "--rules", rules, "--seed", "1", "--host", "127.0.0.1"], { cwd: process.env.FRAY_HOME });
    await gm.sees("'s turn");
    let hasEnded = false;
    void gm.exited.then(() => (hasEnded = true));
    for (const { key, paste, size } of fc.sample(deeds, PRESSES)) {
      if (hasEnded) break;
      if (size) gm.resize(...size);
      else if (paste) gm.type(`\u001b[200~${paste}\u001b[201~`);
      else gm.press(key);
      await new Promise((resolve) => setTimeout(resolve, key === "Esc" ? 30 : 4));
    }
    expect(hasEnded, gm.output.slice(-600)).toBe(false);
    gm.type("\u0003");
    expect((await gm.exited).exitCode).toBe(130);
    const listings = JSON.parse(fray(["list", "--json"]).stdout);
    expect(listings.map(({ name }) => fray(["show", "--", name]).stderr).join("")).toBe("");
  },
  PRESSES * 170,
);
