import type { CommonEvent } from "../../engine/events";
import { get } from "../../engine/fight";
import { memoize } from "../../engine/memoize";
import { replaceSheet } from "../../engine/reducer";
import { STATS } from "../../engine/sheet";
import { takeRank } from "../../engine/turn-order";
import type { Battle, Fighter, Gear, HabeltopSheet } from "./character";
import { passed } from "./checks";
import type { HabeltopEvent } from "./events";

export const BANDS = ["Quick", "Enemies", "Slow"] as const;

export function evolve(
  rules: { maxHealth(sheet: HabeltopSheet): number },
  fight: Battle,
  event: HabeltopEvent | CommonEvent,
): void {
  if (!("who" in event) || event.type === "removed") return;
  const who = get(fight, event.who);
  const { sheet } = who;
  switch (event.type) {
    case "turnBegan":
    case "turnShared":
      who.ledger = { acted: 0, moved: 0 };
      break;
    case "died":
      who.conditions = who.conditions.filter(({ name }) => name !== "stance");
      break;
    case "actionTaken":
      who.ledger.acted += 1;
      break;
    case "moved":
    case "stood":
      who.ledger.moved += event.feet;
      break;
    case "checked":
      if (event.purpose === "order") takeRank(fight, who, BANDS.indexOf(passed(event.check) ? "Quick" : "Slow"));
      break;
    case "enemyPlaced":
      takeRank(fight, who, BANDS.indexOf("Enemies"));
      break;
    case "reloadRolled":
      if (event.die <= event.rate) who.sheet = withLoaded(who, event.weapon, false);
      break;
    case "reloaded":
      who.sheet = withLoaded(who, event.weapon, true);
      break;
    case "scarred":
      replaceSheet(rules, who, { ...sheet, scars: [...sheet.scars, event.note] });
      break;
    case "injured":
      replaceSheet(rules, who, { ...sheet, injuries: [...sheet.injuries, event.injury] });
      break;
    case "cured": {
      const latest = sheet.injuries.findLastIndex(({ stat }) => stat === event.stat);
      replaceSheet(rules, who, { ...sheet, injuries: sheet.injuries.toSpliced(latest, 1) });
      break;
    }
    case "levelled": {
      const stats = { ...sheet.stats };
      for (const stat of STATS) if (event.dice[stat] > stats[stat]) stats[stat] += 1;
      replaceSheet(rules, who, { ...sheet, level: sheet.level + 1, stats });
      break;
    }
    case "skillTested": {
      const level = sheet.skills[event.skill] ?? 0;
      if (event.die > level)
        replaceSheet(rules, who, { ...sheet, skills: { ...sheet.skills, [event.skill]: level + 1 } });
      break;
    }
  }
}

/** The same sheet gives the same one again, so that a forecast works out its scores only once. */
const reloadings = memoize((_: HabeltopSheet) => new Map<string, HabeltopSheet>());

function withLoaded({ sheet }: Fighter, weapon: string, isLoaded: boolean): HabeltopSheet {
  const marked = ({ loaded: _, ...gear }: Gear): Gear => (isLoaded ? gear : { ...gear, loaded: false });
  const [known, key] = [reloadings(sheet), `${isLoaded} ${weapon}`];
  if (!known.has(key))
    known.set(key, { ...sheet, items: sheet.items.map((gear) => (gear.name === weapon ? marked(gear) : gear)) });
  return known.get(key) as HabeltopSheet;
}
