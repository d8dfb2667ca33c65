import { createCampaign } from "../../src/app/campaigns";
import { Encounter } from "../../src/app/encounter";
import { createEncounter } from "../../src/app/encounters";
import { runScript } from "../../src/app/script";
import { Session } from "../../src/app/session";
import { systemNamed } from "../../src/systems";

export function prepared(name: string, script: string, rules = "habeltop", campaign = undefined) {
  const encounter = Encounter.forPlay(createEncounter(name, systemNamed(rules), { campaign }), "command");
  runScript(new Session(encounter), { text: script, label: name });
  encounter.close();
  return encounter;
}

const pick = (names: string[]) => names[Math.floor(Math.random() * names.length)];

/** Eight combatants trading attacks, with a fresh seed and fresh targets each run. */
export function longFight(name: string, steps: number) {
  const [party, enemies] = [
    ["ada", "bram", "cleo"],
    ["ban1", "ban2", "archer", "wolf", "boar"],
  ];
  const lines = ["load fixtures/fights/mill.yaml", "add Wolf", "add Boar", "set party,enemies hp=900", "start"];
  while (lines.length < steps - 1) {
    const [attacker, target] = Math.random() < 0.5 ? [party, enemies] : [enemies, party];
    lines.push(`attack ${pick(target)} by=${pick(attacker)} defend=dodge force`, "next");
    if (lines.length % 40 < 2) lines.push("heal party,enemies 40");
  }
  // In one campaign, contenders that take turns would each have to read the others' logs again at every turn.
  const campaign = createCampaign(`Campaign of ${name}`, systemNamed("habeltop"));
  return prepared(name, [...lines.slice(0, steps - 1), "damage wolf 1"].join("\n"), "habeltop", campaign);
}
