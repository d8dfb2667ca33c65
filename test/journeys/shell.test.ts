import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { findEncounter } from "../../src/storage/catalog";
import { MILL, prepare, stateOf } from "../support/journey";
import { FRAY, fray } from "../support/program";
import { scratchFile } from "../support/table";

test("help, version and roll", () => {
  expect(fray(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("watch") });
  expect(fray(["--version"]).stdout).toBe(`${version}\n`);
  expect(fray(["roll", "3d1", "+", "-2"]).stdout).toBe("3d1-2 [1, 1, 1] = 1\n");
});

test.each([
  [["shwo", "Mill"], 2, "Did you mean show?"],
  [["show"], 2, "missing required argument"],
  [["show", "Mil"], 1, 'Did you mean "Mill"?'],
  [["show", "Mill", "--at", "9"], 1, "There is no step 9"],
  [["new", "Mill"], 1, "already"],
  [["new", "X", "--rules", "habletop"], 1, "Did you mean habeltop?"],
  [["new", "X", "--rule", "skill-bonus=5"], 1, "2 or 1"],
  [["run", "Mill", "nowhere.fray"], 1, "no such file"],
  [["import", "LICENSE.md"], 1, "no such file"],
  [["import", "README.md"], 1, "not a Fray log"],
  [["export", "Mill", "--format", "log", "--players"], 1, "no players' version"],
  [["import", "fixtures/fights/mill.yaml", "--name", "X"], 1, "--name is for a log"],
  [["import", "fixtures/saves/format-1/hairoru.jsonl", "--rules", "habeltop"], 1, "played under hairoru"],
  [["new", "X", "--rule", "skill-bonus=1", "--rule", "skill-bonus=2"], 1, "given twice"],
  [["sim", "Mill", "--runs", "0"], 1, "from 1 to"],
  [[], 1, "fray list"],
  [["open", "Mill"], 1, "fray show NAME"],
  [["watch"], 1, "--players"],
])("fray %j exits with %i and one cause", (args, status, cause) => {
  prepare("Mill", MILL);
  expect(fray(args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
});

test("the same script and seed give the same fight", () => {
  for (const name of ["One", "Two"])
    prepare(name, "load fixtures/fights/mill.yaml\nstart\ndamage enemies 1d6\nattack archer by=bram force");
  expect(stateOf("One")).toEqual({ ...stateOf("Two"), name: "One" });
});

test("show --at and copy --at give the fight as it stood", () => {
  prepare("Mill", `${MILL}\ndamage archer 3\nnext`);
  expect(fray(["show", "mill", "--at", "3"]).stdout).toMatch(/> A Ada .*Archer +Enemies +5\/8/s);
  fray(["copy", "Mill", "Fork", "--at", "2"]);
  expect([stateOf("Fork").step, stateOf("Mill").step]).toEqual([2, 4]);
});

test("import says what it added and replaced, and finds a table's game by its columns", () => {
  expect(fray(["import", scratchFile("a.csv", "name,hp\nHag,9\nWolf,20")]).stdout).toBe(
    "Added to the Habeltop library: Hag.\nReplaced in the Habeltop library: Wolf.\n",
  );
  expect(fray(["import", scratchFile("b.csv", "name,fable,attacks\nKite,2,Jab")]).stdout).toBe(
    "Added to the Hairōru library: Kite.\n",
  );
});

test("sim --json repeats with a seed", () => {
  prepare("Mill", MILL);
  const sim = () => JSON.parse(fray(["sim", "Mill", "--runs", "200", "--seed", "4", "--json"]).stdout);
  expect(sim()).toEqual({
    ...sim(),
    runs: 200,
    seconds: expect.any(Number),
    partyWins: expect.any(Number),
    meanRounds: expect.any(Number),
  });
});

test.each([[["show", "Mill"]], [["list"]], [["roll", "d6"]]])("fray %j never loads the screens", (args) => {
  prepare("Mill", MILL);
  // Ink's layout engine is WebAssembly, and starts as it is loaded.
  const tripwire = scratchFile("tripwire.cjs", "WebAssembly.instantiate = () => process.exit(7);");
  expect([args, ["replay", "Mill"]].map((words) => fray(words, "", ["--require", tripwire]).status)).toEqual([0, 7]);
});

test("a script may arrive slowly through a pipe", () => {
  prepare("Mill", MILL);
  spawnSync("bash", ["-c", '(echo next; sleep 0.4; echo next) | "$0" "$1" run Mill -', process.execPath, FRAY]);
  expect(stateOf("Mill").step).toBe(4);
});

test("an export is written to a file, and a log that PowerShell made UTF-16 is imported", () => {
  prepare("Mill", `${MILL}\nnote Zoë`);
  const file = scratchFile("out.jsonl", "");
  expect(fray(["export", "Mill", "--output", file]).stdout).toBe(`Wrote ${file}.\n`);
  const log = fs.readFileSync(file, "utf8");
  fray(["import", scratchFile("sent.txt", Buffer.from(`\ufeff${log.replaceAll("\n", "\r\n")}`, "utf16le"))]);
  expect(stateOf("Mill 2")).toEqual({ ...stateOf("Mill"), name: "Mill 2" });
});

test("what was not used is printed, and with --json kept off standard output", () => {
  prepare("Mill", MILL);
  const load = `load ${scratchFile("a.csv", "name,AC,count\nWarden,16,2")}`;
  expect(fray(["run", "Mill", "-"], load).stdout).toContain('"AC"');
  const { stdout, stderr } = fray(["run", "Mill", "-", "--json"], load);
  expect([JSON.parse(stdout).step, stderr]).toEqual([4, expect.stringContaining('"AC"')]);
  expect(fray(["import", load.slice(5)]).stdout).toMatch(/"AC".*no count.*Warden/s);
});

test("list gives local dates", () => {
  prepare("Mill", MILL);
  fs.utimesSync(findEncounter("Mill"), new Date("2027-01-02T03:00Z"), new Date("2027-01-02T03:00Z"));
  const listed = spawnSync(process.execPath, [FRAY, "list"], {
    encoding: "utf8",
    env: { ...process.env, TZ: "America/Los_Angeles" },
  });
  expect(listed.stdout).toContain("2027-01-01");
});
