import { createCampaign, findCampaign, findLog } from "../app/campaigns";
import { Encounter } from "../app/encounter";
import { archiveLog, copyEncounter, createEncounter, renameLog, restoreLog } from "../app/encounters";
import { recoverEncounter } from "../app/recovery";
import { attempt, Problem } from "../engine/problem";
import { counted } from "../engine/words";
import { findEncounter } from "../storage/catalog";
import { systemNamed } from "../systems";
import { hasTerminal, print } from "./output";

export async function create(
  name: string,
  { rules, rule = [], seed, campaign: typed }: { rules?: string; rule?: string[]; seed?: number; campaign?: string },
): Promise<void> {
  const houseRules = Object.fromEntries(
    rule.map((setting) => setting.split(/=(.*)/s)).map(([key = "", value = ""]) => [key, value]),
  );
  if (Object.keys(houseRules).length < rule.length) throw new Problem("A house rule is given twice.");
  const campaign = typed === undefined ? undefined : findCampaign(typed);
  const system = systemNamed(rules ?? campaign?.rules);
  createEncounter(name, system, { seed, houseRules, campaign });
  if (hasTerminal()) await (await import("./screens")).open(name);
  else print(`Created "${name}" (${system.title}).`);
}

export async function campaign(name: string, { rules }: { rules?: string }): Promise<void> {
  const system = systemNamed(rules);
  const made = createCampaign(name, system);
  if (hasTerminal()) await (await import("./screens")).open(made.name);
  else print(`Created the campaign "${made.name}" (${system.title}).`);
}

export function copy(name: string, newName: string, { at, seed }: { at?: number; seed?: number }): void {
  const source = new Encounter(findLog(name));
  copyEncounter(source, newName, at, seed);
  print(`Copied "${source.name}" to "${newName}", with ${counted(at ?? source.history.line.length, "step")}.`);
}

export function rename(name: string, newName: string): void {
  renameLog(findLog(name), newName);
  print(`Renamed "${name}" to "${newName}".`);
}

export function archive(name: string): void {
  archiveLog(findLog(name));
  print(`Archived "${name}". fray restore brings it back.`);
}

export function restore(name: string): void {
  print(`Restored "${restoreLog(findEncounter(name, "archive"))}".`);
}

export function recover(name: string, { rules }: { rules?: string }): void {
  const file = findLog(name);
  if (attempt(() => new Encounter(file)).ok) throw new Problem(`"${name}" is not damaged.`);
  const recovered = recoverEncounter(file, { name, rules: rules ? systemNamed(rules) : undefined });
  const houseRules = Object.entries(recovered.fight.houseRules).map(([rule, value]) => `${rule}=${value}`);
  print(
    `Recovered ${counted(recovered.history.line.length, "step")} as "${recovered.name}", under ${recovered.system.id} with ${houseRules.join(", ")}. The damaged file is untouched.`,
  );
}
