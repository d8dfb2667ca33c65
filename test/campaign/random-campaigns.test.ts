import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createCampaign } from "../../src/app/campaigns";
import { Encounter } from "../../src/app/encounter";
import { archiveLog, copyEncounter, renameLog } from "../../src/app/encounters";
import { findEncounter } from "../../src/storage/catalog";
import { inHome } from "../../src/storage/home";
import { systemNamed } from "../../src/systems";
import { encounterUnder, inLog, party } from "../support/campaign";

const MOVES = [
  "fight",
  "prepare",
  "play",
  "copy",
  "fork",
  "loot",
  "rest",
  "christen",
  "note",
  "undo",
  "false start",
  "rename",
  "archive",
  "forget",
] as const;

/** What a GM would have on paper. Each step that moves anyone keeps the way to take it back. */
interface Paper {
  name: string;
  health: number;
  money: number;
}

test.each(["habeltop", "hairoru"])("a random %s campaign keeps its party right", (rules) => {
  const made = new Set<string>();
  let count = 0;
  const fresh = () => `Log ${++count}`;
  const moves = fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.nat(99), fc.integer({ min: 1, max: 9 })), {
    minLength: 20,
    maxLength: 30,
  });
  const play = (script) => {
    fs.rmSync(inHome(), { recursive: true });
    const { name: camp } = createCampaign(fresh(), systemNamed(rules));
    inLog(camp, "add Ada hp=500", "add Bo hp=500");
    const paper: Paper[] = ["Ada", "Bo"].map((name) => ({ name, health: 500, money: 0 }));
    const [begun, prepared]: string[][] = [[], []];
    let last: { back(): void } | undefined;

    for (const [move, pick, amount] of script) {
      const index = pick % 2;
      const who = paper[index];
      const [old, ready] = [begun[pick % begun.length], prepared[pick % prepared.length]];
      // By the name that they have in that log, which may be an old one.
      const nameIn = (log) => inLog(log).encounter.fight.combatants.find(({ number }) => number === index).sheet.name;
      const change = (log, line, to: Partial<Paper>) => {
        const before = { ...who };
        inLog(log, line.replace("$", nameIn(log)));
        Object.assign(who, to);
        last = { back: () => inLog(log, "undo") && Object.assign(who, before) };
      };
      const fight = (log) => {
        inLog(log, "start");
        begun.push(log);
        change(log, `damage $ ${amount}`, { health: who.health - amount });
      };
      const setUp = () => encounterUnder(rules, fresh(), "party", "add Imp hp=5").encounter.name;
      const copyOf = (log) => new Encounter(copyEncounter(new Encounter(findEncounter(log)), fresh())).name;
      const killIn = (log) => inLog(log, `kill ${nameIn(log)}`);
      const former = last;
      last = undefined;

      if (move === "fight") fight(setUp());
      else if (move === "prepare") prepared.push(setUp());
      else if (move === "play" && ready) fight(prepared.splice(prepared.indexOf(ready), 1)[0]);
      else if (move === "copy" && ready) fight(copyOf(ready));
      else if (move === "fork" && old) killIn(copyOf(old));
      else if (move === "loot" && old) change(old, `give $ "${amount} money"`, { money: who.money + amount });
      else if (move === "rest") change(camp, "rest $", { health: 500 });
      else if (move === "christen")
        change(camp, `rename $ N${"abcdefghi"[amount - 1]}${++count}x`, {
          name: `N${"abcdefghi"[amount - 1]}${count}x`,
        });
      else if (move === "note" && old) inLog(old, "note later", "next");
      else if (move === "undo" && former) former.back();
      else if (move === "false start" && ready) inLog(ready, "start", "undo");
      else if (move === "rename" && old)
        renameLog(findEncounter(begun.splice(begun.indexOf(old), 1, fresh())[0]), `Log ${count}`);
      else if (move === "archive" && old) archiveLog(findEncounter(begun.splice(begun.indexOf(old), 1)[0]));
      else if (move === "forget") fs.rmSync(inHome("cache"), { recursive: true, force: true });
      else continue;
      made.add(move);
      expect(party(camp), move).toMatchObject(paper);
    }
  };
  fc.assert(fc.property(moves, play), { numRuns: Number(process.env.FRAY_RUNS ?? 12) });
  expect([...made].sort()).toEqual([...MOVES].sort());
});
