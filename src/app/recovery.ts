import { readHouseRule } from "../engine/house-rules";
import { LIMITS } from "../engine/limits";
import { attempt, Problem } from "../engine/problem";
import type { System } from "../engine/system";
import { listed } from "../engine/words";
import { campaignId, folderOf } from "../storage/catalog";
import { readBytes } from "../storage/disk";
import { encodeLine, FORMAT, type Header, parseJson } from "../storage/log-format";
import { DamagedLog, type Log, readLog, type Scan, scan } from "../storage/log-reader";
import { SYSTEMS } from "../systems";
import { settleParty } from "./campaigns";
import { Encounter, historyFor, replayInto } from "./encounter";
import { createWith, nameBeside } from "./encounters";
import { newSeed } from "./ids";

/** The header is beyond reading, and the steps fit more than one game. */
export class RulesUnknown extends Problem {
  constructor(readonly candidates: readonly System[]) {
    super(
      `The log no longer says which rules it was played under. Give --rules ${listed(candidates.map(({ id }) => id))}.`,
    );
  }
}

/** All of a log that is sound, as a new encounter. The damaged file stays as it is. */
export function recoverEncounter(file: string, known: { name?: string; rules?: System } = {}): Encounter {
  const { header, entries, damage } = readWhatIsLeft(file, known);
  if (known.rules && known.rules.id !== header.rules)
    throw new Problem(`${file} is played under ${header.rules}, not ${known.rules.id}.`);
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
  settleParty({ campaign: campaignId(header), rules: header.rules });
  const cut = sound.reduce((last, { entry }) => Math.max(last, entry.sitting ?? 0), 0);
  const recovered = { ...header, name: nameBeside(header.name, "recovered"), cut: cut || undefined };
  return new Encounter(
    createWith(
      recovered,
      sound.map(({ entry }) => entry),
    ),
  );
}

function readWhatIsLeft(file: string, known: { name?: string; rules?: System }): Log {
  const content = readBytes(file, LIMITS.logBytes);
  try {
    return readLog(file, content);
  } catch (error) {
    if (!(error instanceof DamagedLog)) throw error;
  }
  // The damage may have taken the header's line ending too.
  const first = content.indexOf('{"id":"');
  const steps = content.subarray(first < 0 ? content.length : first);
  const header = salvaged(content.toString("utf8", 0, first < 0 ? 4096 : first), scan(steps, 2), {
    ...known,
    camp: folderOf(file) === "campaigns",
  });
  return readLog(file, Buffer.concat([Buffer.from(encodeLine(header)), steps]));
}

/** Each field that can still be read, and the rules from the steps themselves if need be. */
function salvaged(remains: string, steps: Scan, known: { name?: string; rules?: System; camp: boolean }): Header {
  const field = (name: string, shape: string): unknown =>
    parseJson(new RegExp(`"${name}":(${shape})`).exec(remains)?.[1] ?? "");
  const text = String.raw`"(?:[^"\\]|\\.)+"`;
  const named = SYSTEMS.find(({ id }) => id === (steps.seal?.rules ?? field("rules", text)));
  const system = named ?? known.rules ?? fittingRules(steps);
  const houseRules = Object.entries(field("houseRules", "\\{[^}]*\\}") ?? {}).filter(
    ([name, value]) => attempt(() => readHouseRule(system.houseRules, name, String(value))).ok,
  );
  return {
    fray: FORMAT,
    name: String(field("name", text) ?? known.name ?? "Encounter"),
    rules: system.id,
    seed: Number(field("seed", "-?\\d+") ?? newSeed()),
    houseRules: Object.fromEntries(houseRules),
    demo: field("demo", "true") === true || undefined,
    campaign: steps.seal?.campaign ?? (field("campaign", text) as string | undefined),
    camp: known.camp || undefined,
    founder: field("founder", text) as string | undefined,
    fork: field("fork", "true") === true || undefined,
    inherited: field("inherited", "\\d+") as number | undefined,
  };
}

function fittingRules({ entries }: Scan): System {
  const events = entries.flatMap(({ entry }) => ("events" in entry ? entry.events : []));
  const fitting = SYSTEMS.filter(({ events: known, shelves }) =>
    events.every(
      (event) =>
        known.has(event.type) &&
        (!("character" in event) || attempt(() => shelves.characters.read(event.character)).ok),
    ),
  );
  const [only, another] = fitting;
  if (!only || another) throw new RulesUnknown(only ? fitting : SYSTEMS);
  return only;
}
