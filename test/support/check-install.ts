// Proves an installed Fray from an empty folder: tsx check-install.ts COMMAND…
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { LINK, Phone } from "./phone";
import { Session } from "./program";

const command = process.argv.slice(2);
const home = fs.mkdtempSync(path.join(os.tmpdir(), "fray-install-"));
process.env.FRAY_HOME = home;
process.env.XDG_CACHE_HOME = home;
process.chdir(home);

const run = (args: string[], input = "") =>
  execFileSync(command[0], [...command.slice(1), ...args], { input, encoding: "utf8" });
run(["new", "Cellar"]);
assert.match(run(["run", "Cellar", "-"], "add Wolf\ndamage wolf 3"), /3 damage to Wolf: 8 → 5/);
run(["run", "Cellar", "-"], "add Ada side=party");
assert.equal(JSON.parse(run(["sim", "Cellar", "--runs", "200", "--json"])).runs, 200);

const demo = await new Session(["demo", "--share", "--host", "127.0.0.1"], { command }).sees(LINK);
const [link] = LINK.exec(demo.screen);
for (const part of ["", "/page.js", "/page.css"]) assert.equal((await fetch(link + part)).status, 200);
const phone = await new Phone(link).open();
assert.equal(phone.state.table.turn, "Wren");
phone.close();
await demo.press("q").sees("Wren's turn");
assert.equal((await demo.press("q").exited).exitCode, 0);

process.chdir(os.tmpdir());
fs.rmSync(home, { recursive: true });
console.log("The installed fray runs a script, plays a forecast, opens the demo and serves its page.");
