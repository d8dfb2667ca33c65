import { execFile, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { seededDie } from "../../src/engine/random";
import { findEncounter } from "../../src/storage/catalog";
import { combatant, MILL, openMill, prepare, start, stateOf } from "../support/journey";
import { FRAY, fray } from "../support/program";
import { scratchFile } from "../support/table";

const KILLS = Number(process.env.FRAY_KILLS ?? 5);
const faulty = { command: [process.execPath, "--import", path.resolve("test/support/inject-fault.js"), FRAY] };
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

test(`killed ${KILLS} times at random, it keeps every step that it showed`, {
  timeout: 30_000 + KILLS * 3_000,
}, async () => {
  prepare("Mill", MILL);
  const die = seededDie("kills");
  for (let kill = 0; kill < KILLS; kill++) {
    const gm = await start(["open", "Mill"]).sees("saved");
    const keys = setInterval(() => gm.press("Space"), 1);
    await pause(die(120));
    clearInterval(keys);
    await gm.kill();
    const shown = Number([...gm.output.matchAll(/step (\d+)/g)].at(-1)[1]);
    const { history } = new Encounter(findEncounter("Mill"));
    expect(history.line.length).toBeGreaterThanOrEqual(shown);
    expect(history.undoable).toBe(history.line.length);
  }
});

test.each([
  ["ENOSPC", "the disk is full"],
  ["EROFS", "read-only"],
])("on %s the step is not shown as saved, and play goes on once it is mended", async (code, cause) => {
  const gm = await openMill(faulty);
  const flag = scratchFile("fault", code);
  await gm.press("D 7 Enter").sees(cause);
  expect([gm.lines[0], stateOf("Mill").step]).toEqual([expect.stringContaining("step 2 · NOT SAVED"), 2]);
  fs.rmSync(flag);
  await gm.press("Enter").sees("step 3 · saved");
  expect(combatant("Mill", "Bandit 1").health).toBe(2);
});

test("a second writer is told who has the encounter, and readers work", async () => {
  const gm = await openMill();
  expect(fray(["run", "Mill", "-"], "next")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`a tracker (process ${gm.pty.pid})`),
  });
  await start(["open", "Mill"]).sees("is open in a tracker");
  expect([["show", "Mill"], ["export", "Mill"], ["list"]].map((args) => fray(args).status)).toEqual([0, 0, 0]);
});

test("scripts that race never lose or mix steps", async () => {
  prepare("Race", "add Ogre hp=100");
  const script = scratchFile("hit.fray", "damage ogre 1\ndamage ogre 1");
  const outcomes = await Promise.all(
    Array.from(
      { length: 8 },
      () =>
        new Promise((resolve) => execFile(process.execPath, [FRAY, "run", "Race", script], (error) => resolve(!error))),
    ),
  );
  const applied = outcomes.filter(Boolean).length;
  expect([applied > 0, combatant("Race", "Ogre").health]).toEqual([true, 100 - 2 * applied]);
});

test("a damaged log is offered for recovery, and the others still open", async () => {
  prepare("Cellar", "add Wolf");
  prepare("Mill", `${MILL}\nnext\nnote dusk\nnext`);
  const file = findEncounter("Mill");
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("dusk", "\0\0\0\0"));
  expect(fray(["show", "Mill"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\.jsonl:5: .*fray recover/),
  });
  expect(stateOf("Cellar").step).toBe(1);
  const gm = await start([]).sees("Cannot be opened");
  await gm.press("Enter Enter").sees(/Mill \(recovered\).*step 3/);
});

test("damaged preferences stop nothing, and are kept", async () => {
  scratchFile("preferences.json", "{oops");
  const gm = await openMill();
  expect(gm.screen).toContain("preferences were damaged");
});

/** The program inside a shell, which then reports on the terminal. */
async function inShell(launch = { command: [process.execPath, FRAY] }) {
  prepare("Mill", MILL);
  const shell = await start([], { command: ["bash", "--norc", "-i"], env: { PS1: "ready> " } }).sees("ready>");
  await shell.type(`before=$(stty -g); ${launch.command.join(" ")} open Mill\r`).sees("Ada's turn");
  const expectGivenBack = async () => {
    await shell.sees("Turn order", false);
    await shell.sees(/ready> *\n*$/);
    await shell.type('[ "$before" = "$(stty -g)" ] && echo same-$?\r').sees("same-0");
    const { buffer, modes } = shell.terminal;
    expect([
      buffer.active.type,
      modes.wraparoundMode,
      shell.output.lastIndexOf("[?25h") > shell.output.lastIndexOf("[?25l"),
    ]).toEqual(["normal", true, true]);
  };
  const pid = () => Number(fs.readdirSync(path.join(process.env.FRAY_HOME, "locks"))[0].split("@")[1]);
  return { shell, expectGivenBack, pid };
}

