import type { Fight } from "../engine/fight";
import type { Character } from "../engine/sheet";
import type { System } from "../engine/system";
import type { News, Recruit } from "../engine/verb";

export type Arrival = Omit<Recruit, "ids">;

/** The world outside the fight, as far as commands reach into it. */
export interface Sources {
  /** An id for one about to join under this name. */
  newId(name: string): string;
  readSheets(path: string): Character[];
  library(shelf: string): readonly { name: string }[];
  /** Hears which of the library's entries a command has taken. */
  took(entry: { name: string }): void;
  party(encounter: string | undefined): Arrival[];
  news(): News[];
}

export interface Context {
  readonly system: System;
  readonly fight: Fight;
  readonly sources: Sources;
}
