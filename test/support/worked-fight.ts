import { expect } from "vitest";
import { Table } from "./table";

function lookUp(state, path: string) {
  if (path === "order") return state.combatants.map((one) => one.name).join();
  const [name, field, inner] = path.split(".");
  if (!field) return state[name];
  const who = state.combatants.find((one) => one.name === name);
  if (field === "conditions" || field === "injuries")
    return who[field]
      .map((one) => one.name ?? one.stat)
      .sort()
      .join();
  if (field === "scars") return who.scars.length;
  const value = who[field] ?? who.weapons.find((weapon) => weapon.name === field);
  return inner ? value[inner] : value;
}

/** Plays a script in which `#>` states what must now hold, and `#x COMMAND # CAUSE` must be refused so. */
export function playWorkedFight(rules: string, script: string) {
  const table = new Table(rules);
  for (const line of script.split("\n")) {
    if (line.startsWith("#x")) table.refuses(...(line.slice(2).split(/ +# /) as [string, string]));
    else if (!line.startsWith("#>")) table.when(line);
    else {
      for (const [path, wanted] of line
        .slice(2)
        .split(";")
        .map((claim) => claim.trim().split("="))) {
        expect(String(lookUp(table.reopen().state, path)), line).toBe(wanted);
      }
    }
  }
  return table;
}
