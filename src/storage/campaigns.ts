import fs from "node:fs";
import { attempt } from "../engine/problem";
import { inOrder } from "../engine/words";
import { freeName, type Listing, listLogs } from "./catalog";
import { onDisk, withFile } from "./disk";
import { fileNameFor, inHome } from "./home";

export interface CampaignListing {
  readonly id: string;
  readonly name: string;
  readonly rules: string;
  /** Its own log. Until that is needed, a campaign is only what its encounters say that they belong to. */
  readonly camp?: Listing;
}

/** For one that nobody has named. */
export function usualName(rules: string): string {
  return freeName(`${rules.charAt(0).toUpperCase()}${rules.slice(1)} party`);
}

/** The last played first. */
export function listCampaigns(encounters: readonly Listing[] = listLogs()): CampaignListing[] {
  const found = new Map<string, CampaignListing>();
  for (const camp of listLogs("campaigns")) {
    const { campaign: id, name, rules } = camp;
    if (id && rules && !found.has(id)) found.set(id, { id, name, rules, camp });
  }
  for (const { campaign: id, rules } of encounters)
    if (id && rules && !found.has(id)) found.set(id, { id, name: usualName(rules), rules });
  const played = new Map([...found.keys()].map((id) => [id, lastPlayed(id)]));
  return [...found.values()].sort((a, b) => inOrder(played.get(b.id), played.get(a.id)));
}

function markOf(campaign: string): string {
  return inHome("cache", fileNameFor(campaign, ".played"));
}

/** Changes whenever its party may have, so that an open tracker need not look at every log before each step. */
export function lastPlayed(campaign: string): string | undefined {
  const read = attempt(() => onDisk("read", () => fs.readFileSync(markOf(campaign), "utf8")));
  return read.ok ? read.value : undefined;
}

/** No character rests on this mark, so it need not reach the disk, nor even be written. */
export function markPlayed(campaign: string): void {
  const now = (performance.timeOrigin + performance.now()).toFixed(3).padStart(20, "0");
  attempt(() =>
    onDisk("write", () => {
      fs.mkdirSync(inHome("cache"), { recursive: true });
      // Written over in place: cutting a file short first makes some file systems sync it.
      withFile(markOf(campaign), fs.constants.O_WRONLY | fs.constants.O_CREAT, (descriptor) =>
        fs.writeSync(descriptor, now),
      );
    }),
  );
}
