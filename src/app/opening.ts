import { gather } from "./arrivals";
import { findLog } from "./campaigns";
import { Encounter } from "./encounter";

/** For a reader, who wants a camp or a fight as a player would find it. */
export function opened(file: string, looksAhead = false): Encounter {
  const encounter = Object.assign(new Encounter(file), { looksAhead });
  gather(encounter);
  return encounter;
}

export function openToRead(name: string): Encounter {
  return opened(findLog(name));
}
