import { openDemo } from "../app/demo";
import { Encounter } from "../app/encounter";
import { Problem } from "../engine/problem";
import { findEncounter } from "../storage/catalog";
import { systemNamed } from "../systems";
import { Home } from "../tui/home/home";
import { runScreen } from "../tui/terminal/session";
import { Timeline } from "../tui/timeline/timeline";
import { Tracker } from "../tui/tracker/tracker";
import { Watch } from "../tui/watch/watch";
import { hasTerminal } from "./output";

function needTerminal(instead: string): void {
  if (!hasTerminal()) throw new Problem(`That screen needs a terminal. Without one, use: ${instead}`);
}

export function home(): void {
  needTerminal("fray list, fray show NAME or fray run NAME SCRIPT (see fray --help)");
  runScreen((desk) => new Home(desk));
}

export function demo({ rules, seed }: { rules?: string; seed?: number }): void {
  needTerminal("fray new NAME, and then fray run NAME SCRIPT");
  const encounter = openDemo(systemNamed(rules), seed);
  runScreen((desk) => new Tracker(desk, encounter));
}

export function open(name: string): void {
  needTerminal("fray show NAME, or fray run NAME SCRIPT");
  const encounter = Encounter.forPlay(findEncounter(name), "tracker");
  runScreen((desk) => new Tracker(desk, encounter));
}

export function replay(name: string): void {
  needTerminal("fray show NAME --at STEP, or fray export NAME");
  const encounter = new Encounter(findEncounter(name));
  runScreen((desk) => new Timeline(desk, encounter));
}

export function watch(name: string | undefined): void {
  needTerminal("fray export NAME --players");
  const file = name === undefined ? undefined : findEncounter(name);
  runScreen((desk) => new Watch(desk, file));
}