test.each([
  ["q", "q"],
  ["Ctrl-C", "\u0003"],
])("%s gives the terminal back", async (_, key) => {
  const { shell, expectGivenBack } = await inShell();
  shell.type(key);
  await expectGivenBack();
});

test("SIGTERM gives the terminal back", async () => {
  const { expectGivenBack, pid } = await inShell();
  process.kill(pid(), "SIGTERM");
  await expectGivenBack();
});

test("an unexpected exception gives the terminal back, with a line rather than a stack", async () => {
  const { shell, expectGivenBack } = await inShell(faulty);
  scratchFile("fault", "bug");
  shell.press("Space");
  await expectGivenBack();
  expect(shell.screen).toMatch(/unexpected fault \(bug\)/);
  expect(shell.screen).not.toMatch(/^\s+at /m);
});

test("Ctrl-Z gives the terminal back, and fg takes it again", async () => {
  const { shell, expectGivenBack } = await inShell();
  shell.type("\u001a");
  await expectGivenBack();
  await shell.type("fg\r").sees("Turn order");
  await shell.press("Space").sees("▸ Cleo's turn");
});

test("a window that is resized during Ctrl-Z is filled after fg", async () => {
  const { shell, expectGivenBack } = await inShell();
  shell.type("\u001a");
  await expectGivenBack();
  shell.resize(80, 20);
  await shell.type("fg\r").sees(/On deck: Cleo *\n.*\? help *$/);
});

test("a closed terminal ends the program and frees the encounter", async () => {
  const gm = await openMill();
  gm.pty.destroy();
  await gm.exited;
  expect(fray(["run", "Mill", "-"], "next").status).toBe(0);
});

test("NO_COLOR leaves no colour, and CI=true changes nothing", async () => {
  const colour = /\[3[0-7]m/;
  expect((await openMill({ env: { NO_COLOR: "1" } })).output).not.toMatch(colour);
  expect((await start(["demo"], { env: { NO_COLOR: "", CI: "true" } }).sees("Wren's turn")).output).toMatch(colour);
});

test("a closed pipe is not an error", () => {
  prepare("Long", "note many words to fill the pipe\n".repeat(5000));
  const piped = spawnSync("bash", ["-c", `set -o pipefail; "$0" "$1" export Long | head -1`, process.execPath, FRAY], {
    encoding: "utf8",
  });
  expect(piped).toMatchObject({ status: 0, stdout: "# Long\n", stderr: "" });
});

const bomb = `a0: &a0 [x,x,x,x,x,x,x,x,x]\n${Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join("\n")}`;

test.each([
  ["add Rat x999999999 hp=1", /from 1 to 500/],
  ["roll 999999999d6", /at most 1000 dice/],
  [`note ${"x".repeat(20_000)}`, /at most 10000 characters/],
  [() => `load ${scratchFile("bomb.yaml", bomb)}`, /aliases/],
  [() => `load ${scratchFile("deep.json", "[".repeat(200_000))}`, /deep.json/],
  [() => `load ${scratchFile("big.csv", "x".repeat(6_000_000))}`, /5 MB/],
  [() => `load ${scratchFile("many.csv", `name\n${"Rat\n".repeat(1_000_000)}`)}`, /at most/],
  [() => `load ${scratchFile("many.yaml", "- {name: Rat}\n".repeat(300_000))}`, /at most/],
])("input past a limit is refused within 200 MB (%#)", (line, message) => {
  prepare("Limits", "add Wolf");
  const refused = fray(["run", "Limits", "-"], typeof line === "string" ? line : line(), ["--max-old-space-size=200"]);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(stateOf("Limits").step).toBe(1);
});

test("an encounter at the step limit refuses more, and still opens, undoes and goes on", () => {
  prepare("Epic", "note x\n".repeat(100_000));
  expect(fray(["run", "Epic", "-"], "note more").stderr).toContain("at most 100,000 steps");
  expect(JSON.parse(fray(["run", "Epic", "-", "--json"], "undo\nnote last").stdout).step).toBe(100_000);
});
