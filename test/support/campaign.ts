import { findLog } from "../../src/app/campaigns";
import { openToRead } from "../../src/app/opening";
import { snapshot } from "../../src/app/snapshot";
import { listCampaigns } from "../../src/storage/campaigns";
import { Table } from "./table";

/** Runs lines in a log and closes it again, as `fray run` does. */
export function inLog(name: string, ...lines: string[]) {
  const table = new Table("", "", findLog(name));
  try {
    return table.when(...lines);
  } finally {
    table.encounter.close();
  }
}

export function encounter(name: string, ...lines: string[]) {
  return encounterUnder("habeltop", name, ...lines);
}

export function encounterUnder(rules: string, name: string, ...lines: string[]) {
  new Table(rules, name).encounter.close();
  return inLog(name, ...lines);
}

export const campName = () => listCampaigns()[0].name;
export const inCamp = (...lines: string[]) => inLog(campName(), ...lines);

/** The party as `fray show CAMPAIGN --json` has it. */
export const party = (name = campName()) => JSON.parse(JSON.stringify(snapshot(openToRead(name)))).combatants;
export const member = (name: string) => party().find((one) => one.name === name);
export const names = (campaign?: string) => party(campaign).map(({ name }) => name);
