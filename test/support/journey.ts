import path from "node:path";
import { onTestFinished } from "vitest";
import { FRAY, fray, type Launch, Session } from "./program";
import { scratchFile } from "./table";

export function start(args: string[], launch?: Launch) {
  const session = new Session(args, launch);
  onTestFinished(async () => void (await session.kill()));
  return session;
}

export function prepare(name: string, script: string, rules = "habeltop") {
  fray(["new", name, "--rules", rules, "--seed", "1"]);
  const { status, stderr } = fray(["run", name, "-"], script);
  if (status !== 0) throw new Error(stderr);
}

export const stateOf = (name: string) => JSON.parse(fray(["show", name, "--json"]).stdout);
export const combatant = (encounter: string, name: string) =>
  stateOf(encounter).combatants.find((one) => one.name === name);
export const useDice = (dice: string) => scratchFile("preferences.json", JSON.stringify({ dice }));

/** Ada (A), Cleo (C), Bandit 1 (D), Bandit 2 (E), Archer (F) and Bram (B), in that order. */
export const MILL = "load fixtures/fights/mill.yaml\nstart ada=7 bram=11 cleo=20";

export function openMill(launch?: Launch) {
  prepare("Mill", MILL);
  return start(["open", "Mill"], launch).sees("Ada's turn");
}

export const pretending = (parts: string): Launch => ({
  command: [process.execPath, "--import", path.resolve("test/support/pretend.js"), FRAY],
  env: { PRETEND: parts },
});
