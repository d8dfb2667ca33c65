import type { System } from "../engine/system";
import { freeName } from "../storage/catalog";
import { Encounter } from "./encounter";
import { createEncounter } from "./encounters";
import { runScript } from "./script";
import { Session } from "./session";

/** Each demo is a new encounter, so that none that was played is lost. */
export function openDemo(system: System, seed?: number): Encounter {
  const encounter = Encounter.forPlay(
    createEncounter(freeName(system.demo.name), system, { demo: true, seed }),
    "tracker",
  );
  runScript(new Session(encounter), { text: system.demo.script, label: "demo" });
  return encounter;
}
