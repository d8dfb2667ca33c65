import { get } from "../../engine/fight";
import { STAT_LABEL, STATS } from "../../engine/sheet";
import { explained, worked } from "../../engine/terms";
import { type Line, span } from "../../engine/text";
import { quietly, verdict } from "../common/d20-wording";
import type { Battle } from "./character";
import { passed } from "./checks";
import type { Check, HabeltopEvent, Purpose } from "./events";

const CHECKS: Record<Purpose, [doing: string, success: string, failure: string]> = {
  order: ["", "Quick", "Slow"],
  attack: [" rolls", "Hit", "Miss"],
  dodge: [" tries to dodge", "Dodged", "Hit"],
  injury: [" resists injury", "Passed", "Failed"],
  revive: [" tries to revive", "Success", "Failure"],
  treat: [" tries treatment", "Success", "Failure"],
  save: [" saves", "Saved", "Failed"],
  morale: [" checks morale", "Holds", "Breaks"],
  check: [" checks", "Success", "Failure"],
};

function arithmetic({ die, terms, against }: Check): string {
  return `${worked([[die, ""], ...terms])} vs ${explained(against)}`;
}

export function working(event: HabeltopEvent): Line | undefined {
  if (event.type === "retaliated") return [span("not dodged, to retaliate", "faint")];
  if (event.type !== "checked" || (event.purpose !== "attack" && event.purpose !== "dodge")) return;
  return quietly(`${event.purpose === "dodge" ? "dodge" : "roll"} ${arithmetic(event.check)}`, event.check.die);
}

export function narrate(event: HabeltopEvent, fight: Battle): Line {
  const { name, stats, level, skills } = get(fight, event.who).sheet;
  switch (event.type) {
    case "checked": {
      const { check } = event;
      const [doing, success, failure] = CHECKS[event.purpose];
      const outcome = verdict(check.die, passed(check), success, failure);
      return [span(`${name}${doing}:`), outcome, span(`(${arithmetic(check)})`, "faint")];
    }
    case "retaliated":
      return [span(`${name} takes the hit to retaliate.`)];
    case "reloadRolled":
      return event.die <= event.rate
        ? [
            span(`${name}'s ${event.weapon} is EMPTY.`, "warn"),
            span(`(Reload die ${event.die} vs rate ${event.rate})`, "faint"),
          ]
        : [span(`Reload die ${event.die} vs rate ${event.rate}: still loaded.`, "faint")];
    case "reloaded":
      return [span(`${name} reloads ${event.weapon}.`)];
    case "scarred":
      return [span(`${name} is left with ${event.note}.`, "warn")];
    case "injured": {
      const { stat, note } = event.injury;
      return [span(`${name} has a major injury${note ? ` (${note})` : ""}: -2 ${STAT_LABEL[stat]}.`, "bad")];
    }
    case "cured":
      return [span(`${name}'s ${STAT_LABEL[event.stat]} injury is healed.`, "good")];
    case "levelled": {
      const rolls = STATS.map((stat) => rise(STAT_LABEL[stat], event.dice[stat], stats[stat]));
      return [span(`${name} reaches level ${level + 1}.`, "good"), ...rolls];
    }
    case "skillTested":
      return [rise(event.skill, event.die, skills[event.skill] ?? 0)];
    default:
      return [];
  }
}

function rise(label: string, die: number, score: number): Line[number] {
  return die > score
    ? span(`${label} ${score} → ${score + 1} (rolled ${die}).`, "good")
    : span(`${label} stays ${score} (rolled ${die}).`, "faint");
}
