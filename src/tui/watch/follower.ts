import fs from "node:fs";
import { Encounter } from "../../app/encounter";
import { attempt } from "../../engine/problem";
import { listEncounters } from "../../storage/catalog";
import { onDisk } from "../../storage/disk";
import { inHome } from "../../storage/home";

/** Keeps up with an encounter that another program is playing: the one named, or whichever was written last. */
export class Follower {
  encounter: Encounter | undefined;
  /** The log cannot be read just now, so what is shown may be out of date. */
  lost = false;
  private readonly watcher: fs.FSWatcher;

  constructor(
    private readonly only: string | undefined,
    changed: () => void,
  ) {
    const folder = inHome("encounters");
    this.watcher = onDisk(`watch ${folder}`, () => {
      fs.mkdirSync(folder, { recursive: true });
      return fs.watch(folder, (_, name) => {
        if (name?.endsWith(".jsonl")) this.look(inHome("encounters", name));
        changed();
      });
    });
    if (only) this.encounter = new Encounter(only);
    else this.look(listEncounters().find(({ phase }) => phase && phase !== "setup")?.file);
  }

  stop(): void {
    this.watcher.close();
  }

  private look(file: string | undefined): void {
    const { encounter } = this;
    if (!file || (this.only && file !== this.only)) return;
    if (file === encounter?.file && !this.lost) {
      this.lost = !attempt(() => encounter.catchUp()).ok;
      return;
    }
    const opened = attempt(() => new Encounter(file));
    // An encounter that the GM is only preparing is a surprise for later.
    if (!opened.ok || (!this.only && opened.value.fight.phase === "setup")) return;
    this.encounter = opened.value;
    this.lost = false;
  }
}
