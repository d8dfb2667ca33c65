import { Encounter } from "../app/encounter";
import { copyEncounter, createEncounter } from "../app/encounters";
import { recoverEncounter } from "../app/recovery";
import { attempt, Problem } from "../engine/problem";
import { counted } from "../engine/words";
import { archiveEncounter, findEncounter, renameEncounter, restoreEncounter } from "../storage/catalog";
import { systemNamed } from "../systems";
import { hasTerminal, print } from "./output";

export async function create(
  name: string,
  { rules, rule = [], seed }: { rules?: string; rule?: string[]; seed?: number },
): Promise<void> {
  const houseRules = Object.fromEntries(
    rule.map((setting) => setting.split(/=(.*)/s)).map(([key = "", value = ""]) => [key, value]),
  );
  if (Object.keys(houseRules).length < rule.length) throw new Problem("A house rule is given twice.");
  const system = systemNamed(rules);
  createEncounter(name, system, { seed, houseRules });
  if (hasTerminal()) (await import("./screens")).open(name);
  else print(`Created "${name}" (${system.title}).`);
}

export function copy(name: string, newName: string, { at, seed }: { at?: number; seed?: number }): void {
  const source = new Encounter(findEncounter(name));
  copyEncounter(source, newName, at, seed);
  print(`Copied "${source.name}" to "${newName}", with ${counted(at ?? source.history.line.length, "step")}.`);
}

export function rename(name: string, newName: string): void {
  renameEncounter(findEncounter(name), newName);
  print(`Renamed "${name}" to "${newName}".`);
}

export function archive(name: string): void {
  archiveEncounter(findEncounter(name));
  print(`Archived "${name}". fray restore brings it back.`);
}

export function restore(name: string): void {
  print(`Restored "${restoreEncounter(findEncounter(name, "archive"))}".`);
}

export function recover(name: string, { rules }: { rules?: string }): void {
  const file = findEncounter(name);
  if (attempt(() => new Encounter(file)).ok) throw new Problem(`"${name}" is not damaged.`);
  const recovered = recoverEncounter(file, { name, rules: rules ? systemNamed(rules) : undefined });
  const houseRules = Object.entries(recovered.fight.houseRules).map(([rule, value]) => `${rule}=${value}`);
  print(
    `Recovered ${counted(recovered.history.line.length, "step")} as "${recovered.name}", under ${recovered.system.id} with ${houseRules.join(", ")}. The damaged file is untouched.`,
  );
}
