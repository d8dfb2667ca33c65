import { createRequire } from "node:module";
import * as ansi from "@alcalzone/ansi-tokenize";
import { Chalk } from "chalk";
import { build } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { production, standIns } from "../esbuild.config.js";
import InksOutput from "../node_modules/ink/build/output.js";
import onlyColours from "../src/bundle/only-colours";
import QuickOutput from "../src/bundle/quick-output";
import { scratchFile } from "./support/table";

async function bundled(contents: string) {
  const { outputFiles } = await build({
    ...production,
    plugins: [standIns],
    format: "cjs",
    banner: {},
    stdin: { contents, resolveDir: "." },
    write: false,
  });
  return createRequire(import.meta.url)(scratchFile("bundle.cjs", outputFiles[0].text));
}

test("a module that is left out throws when it is used, and is left out only for the library that imports it", async () => {
  const { Conf, Ajv2020 } = await bundled(
    'export { default as Conf } from "conf"; export { Ajv2020 } from "ajv/dist/2020.js";',
  );
  const cwd = process.env.FRAY_HOME;
  expect(() => new Conf({ cwd, schema: { dice: { type: "string" } } })).toThrow("is left out of Fray's bundle");
  expect(() => new Conf({ cwd, projectVersion: "1.0.0", migrations: { "1.0.0": () => {} } })).toThrow("is left out");
  expect(new Ajv2020().validate({ type: "string" }, 1)).toBe(false);
});

test("the quick canvas draws what Ink's does, even where texts overlap", () => {
  const chalk = new Chalk({ level: 1 });
  const word = fc
    .tuple(
      fc.string({ unit: fc.constantFrom("a", "b", " ", "│", "\n") }),
      fc.constantFrom(String, chalk.red, chalk.inverse),
    )
    .map(([text, paint]) => paint(text));
  const text = fc.array(word, { maxLength: 3 }).map((words) => words.join(""));
  const drawn = (Canvas, writes) => {
    const canvas = new Canvas({ width: 60, height: 3 });
    for (const [x, y, block] of writes) canvas.write(x, y, block, { transformers: [] });
    return canvas
      .get()
      .output.split("\n")
      .map((line) => ansi.styledCharsToString(ansi.styledCharsFromTokens(ansi.tokenize(line))).trimEnd());
  };
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(20), fc.nat(3), text)), (writes) => {
      expect(drawn(QuickOutput, writes)).toEqual(drawn(InksOutput, writes));
    }),
  );
});

test("of a terminal's commands, only colours reach it from a text", () => {
  expect(onlyColours("\u001b[31mRat\u001b[39m\u001b[2J\u001b]0;title\u009b1m")).toBe(
    "\u001b[31mRat\u001b[39m[2J]0;title1m",
  );
});
