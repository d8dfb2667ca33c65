import fs from "node:fs";
import { attempt } from "../engine/problem";
import { inOrder } from "../engine/words";
import { type Listing, listingOf } from "../storage/catalog";
import { filesIn, onDisk, stampOf } from "../storage/disk";
import { inHome } from "../storage/home";
import { Encounter } from "./encounter";

/** For the folders, such as network shares, that never say when they change. */
const LOOK_EVERY_MS = 500;
/** A log that turns up with older play in it was renamed, imported or synced: nobody is playing it. */
const FRESH_MS = 10_000;

/** Keeps up with an encounter that another program is playing: the one named, or wherever the last blow fell. */
export class Follower {
  encounter: Encounter | undefined;
  /** The log cannot be read just now, so what is shown may be out of date. */
  lost = false;
  private readonly folder = inHome("encounters");
  private logs = new Map<string, { stamp: string; listing: Listing }>();
  private followed: Pick<Listing, "file" | "fought"> | undefined;

  constructor(private readonly only: string | undefined) {
    if (only) this.encounter = new Encounter(only);
    else this.survey();
    this.followed = only ? { file: only } : latest([...this.logs.values()].map(({ listing }) => listing));
    this.read();
  }

  /** Returns the way to stop. */
  subscribe(changed: () => void): () => void {
    const look = (): void => {
      const shown = (): unknown[] => [this.encounter, this.encounter?.entries.length, this.lost];
      const before = shown();
      if (!this.only) attempt(() => this.choose());
      this.read();
      if (shown().some((part, index) => part !== before[index])) changed();
    };
    const timer = setInterval(look, LOOK_EVERY_MS);
    const watcher = attempt(() =>
      onDisk("watch", () => {
        fs.mkdirSync(this.folder, { recursive: true });
        return fs.watch(this.folder, look).on("error", look);
      }),
    );
    return () => {
      clearInterval(timer);
      if (watcher.ok) watcher.value.close();
    };
  }

  private survey(): void {
    const logs = filesIn(this.folder, /\.jsonl$/).flatMap((file) => {
      const stamp = attempt(() => stampOf(file));
      const known = this.logs.get(file);
      if (!stamp.ok) return [];
      return [[file, known?.stamp === stamp.value ? known : { stamp: stamp.value, listing: listingOf(file) }] as const];
    });
    this.logs = new Map(logs);
  }

  /** Only a new step of a fight counts as play: not a file's date, nor a new file with old steps. */
  private choose(): void {
    const former = this.logs;
    this.survey();
    const listings = [...this.logs.values()].map(({ listing }) => listing);
    const seen = new Set([...former.values()].map(({ listing }) => listing.fought));
    const played = listings.filter(({ file, fought = "" }) => {
      const was = former.get(file)?.listing;
      if (seen.has(fought)) return false;
      return was && !was.problem ? fought > (was.fought ?? "") : Date.now() - Date.parse(fought) < FRESH_MS;
    });
    const { file = "", fought } = this.followed ?? {};
    const same = this.logs.get(file)?.listing ?? listings.find((one) => fought && one.fought === fought);
    this.followed = latest(played) ?? same ?? this.followed;
  }

  private read(): void {
    const { encounter, followed } = this;
    if (!followed) return;
    if (encounter?.file === followed.file && !this.lost && attempt(() => encounter.catchUp()).ok) return;
    const opened = attempt(() => new Encounter(followed.file));
    if (opened.ok) this.encounter = opened.value;
    this.lost = !opened.ok;
  }
}

/** An encounter that the GM is only preparing is a surprise for later. */
function latest(listings: readonly Listing[]): Listing | undefined {
  return listings
    .filter(({ phase, fought }) => fought && phase !== "setup")
    .sort((a, b) => inOrder(b.fought, a.fought))[0];
}
