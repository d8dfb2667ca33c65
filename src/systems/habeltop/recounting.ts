import { get, isEnemy } from "../../engine/fight";
import { STAT_LABEL, STAT_NAMES, STATS } from "../../engine/sheet";
import type { Presentation } from "../../engine/system";
import { listed } from "../../engine/words";
import { recountCheck } from "../common/d20-wording";
import type { Battle, Fighter } from "./character";
import { passed } from "./checks";
import type { HabeltopEvent } from "./events";
import { weaponsOf } from "./weapons";

export const recounting: Pick<Presentation<Fighter, HabeltopEvent>, "recount" | "landing" | "escape"> = {
  recount,
  landing({ sheet }, name) {
    const weapon = weaponsOf(sheet).find((one) => one.name === name);
    return { verb: weapon?.ranged && weapon.gear.weapon !== "thrown" ? "shot" : "hit" };
  },
  escape: (event) => (event.type === "checked" && event.purpose === "dodge" ? "dodged" : undefined),
};

function recount(event: HabeltopEvent, fight: Battle, name: string): string | undefined {
  const who = get(fight, event.who);
  const { stats, level } = who.sheet;
  if (isEnemy(who)) return;
  switch (event.type) {
    case "checked":
      if (event.purpose === "check" || event.purpose === "save")
        return recountCheck(name, event.check.die, event.check.terms, passed(event.check));
      if (event.purpose === "treat") return `${name}'s treatment ${passed(event.check) ? "worked" : "failed"}.`;
      return event.purpose === "revive" && !passed(event.check)
        ? `${name} tried to bring someone round, in vain.`
        : undefined;
    case "reloadRolled":
      return event.die <= event.rate ? `${name}'s ${event.weapon} ran empty.` : undefined;
    case "reloaded":
      return `${name} reloaded.`;
    case "scarred":
      return `${name} was left with ${event.note}.`;
    case "injured":
      return `${name} took a major injury to ${STAT_NAMES[event.injury.stat]}${event.injury.note ? `: ${event.injury.note}` : ""}.`;
    case "cured":
      return `${name}'s injury to ${STAT_NAMES[event.stat]} was healed.`;
    case "levelled": {
      const risen = STATS.filter((stat) => event.dice[stat] > stats[stat]).map((stat) => STAT_LABEL[stat]);
      return `${name} reached level ${level + 1}${risen.length > 0 ? `, and gained in ${listed(risen, "and")}` : ""}.`;
    }
  }
}
