import { findLog } from "../app/campaigns";
import { openDemo } from "../app/demo";
import { Encounter } from "../app/encounter";
import { Follower } from "../app/follower";
import { layoutIsReady } from "../bundle/yoga";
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

async function show(first: Route, sharing = new Sharing()): Promise<void> {
  await layoutIsReady;
  runInTerminal(<App first={first} preferences={new Preferences()} sharing={sharing} />);
}

/** The server is started first, so that a port in use is a plain line in the shell. */
async function play(encounter: Encounter, { share, host, port }: ShareOptions): Promise<void> {
  const sharing = new Sharing({ host, port });
  if (share) await sharing.start();
  if (sharing.state.problem) throw new Problem(sharing.state.problem);
  return show({ to: "tracker", encounter, showsLink: share }, sharing);
}

export function home({ host, port }: Address): Promise<void> {
  needTerminal("fray list, fray show NAME or fray run NAME SCRIPT (see fray --help)");
  return show({ to: "home" }, new Sharing({ host, port }));
}

export function demo({ rules, seed, ...options }: ShareOptions & { rules?: string; seed?: number }): Promise<void> {
  needTerminal("fray new NAME, and then fray run NAME SCRIPT");
  return play(openDemo(systemNamed(rules), seed), options);
}

export function open(name: string, options: ShareOptions = {}): Promise<void> {
  needTerminal("fray show NAME, or fray run NAME SCRIPT");
  return play(Encounter.forPlay(findLog(name), "tracker"), options);
}

export function replay(name: string): Promise<void> {
  needTerminal("fray show NAME --at STEP, or fray export NAME");
  const encounter = new Encounter(findLog(name));
  return show({ to: "timeline", encounter });
}

export function watch(name: string | undefined): Promise<void> {
  needTerminal("fray export NAME --players");
  const file = name === undefined ? undefined : findEncounter(name);
  return show({ to: "watch", follower: new Follower(file) });
}
