import { createRequire } from "node:module";
import * as ansi from "@alcalzone/ansi-tokenize";
import { build } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { production, standIns } from "../esbuild.config.js";
import * as quick from "../src/bundle/quick-styles";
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

test("the quick way to style a line gives what the library does", () => {
  const piece = fc.constantFrom(
    "a",
    " ",
    "狼",
    "🐺",
    "\u001b[1m",
    "\u001b[2m",
    "\u001b[22m",
    "\u001b[31m",
    "\u001b[36m",
    "\u001b[39m",
    "\u001b[7m",
    "\u001b[27m",
  );
  const through = (library, line) => library.styledCharsToString(library.styledCharsFromTokens(library.tokenize(line)));
  fc.assert(
    fc.property(
      fc.string({ unit: piece }),
      (line) => void expect([through(quick, line), through(quick, line)]).toEqual(Array(2).fill(through(ansi, line))),
    ),
  );
});
