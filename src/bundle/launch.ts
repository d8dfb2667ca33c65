import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { CodeCache } from "./code-cache";

/** A digest of the program, given by the build. */
declare const BUILD: string;

/** By then a screen has drawn, and V8 has yet to forget the code that did it. */
const SETTLED_MS = 1_000;

const filename = path.join(__dirname, "main.js");
// Each command has a cache of its own, so that `roll` does not read the tracker's.
const cache = new CodeCache(/^[a-z]{1,12}$/.exec(process.argv[2] ?? "home")?.[0] ?? "other", BUILD);
const cachedData = cache.read();
const script = new vm.Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });

if (!cachedData || script.cachedDataRejected) {
  const keep = (exitCode = 0): void => {
    process.off("exit", keep);
    // A command that was refused has compiled too little to be worth keeping.
    if (exitCode !== 1 && exitCode !== 2) cache.write(script.createCachedData());
  };
  process.on("exit", keep);
  setTimeout(keep, SETTLED_MS).unref();
}

script.runInThisContext()(require, pathToFileURL(filename).href);
