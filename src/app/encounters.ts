import { readHouseRule } from "../engine/house-rules";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import type { System } from "../engine/system";
import type { Fields } from "../engine/verb";
import { printable } from "../engine/words";
import type { Entry } from "../history/history";
import { cleanName, copyLog, createLog, freeName } from "../storage/catalog";
import { FORMAT, type Header } from "../storage/log-format";
import { readLog } from "../storage/log-reader";
import { readAsUtf8 } from "../storage/text-file";
import { Encounter, historyFor, sealOf } from "./encounter";
import { newSeed } from "./seed";

export interface Settings {
  readonly seed?: number;
  readonly houseRules?: Fields;
  readonly demo?: boolean;
}

/** Each of these gives the new encounter's file, and none ever overwrites another. */
export function createEncounter(
  name: string,
  system: System,
  { seed = newSeed(), houseRules = {}, demo }: Settings = {},
): string {
  const chosen = Object.entries(houseRules).map(([rule, value]) => readHouseRule(system.houseRules, rule, value));
  const rules = Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
  return createWith({ fray: FORMAT, name: cleanName(name), rules: system.id, seed, houseRules: rules, demo }, []);
}

/** The copy has dice of its own from here on, so a prepared encounter does not play the same way twice. */
export function copyEncounter(
  { header, history }: Encounter,
  name: string,
  at = history.line.length,
  seed = newSeed(),
): string {
  const steps = history.line.slice(0, history.at(at)?.number ?? 0).map(({ step }) => ({ ...step, aside: undefined }));
  return createWith({ ...header, name: cleanName(name), seed, demo: undefined }, steps);
}

/** For one whose file has been replaced: all that was played here, history and dice included, goes on elsewhere. */
export function rescueEncounter({ header, entries }: Encounter): string {
  return createWith({ ...header, name: nameBeside(header.name, "this copy") }, entries);
}

export function nameBeside(name: string, remark: string): string {
  return freeName(`${printable(name).trim().slice(0, 60).toWellFormed()} (${remark})`);
}

/** `rules`, if given, must be the log's own. */
export function importLog(file: string, name?: string, rules?: System): Encounter {
  const content = readAsUtf8(file, LIMITS.logBytes);
  const { header, system } = new Encounter(file, readLog(file, content));
  if (rules && rules !== system)
    throw new Problem(`${file} is played under ${system.id}, not ${rules.id}. A log keeps its rules.`);
  return new Encounter(copyLog(file, name ? cleanName(name) : freeName(cleanName(header.name)), content));
}

export function createWith(header: Header, entries: readonly Entry[]): string {
  const history = historyFor(header, entries);
  return createLog({ ...header, fray: FORMAT }, entries, sealOf(header, history.fight, history.line.length));
}
