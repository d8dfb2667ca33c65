import fs from "node:fs";
import { expect, test } from "vitest";
import { FIGHTS } from "./support/table";
import { playWorkedFight } from "./support/worked-fight";

test.each(fs.readdirSync(FIGHTS).filter((name) => name.endsWith(".fray")))("%s holds", (name) => {
  const script = fs.readFileSync(`${FIGHTS}/${name}`, "utf8");
  const rules = /^# rules: (\S+)/.exec(script)[1];
  expect(playWorkedFight(rules, script).state.rules).toBe(rules);
});
