import type { HouseRules } from "../engine/fight";
import { readHouseRule } from "../engine/house-rules";
import { LIMITS } from "../engine/limits";
import { attempt, Problem } from "../engine/problem";
import type { System } from "../engine/system";
import type { Fields } from "../engine/verb";
import { counted, printable } from "../engine/words";
import type { Entry } from "../history/history";
import { quote } from "../language/words";
import { type CampaignListing, markPlayed } from "../storage/campaigns";
import {
  campaignId,
  cleanName,
  copyLog,
  createLog,
  freeName,
  type Listing,
  listingOf,
  listLogs,
  logId,
  moveToArchive,
  renameLogFile,
  unarchive,
} from "../storage/catalog";
import { FORMAT, type Header } from "../storage/log-format";
import { readLog } from "../storage/log-reader";
import { readAsUtf8 } from "../storage/text-file";
import { logsOf } from "./campaign-logs";
import { campOf, settleParty, usualCampaign } from "./campaigns";
import { Encounter, historyFor, sealOf } from "./encounter";
import { newId, newSeed } from "./ids";

export interface Settings {
  readonly seed?: number;
  readonly houseRules?: Fields;
  readonly demo?: boolean;
  /** By default, the one last played under its rules. */
  readonly campaign?: CampaignListing;
}

/** Gives the new encounter's file. It never overwrites another. */
export function createEncounter(typed: string, system: System, settings: Settings = {}): string {
  const { seed = newSeed(), houseRules = {}, demo } = settings;
  const name = cleanName(typed);
  const chosen = Object.entries(houseRules).map(([rule, value]) => readHouseRule(system.houseRules, rule, value));
  const campaign = demo ? undefined : (settings.campaign ?? usualCampaign(system));
  if (campaign && campaign.rules !== system.id)
    throw new Problem(`"${campaign.name}" is played under ${campaign.rules}, not ${system.id}.`);
  const rules = {
    ...(campaign && rulesSetIn(campOf(campaign))),
    ...Object.fromEntries(chosen.map((rule) => [rule.name, rule.value])),
  };
  const file = createWith(
    { fray: FORMAT, name, rules: system.id, seed, houseRules: rules, demo, campaign: campaign?.id },
    [],
  );
  if (campaign) markPlayed(campaign.id);
  return file;
}

/** A house rule that is set in camp holds for each new encounter. */
function rulesSetIn(camp: string): HouseRules {
  const opened = attempt(() => new Encounter(camp).history.line.flatMap(({ step }) => step.events));
  const events = opened.ok ? opened.value : [];
  return Object.fromEntries(events.flatMap((event) => (event.type === "ruleSet" ? [[event.name, event.value]] : [])));
}

/** The copy has dice of its own from here on, so a prepared encounter does not play the same way twice. */
export function copyEncounter(
  source: Encounter,
  name: string,
  at = source.history.line.length,
  seed = newSeed(),
): string {
  const { header, history, system } = source;
  if (header.camp)
    throw new Problem(`"${source.name}" is a campaign. To start another from it: party ${quote(source.name)}`);
  const last = history.at(at);
  const campaign = campaignId(header) ?? usualCampaign(system).id;
  settleParty({ campaign, rules: header.rules });
  // A log is known by its first step, so a copy's steps are new ones.
  let parent: string | null = null;
  const steps = history.line.slice(0, last?.number ?? 0).map(({ step }) => {
    const copy = { ...step, id: newId(), parent, aside: undefined };
    parent = copy.id;
    return copy;
  });
  const fork = history.stateAt(last).phase !== "setup" || undefined;
  const { fray, rules, houseRules } = header;
  return createWith(
    { fray, name: cleanName(name), rules, seed, houseRules, campaign, fork, inherited: last?.sitting || undefined },
    steps,
  );
}

// Archiving, renaming and restoring move nobody.

export function archiveLog(file: string): void {
  const listing = listingOf(file);
  const own = listing.camp ? listLogs().filter(({ campaign }) => campaign === listing.campaign) : [];
  if (own.length > 0)
    throw new Problem(`"${listing.name}" is a campaign. Archive its ${counted(own.length, "encounter")} first.`);
  settleParty(listing);
  moveToArchive(file);
}

export function renameLog(file: string, name: string): string {
  settleParty(listingOf(file));
  return renameLogFile(file, name);
}

export function restoreLog(file: string): string {
  const listing = listingOf(file);
  if (!listing.camp) {
    restoreCampaign(listing.campaign);
    settleParty(listing);
  }
  return unarchive(file);
}

/** An encounter that comes back brings its campaign with it. */
function restoreCampaign(id: string | undefined): void {
  const camp = listLogs("archive").find((one) => one.camp && one.campaign === id);
  if (camp) unarchive(camp.file);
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
  const { header, system, history } = new Encounter(file, readLog(file, content));
  if (rules && rules !== system)
    throw new Problem(`${file} is played under ${system.id}, not ${rules.id}. A log keeps its rules.`);
  // What is here already must not happen to the party twice.
  const isSame = (other: Listing): boolean =>
    other.log === logId(header, history.firstStep ?? "") && attempt(() => new Encounter(other.file)).ok;
  const again = logsOf(campaignId(header) ?? "").find(isSame);
  if (again && header.camp) throw new Problem(`${file} is the log of "${again.name}", which is here already.`);
  const changes = { name: name ? cleanName(name) : freeName(cleanName(header.name)), ...(again && { fork: true }) };
  const imported = new Encounter(copyLog(file, changes, content));
  if (!header.camp) restoreCampaign(campaignId(header));
  return imported;
}

export function createWith(header: Header, entries: readonly Entry[]): string {
  const history = historyFor(header, entries);
  return createLog(
    { ...header, fray: FORMAT },
    entries,
    sealOf(header, history.fight, history.line.length, [...history.sittings.keys()]),
  );
}
