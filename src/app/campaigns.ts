import { attempt, Problem } from "../engine/problem";
import type { System } from "../engine/system";
import { fold, suggest } from "../engine/words";
import { type CampaignListing, listCampaigns, markPlayed, usualName } from "../storage/campaigns";
import { campaignId, cleanName, createLog, findEncounter, type Listing, listLogs } from "../storage/catalog";
import { FORMAT, type Header } from "../storage/log-format";
import { founderOf } from "./campaign-logs";
import { newId, newSeed } from "./ids";

/** Gives the file of its camp, which is made when it is first needed. */
export function campOf({ id, name, rules, camp }: CampaignListing): string {
  if (camp) return camp.file;
  const header = { fray: FORMAT, name, rules, seed: newSeed(), houseRules: {}, campaign: id, camp: true };
  return createLog({ ...header, founder: founderOf(id) }, [], {
    step: 0,
    phase: "setup",
    round: 0,
    rules,
    campaign: id,
  });
}

export function campFor({ header }: { header: Header }): string {
  return campOf(listCampaigns().find(({ id }) => id === campaignId(header)) as CampaignListing);
}

export function createCampaign(name: string, { id: rules }: System): CampaignListing {
  const id = newId();
  campOf({ id, name: cleanName(name), rules });
  markPlayed(id);
  return listCampaigns([]).find((one) => one.id === id) as CampaignListing;
}

export function lastCampaign({ id }: System): CampaignListing | undefined {
  const isUnderThem = ({ rules }: CampaignListing): boolean => rules === id;
  // Encounters need to be looked at only where no campaign has a camp yet.
  return listCampaigns([]).find(isUnderThem) ?? listCampaigns().find(isUnderThem);
}

/** Where an encounter goes when the GM does not say. */
export function usualCampaign(system: System): CampaignListing {
  const last = lastCampaign(system);
  if (last) return last;
  // Two programs may set out to make it at once, and then only one gets the name.
  const name = usualName(system.id);
  const made = lastCampaign(system) ? undefined : attempt(() => createCampaign(name, system));
  return made?.ok ? made.value : (lastCampaign(system) ?? createCampaign(name, system));
}

/** A party from before there were campaigns is a guess from dates. This fixes it, before anything can move those. */
export function settleParty({ campaign, rules }: Pick<Listing, "campaign" | "rules">): void {
  if (!rules || campaign !== rules || listCampaigns([]).some(({ id }) => id === campaign)) return;
  campOf({ id: campaign, name: usualName(rules), rules });
}

export function findCampaign(typed: string): CampaignListing {
  const all = listCampaigns();
  const found = all.find(({ name }) => name === typed) ?? all.find(({ name }) => fold(name) === fold(typed));
  if (found) return found;
  const names = all.map(({ name }) => `"${name}"`);
  throw new Problem(
    `There is no campaign "${typed}".${suggest(typed, names) || " Create one with: fray campaign NAME"}`,
  );
}

/** An encounter's log, or a campaign's own. */
export function findLog(typed: string): string {
  const camp = listLogs("campaigns").find(({ name, file }) => typed === name || typed === file);
  const found = attempt(() => camp?.file ?? findEncounter(typed));
  if (found.ok) return found.value;
  const campaign = attempt(() => findCampaign(typed));
  if (campaign.ok) return campOf(campaign.value);
  throw new Problem(found.error);
}
