import { inParty, type Member, type Party } from "../campaign/members";
import { partyFrom } from "../campaign/party";
import { Problem } from "../engine/problem";
import type { Character } from "../engine/sheet";
import type { System } from "../engine/system";
import { fold } from "../engine/words";
import type { Moment } from "../history/history";
import { lastPlayed, markPlayed } from "../storage/campaigns";
import { campaignId } from "../storage/catalog";
import { oneOfEach, type Report, reportOf, type Survey, survey } from "./campaign-logs";
import { lastCampaign } from "./campaigns";
import type { Encounter } from "./encounter";

/** One of the party as they now stand. */
export interface Present {
  readonly member: string;
  readonly character: Character;
  /** The name of the encounter or the camp that they were last played in. */
  readonly from: string;
}

/** A campaign's party, as seen from the log that is open, if one is. */
export class Campaign {
  private others: Survey | undefined;
  private mark: string | undefined;

  constructor(
    readonly id: string,
    readonly system: System,
    /** Left out for a fork or a demo, which moves nobody. */
    readonly here?: Encounter,
  ) {}

  /** Whether another program has played since the last look. If so, the next look is a fresh one. */
  isStale(): boolean {
    const stale = this.others !== undefined && this.mark !== lastPlayed(this.id);
    if (stale) this.lookAgain();
    return stale;
  }

  lookAgain(): void {
    this.others = undefined;
  }

  /** After a write here, so that other programs look again. */
  played(): void {
    this.isStale();
    markPlayed(this.id);
    this.mark = lastPlayed(this.id);
  }

  /** With `head`, as it would be if the open log's line of play ended there. */
  party(head?: { at: Moment | undefined }): Party {
    const { founder } = this.surveyed();
    const accounts = this.reports(head).map((report) => ({ ...report, founding: report.log === founder }));
    return partyFrom(this.system, accounts);
  }

  /** In the order in which they joined, the dead included. No two have one name. */
  present(): Present[] {
    const taken = new Set<string>();
    return [...this.party().members.values()].filter(inParty).map((member) => {
      let { name } = member.character;
      for (let number = 2; taken.has(fold(name)); number++) name = `${member.character.name} ${number}`;
      taken.add(fold(name));
      return { member: member.id, character: { ...member.character, name }, from: this.placeOf(member) };
    });
  }

  placeOf({ where }: Member): string {
    return this.reports().find(({ log }) => log === where)?.name ?? "";
  }

  /** Of the logs that count. */
  files(): string[] {
    return this.reports().map(({ file }) => file);
  }

  /** What the party calls the open log. */
  get log(): string | undefined {
    return this.here && reportOf(this.here, undefined).log;
  }

  /** The same as the last step's, if nothing else in the campaign has been played since. */
  nextSitting(): number {
    const { reports, damaged } = this.surveyed();
    const { inherited = 0, cut = 0 } = this.here?.header ?? {};
    const elsewhere = Math.max(
      inherited,
      cut,
      ...reports.map(({ lastSitting }) => lastSitting),
      ...damaged.map(({ listing }) => listing.sitting ?? 0),
    );
    const last = Math.max(elsewhere, ...(this.here?.history.sittings.keys() ?? []));
    return last > elsewhere && last === this.here?.history.head?.sitting ? last : last + 1;
  }

  /** Of logs that ought to count and do not. With `strictly`, one that may hold the newest play is refused. */
  doubts(strictly = false): string[] {
    const { reports, damaged, founder } = this.surveyed();
    const counted = this.reports();
    const newest = Math.max(0, ...counted.map(({ lastSitting }) => lastSitting));
    const lost = damaged.filter(({ listing }) => !counted.some(({ log }) => log === listing.log));
    const vital = lost.find(
      ({ listing: { sitting = 0, log } }) => sitting >= newest && (sitting > 0 || log === founder),
    );
    if (strictly && vital)
      throw new Problem(
        `The party was last played in "${vital.listing.name}". ${vital.problem} Recover it, or archive it.`,
      );
    const rivals = reports.filter(
      (report) =>
        !counted.includes(report) && !counted.some(({ log, lines }) => log === report.log && lines === report.lines),
    );
    return [
      ...lost
        .filter(({ listing }) => listing.sitting || listing.log === founder)
        .map(
          ({ listing }) => `"${listing.name}" cannot be read, so the party may lack what happened there. Recover it.`,
        ),
      ...rivals.map(
        ({ name, file }) => `"${name}" has more than one file. The party follows the one played furthest, not ${file}.`,
      ),
    ];
  }

  private reports(head = { at: this.here?.history.head }): Report[] {
    return oneOfEach([...(this.here ? [reportOf(this.here, head.at)] : []), ...this.surveyed().reports]);
  }

  private surveyed(): Survey {
    if (this.others) return this.others;
    this.mark = lastPlayed(this.id);
    this.others = survey(this.id, this.here?.file);
    return this.others;
  }
}

const campaigns = new WeakMap<Encounter, Campaign>();

/** A demo belongs to none, and looks on the one last played. */
export function campaignOf(encounter: Encounter): Campaign {
  const { header, system } = encounter;
  const id = campaignId(header);
  const campaign =
    campaigns.get(encounter) ??
    new Campaign(id ?? lastCampaign(system)?.id ?? system.id, system, id && !header.fork ? encounter : undefined);
  campaigns.set(encounter, campaign);
  return campaign;
}
