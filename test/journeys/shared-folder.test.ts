import fs from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { findEncounter } from "../../src/storage/catalog";
import { combatant, MILL, openMill, prepare, pretending, start, stateOf } from "../support/journey";
import { fray } from "../support/program";

// The data folder as sync tools, clocks and other programs leave it.

const locks = () =>
  fs
    .readdirSync(path.join(process.env.FRAY_HOME, "locks"))
    .map((name) => path.join(process.env.FRAY_HOME, "locks", name));

test("when its log is replaced, the tracker refuses to write, and goes on in a copy", async () => {
  const gm = await openMill();
  const file = findEncounter("Mill");
  const synced = fs.readFileSync(file);
  await gm.press("D 7 Enter").sees("step 3");
  fs.writeFileSync(file, synced);
  await gm.press("E 2 Enter").sees("Save this fight as a copy");
  expect(gm.lines[0]).toContain("NOT SAVED");
  await gm.press("Enter").sees(/Mill \(this copy\).*step 4 · saved/);
  expect([
    stateOf("Mill").step,
    combatant("Mill (this copy)", "Bandit 1").health,
    combatant("Mill (this copy)", "Bandit 2").health,
  ]).toEqual([2, 2, 7]);
});

test("the players' screen stays with the fight being played, whatever is done to the others' files", async () => {
  prepare("Lair", "add Ada side=party\nadd Dragon hp=99\nstart");
  prepare("Mill", MILL);
  const players = await start(["watch"]).sees("Bandit 1");
  fray(["copy", "Lair", "Den"]);
  fray(["rename", "Lair", "Cave"]);
  fs.utimesSync(findEncounter("Cave"), new Date(), new Date());
  fray(["run", "Cave", "-"], "add Lich hp=9\nset lich hp=12");
  fray(["rename", "Mill", "Ford"]);
  await players.sees("Ford");
  await pause(600);
  expect(players.output).not.toContain("Dragon");
  fray(["run", "Den", "-"], "next");
  await players.sees("Dragon");
});

test.each([[[]], [["Mill"]]])("watch %j follows a log that shrinks, in a folder that reports nothing", async (name) => {
  prepare("Mill", MILL);
  const shorter = fs.readFileSync(findEncounter("Mill"));
  const players = await start(["watch", ...name], pretending("silent-folder")).sees("Ada is up");
  fray(["run", "Mill", "-"], "next");
  await players.sees("Cleo is up");
  fs.writeFileSync(findEncounter("Mill"), shorter);
  await players.sees("Ada is up");
});

test("a live lock holds across a step of the clock", async () => {
  await openMill();
  await start(["open", "Mill"], pretending("clock-step")).sees("is open in a tracker");
  expect(locks()).toHaveLength(1);
});

test("a dead lock never blocks, even when its process id is in use again", async () => {
  const gm = await openMill();
  await gm.kill();
  fs.renameSync(locks()[0], locks()[0].replace(`@${gm.pty.pid}@`, `@${process.pid}@`));
  expect([fray(["run", "Mill", "-"], "next").status, locks()]).toEqual([0, []]);
});

test("on Windows a closed window frees the encounter, ahead of any library's handler", async () => {
  const gm = await openMill(pretending("windows"));
  expect([(await gm.kill("SIGHUP")).exitCode, locks()]).toEqual([129, []]);
});
