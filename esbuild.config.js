import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Imported by each of these libraries for features that Fray never uses: Ink's devtools, and conf's schemas and migrations. */
const UNUSED = { ink: ["react-devtools-core", "ws"], conf: ["ajv/dist/2020.js", "ajv-formats", "semver"] };

/** Stands in for such a module. It can be imported, and anything more throws. */
const standIn = (name) => `
  const fail = () => { throw new Error("${name} is left out of Fray's bundle; see esbuild.config.js"); };
  const absent = new Proxy(function () {}, { get: (_, key) => (key === "default" ? absent : fail()), apply: fail, construct: fail });
  export { absent as default, absent as Ajv2020 };`;

const isIn = (library, file) => file.replaceAll("\\", "/").includes(`/node_modules/${library}/`);

const leaveOutUnused = {
  name: "leave-out-unused",
  setup(bundler) {
    for (const [library, modules] of Object.entries(UNUSED)) {
      bundler.onResolve({ filter: new RegExp(`^(${modules.join("|")})$`) }, ({ path, importer }) =>
        isIn(library, importer) ? { path, namespace: "unused" } : undefined,
      );
    }
    bundler.onLoad({ filter: /./, namespace: "unused" }, ({ path }) => ({ contents: standIn(path) }));
  },
};

const shim = (file) => fileURLToPath(new URL(`src/bundle/${file}`, import.meta.url));

/** Each of these two files stands in front of a library, and says why. */
const quickText = {
  name: "quick-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/ }, ({ kind }) =>
      kind === "import-statement" ? { path: shim("quick-width.ts") } : undefined,
    );
    bundler.onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, ({ importer }) =>
      isIn("ink", importer) ? { path: shim("quick-styles.ts") } : undefined,
    );
  },
};

/** Only sheets need these. Each gets a file of its own, which is read when one of its exports is first used. */
const ON_FIRST_USE = ["zod", "yaml", "csv-parse/sync"];

const onFirstUse = {
  name: "on-first-use",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${ON_FIRST_USE.join("|")})$`) }, ({ path }) => ({
      path,
      namespace: "later",
    }));
    bundler.onResolve({ filter: /./, namespace: "later" }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: "later" }, async ({ path }) => {
      const file = `./${path.replace("/", "-")}.cjs`;
      // Zod's translations, and the whole-library exports that reach them, are most of its size.
      const names = Object.keys(await import(path)).filter(
        (name) => /^\w+$/.test(name) && !["default", "z", "core", "locales"].includes(name),
      );
      const stdin = { contents: `export { ${names} } from "${path}";`, resolveDir: "." };
      await build({ stdin, bundle: true, minify: true, platform: "node", target: "node20", outfile: `dist/${file}` });
      return {
        contents: `let all; module.exports = { ${names.map((name) => `get ${name}() { return (all ??= require("${file}")).${name}; }`)} };`,
      };
    });
  },
};

/** What any Ink program needs to be bundled. The benchmark's baseline is built with this alone. */
export const production = {
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  jsx: "automatic",
  define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"' },
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  plugins: [leaveOutUnused],
  logLevel: "warning",
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync("dist", { recursive: true, force: true });
  await build({
    ...production,
    entryPoints: {
      main: "src/cli/main.ts",
      "workbook-reader": "src/storage/sheets/workbook-reader.ts",
      "forecast-worker": "src/app/forecast-worker.ts",
    },
    outdir: "dist",
    plugins: [leaveOutUnused, quickText, onFirstUse],
    // Ink's layout engine would otherwise load Node's whole HTTP client to read its own inlined WebAssembly.
    define: { ...production.define, fetch: "undefined" },
    // A library's complaint about a dropped connection would be written across the tracker.
    drop: ["console"],
  });
  await build({
    entryPoints: [
      { in: "src/page/main.tsx", out: "page" },
      { in: "src/page/page.css", out: "page" },
    ],
    outdir: "dist",
    bundle: true,
    minify: true,
    jsx: "automatic",
    target: ["es2020", "safari15"],
    define: production.define,
    logLevel: "warning",
  });
}
