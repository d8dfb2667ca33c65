import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const inBundle = (file) => fileURLToPath(new URL(`src/bundle/${file}`, import.meta.url));

/** When a file whose path matches imports one of these modules, it gets the file of `src/bundle` instead. Each says why. */
const redirecting = (table) => ({
  name: "redirecting",
  setup(bundler) {
    for (const [from, filter, file] of table)
      bundler.onResolve({ filter }, ({ importer, kind }) =>
        from.test(importer) && importer !== inBundle(file) && !(kind === "require-call" && from === ANYWHERE)
          ? { path: inBundle(file) }
          : undefined,
      );
  },
});

const ANYWHERE = /./;

/** Ink awaits its devtools at the top level, behind a call that the bundler cannot see is false. */
const withoutDevtools = {
  name: "without-devtools",
  setup: (bundler) =>
    bundler.onLoad({ filter: /node_modules.ink.build.reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("isDev()", "false"),
    })),
};

/** The bundler copies a CommonJS module's exports for each file that imports it. Through this, they are copied once. */
const copiedOnce = (filter) => ({
  name: "copied-once",
  setup(bundler) {
    bundler.onResolve({ filter }, ({ path, kind, namespace }) =>
      kind === "import-statement" && namespace === "file" ? { path, namespace: "once" } : undefined,
    );
    bundler.onLoad({ filter, namespace: "once" }, ({ path }) => ({
      contents: `export * from "${path}"; export { default } from "${path}";`,
      resolveDir: ".",
    }));
  },
});

export const standIns = redirecting([
  [/node_modules.conf.dist/, /^(ajv\/dist\/2020\.js|ajv-formats|semver|node:crypto)$/, "left-out.ts"],
  [/node_modules.(nanoid|conf.dist|signal-exit)/, /^(node:)?(crypto|assert)$/, "light-builtins.ts"],
  [/node_modules.(commander|terminal-size)/, /^node:child_process$/, "left-out.ts"],
  [/node_modules.ink.build/, /^\.\/output\.js$/, "quick-output.ts"],
  [/node_modules.ink.build/, /^yoga-layout$/, "yoga.ts"],
  [ANYWHERE, /^string-width$/, "quick-width.ts"],
  [/node_modules.ink.build/, /^\.\/sanitize-ansi\.js$/, "only-colours.ts"],
]);

/** What any Ink program needs to be bundled. The benchmark's baseline is built with this alone. */
export const production = {
  bundle: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  jsx: "automatic",
  define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"' },
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  plugins: [withoutDevtools],
  logLevel: "warning",
};

/** All of Fray as one function, which `src/bundle/launch.ts` compiles through V8's code cache. */
async function program() {
  const { outputFiles } = await build({
    ...production,
    entryPoints: ["src/cli/main.ts"],
    format: "cjs",
    supported: { "dynamic-import": false },
    banner: { js: '(function(require,ownUrl){"use strict";' },
    footer: { js: "})" },
    plugins: [withoutDevtools, standIns, copiedOnce(/^(react|react\/jsx-runtime|node:(fs|os|path|process))$/)],
    inject: ["late-segmenter.ts", "light-builtins.ts"].map(inBundle),
    // Ink's layout engine would otherwise load Node's whole HTTP client to read its own inlined WebAssembly.
    define: { ...production.define, "import.meta.url": "ownUrl", fetch: "undefined" },
    // A library's complaint about a dropped connection would be written across the tracker.
    drop: ["console"],
    write: false,
  });
  // esbuild leaves patterns as they are written, and one wide character would have all of it read as two bytes each.
  return outputFiles[0].text.replace(/[^\0-~]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const main = await program();
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeFileSync("dist/main.js", main);
  const digest = `"${createHash("sha256").update(main).digest("hex")}"`;
  const others = [
    {
      entryPoints: ["src/bundle/launch.ts"],
      format: "cjs",
      banner: {},
      outExtension: { ".js": ".cjs" },
      define: { BUILD: digest },
    },
    { entryPoints: ["src/storage/sheets/workbook-reader.ts", "src/app/forecast-worker.ts"] },
    {
      entryPoints: ["src/page/main.tsx", "src/page/page.css"],
      entryNames: "page",
      format: "iife",
      platform: "browser",
      target: "safari15",
      banner: {},
    },
  ];
  await Promise.all(others.map((other) => build({ ...production, outdir: "dist", entryNames: "[name]", ...other })));
}
