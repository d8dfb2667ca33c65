import type { Account } from "../campaign/muster";
import { Sittings } from "../campaign/sittings";
import { isEnemy } from "../engine/fight";
import { attempt } from "../engine/problem";
import { inOrder } from "../engine/words";
import type { Moment } from "../history/history";
import { folderOf, type Listing, listLogs, logId } from "../storage/catalog";
import { FileCache } from "../storage/file-cache";
import { Encounter } from "./encounter";

/** One file's account of the party. */
export interface Report extends Omit<Account, "founding"> {
  readonly file: string;
  readonly name: string;
  readonly lastSitting: number;
  readonly lines: number;
}

export interface Damaged {
  readonly listing: Listing;
  readonly problem: string;
}

/** All that a campaign's logs have to say, bar the one that is open. */
export interface Survey {
  readonly reports: readonly Report[];
  readonly damaged: readonly Damaged[];
  readonly founder: string | undefined;
}

const readers = new WeakMap<object, Sittings>();

export function reportOf(encounter: Encounter, head: Moment | undefined): Report {
  const { file, name, header, system, history, entries } = encounter;
  const { inherited = 0, cut, camp = false } = header;
  const reader = readers.get(history) ?? new Sittings(system, history, inherited);
  readers.set(history, reader);
  const numbers = [...new Set([...history.sittings.keys(), head?.sitting ?? 0])];
  return {
    log: logId(header, history.firstStep ?? file),
    camp,
    sittings: reader.upTo(head),
    numbers: numbers.filter((number) => number > inherited && number !== cut),
    file,
    name,
    lastSitting: Math.max(...numbers),
    lines: entries.length,
  };
}

/** Its camp and its encounters, archived or not. */
export function logsOf(campaign: string): Listing[] {
  return (["campaigns", "encounters", "archive"] as const)
    .flatMap((folder) => listLogs(folder))
    .filter((one) => one.campaign === campaign && !one.fork);
}

export function survey(campaign: string, open?: string): Survey {
  const logs = logsOf(campaign);
  const others = logs.filter(({ file, log }) => log && file !== open);
  const read = FileCache.named<Report | string>(campaign).of(
    others.map(({ file }) => file),
    (file) => {
      const opened = attempt(() => new Encounter(file));
      return opened.ok ? reportOf(opened.value, opened.value.history.head) : opened.error;
    },
    open,
  );
  const camp = logs.find((one) => folderOf(one.file) === "campaigns") ?? logs.find((one) => one.camp);
  return {
    reports: read.filter((one) => typeof one !== "string"),
    damaged: others.flatMap((listing, index) => {
      const problem = read[index];
      return typeof problem === "string" && folderOf(listing.file) !== "archive" ? [{ listing, problem }] : [];
    }),
    founder: camp ? camp.founder : founderOf(campaign),
  };
}

/** Before there were campaigns, the party was that of the encounter last fought, or else of the one last prepared. */
export function founderOf(campaign: string): string | undefined {
  // A damaged log is taken rather than passed over: an older party would be the wrong party.
  const mayHoldParty = ({ file }: Listing): boolean => {
    const opened = attempt(() => new Encounter(file));
    return !opened.ok || !opened.value.fight.combatants.every(isEnemy);
  };
  return listLogs()
    .filter((one) => one.campaign === campaign && one.rules === campaign && !one.fork && one.step !== 0)
    .sort((a, b) => inOrder(b.fought, a.fought))
    .find(mayHoldParty)?.log;
}

/** Of several files that hold one log, as a recovery or a sync tool leaves, the one played furthest counts. */
export function oneOfEach(reports: readonly Report[]): Report[] {
  const best = new Map<string, Report>();
  for (const report of reports) {
    const rival = best.get(report.log);
    if (!rival || (report.lastSitting - rival.lastSitting || report.lines - rival.lines) > 0)
      best.set(report.log, report);
  }
  return [...best.values()];
}
