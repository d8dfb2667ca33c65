import { findLog } from "../app/campaigns";
import { openDemo } from "../app/demo";
import { Encounter } from "../app/encounter";
import { Follower } from "../app/follower";
import { Problem } from "../engine/problem";
import type { Address } from "../phones/share";
import { Sharing } from "../phones/sharing";
import { findEncounter } from "../storage/catalog";
import { Preferences } from "../storage/preferences";
import { systemNamed } from "../systems";
import { App, type Route } from "../tui/app";
import { runInTerminal } from "../tui/terminal/session";
import { hasTerminal } from "./output";

function needTerminal(instead: string): void {
  if (!hasTerminal()) throw new Problem(`That screen needs a terminal. Without one, use: ${instead}`);
}

export interface ShareOptions extends Address {
  readonly share?: boolean;
}

function show(first: Route, sharing = new Sharing()): void {
  runInTerminal(<App first={first} preferences={new Preferences()} sharing={sharing} />);
}

/** The server is started first, so that a port in use is a plain line in the shell. */
async function play(encounter: Encounter, { share, host, port }: ShareOptions): Promise<void> {
  const sharing = new Sharing({ host, port });
  if (share) await sharing.start();
  if (sharing.state.problem) throw new Problem(sharing.state.problem);
  show({ to: "tracker", encounter, showsLink: share }, sharing);
}

export function home({ host, port }: Address): void {
  needTerminal("fray list, fray show NAME or fray run NAME SCRIPT (see fray --help)");
  show({ to: "home" }, new Sharing({ host, port }));
}

export function demo({ rules, seed, ...options }: ShareOptions & { rules?: string; seed?: number }): Promise<void> {
  needTerminal("fray new NAME, and then fray run NAME SCRIPT");
  return play(openDemo(systemNamed(rules), seed), options);
}

export function open(name: string, options: ShareOptions = {}): Promise<void> {
  needTerminal("fray show NAME, or fray run NAME SCRIPT");
  return play(Encounter.forPlay(findLog(name), "tracker"), options);
}

export function replay(name: string): void {
  needTerminal("fray show NAME --at STEP, or fray export NAME");
  const encounter = new Encounter(findLog(name));
  show({ to: "timeline", encounter });
}

export function watch(name: string | undefined): void {
  needTerminal("fray export NAME --players");
  const file = name === undefined ? undefined : findEncounter(name);
  show({ to: "watch", follower: new Follower(file) });
}
