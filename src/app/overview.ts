import { emptyFight } from "../engine/fight";
import { reduce } from "../engine/reducer";
import { type CampaignListing, listCampaigns } from "../storage/campaigns";
import { type Folder, type Listing, listLogs } from "../storage/catalog";
import { systemNamed } from "../systems";
import { Campaign } from "./campaign";
import { type RosterRow, rosterOf } from "./roster";

/** What the home screen lists. */
export interface Overview {
  readonly campaigns: readonly CampaignListing[];
  /** Those in play, then those prepared, then the finished; newest first in each. */
  readonly listings: readonly Listing[];
}

const STAGES = ["In play", "Prepared", "Finished"] as const;

export function stageOf({ phase }: Listing): (typeof STAGES)[number] {
  return phase === "setup" ? "Prepared" : phase === "ended" ? "Finished" : "In play";
}

export function overviewOf(folder: Folder): Overview {
  const listings = listLogs(folder);
  return {
    campaigns: listCampaigns(folder === "encounters" ? listings : undefined),
    listings: listings.sort((a, b) => STAGES.indexOf(stageOf(a)) - STAGES.indexOf(stageOf(b))),
  };
}

/** The living first. */
export function partyAtAGlance({ id, rules }: CampaignListing): RosterRow[] {
  const system = systemNamed(rules);
  const campaign = new Campaign(id, system);
  campaign.doubts(true);
  const camp = emptyFight({}, true);
  for (const { member, character } of campaign.present())
    reduce(system, camp, { type: "joined", who: member, character });
  camp.combatants.sort((a, b) => Number(a.fate === "dead") - Number(b.fate === "dead"));
  return rosterOf(system, camp).map((row) => ({ ...row, letter: " " }));
}
