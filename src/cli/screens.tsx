import { findLog } from "../app/campaigns";
import { openDemo } from "../app/demo";
import { Encounter } from "../app/encounter";
import { Follower } from "../app/follower";
import { Problem } from "../engine/problem";
import { findEncounter } from "../storage/catalog";
import { Preferences } from "../storage/preferences";
import { systemNamed } from "../systems";
import { App, type Route } from "../tui/app";
import { runInTerminal } from "../tui/terminal/session";
import { hasTerminal } from "./output";

function needTerminal(instead: string): void {
  if (!hasTerminal()) throw new Problem(`That screen needs a terminal. Without one, use: ${instead}`);
}

function show(first: Route): void {
  runInTerminal(<App first={first} preferences={new Preferences()} />);
}

export function home(): void {
  needTerminal("fray list, fray show NAME or fray run NAME SCRIPT (see fray --help)");
  show({ to: "home" });
}

export function demo({ rules, seed }: { rules?: string; seed?: number }): void {
  needTerminal("fray new NAME, and then fray run NAME SCRIPT");
  const encounter = openDemo(systemNamed(rules), seed);
  show({ to: "tracker", encounter });
}

export function open(name: string): void {
  needTerminal("fray show NAME, or fray run NAME SCRIPT");
  const encounter = Encounter.forPlay(findLog(name), "tracker");
  show({ to: "tracker", encounter });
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
