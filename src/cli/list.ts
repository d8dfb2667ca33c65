import { alignedRows } from "../app/grid";
import { localDate, progressOf } from "../app/listing";
import { listCampaigns } from "../storage/campaigns";
import { listLogs } from "../storage/catalog";
import { print, printJson } from "./output";

export function list({ json, archived }: { json?: boolean; archived?: boolean }): void {
  const found = listLogs(archived ? "archive" : "encounters");
  const campaigns = new Map(listCampaigns(found).map(({ id, name }) => [id, name]));
  for (const { camp, campaign = "", name } of found) if (camp) campaigns.set(campaign, name);
  const listings = found.map(({ log: _, sitting: __, ...one }) => ({
    ...one,
    campaign: campaigns.get(one.campaign ?? "") ?? null,
    changed: new Date(one.changed).toISOString(),
  }));
  if (json) printJson(listings);
  else if (listings.length === 0)
    print(archived ? "Nothing is archived." : "There are no encounters yet. Try: fray demo, or fray new NAME");
  else
    print(
      alignedRows({
        header: ["Name", "Rules", "Changed", "State", "Campaign"],
        rows: listings.map((one) => [
          one.name,
          one.rules ?? "?",
          localDate(new Date(one.changed)),
          one.problem ?? progressOf(one),
          one.campaign ?? "",
        ]),
      }),
    );
}
