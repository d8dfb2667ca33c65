import { readHouseRule } from "../engine/house-rules";
import type { System } from "../engine/system";
import type { Fields } from "../engine/verb";
import type { Entry } from "../history/history";
import { cleanName, copyLog, createLog, freeName } from "../storage/catalog";
import { FORMAT, type Header } from "../storage/log-format";
import { DamagedLog, readLog } from "../storage/log-reader";
import { Encounter, historyFor, replayInto, sealOf } from "./encounter";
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
  const steps = history.line
    .slice(0, history.at(at)?.number ?? 0)
    .map(({ step: { id, parent, command, answers, events } }) => ({ id, parent, command, answers, events }));
  return createWith({ ...header, name: cleanName(name), seed, demo: undefined }, steps);
}

export function importLog(file: string, name?: string): Encounter {
  const { header } = new Encounter(file);
  return new Encounter(copyLog(file, name ? cleanName(name) : freeName(cleanName(header.name))));
}

/** Everything before the damage in a log, as a new encounter. The damaged file stays as it is. */
export function recoverEncounter(file: string): Encounter {
  const { header, entries, damage } = readLog(file);
  let sound = [...entries, ...(damage?.unsealed ?? [])];
  for (;;) {
    try {
      replayInto(file, historyFor(header), sound);
      break;
    } catch (error) {
      if (!(error instanceof DamagedLog) || sound.length === 0) throw error;
      sound = sound.filter(({ line }) => line < error.line);
    }
  }
  const name = freeName(`${cleanName(header.name).slice(0, 60).toWellFormed()} (recovered)`);
  return new Encounter(
    createWith(
      { ...header, name },
      sound.map(({ entry }) => entry),
    ),
  );
}

function createWith(header: Header, entries: readonly Entry[]): string {
  const history = historyFor(header);
  for (const entry of entries) history.apply(entry);
  return createLog(header, entries, sealOf(history.fight, history.line.length));
}
