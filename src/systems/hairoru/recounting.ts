import { get, isEnemy } from "../../engine/fight";
import type { Presentation } from "../../engine/system";
import { recountCheck } from "../common/d20-wording";
import { isRanged } from "./attack";
import type { Battle, Fighter } from "./character";
import type { Defence, HairoruEvent } from "./events";
import { EXP_A_LEVEL, levelAt } from "./milestones";
import { movesOf } from "./moves";
import { movedFable } from "./reducer";

const ESCAPES: Partial<Record<Defence, string>> = {
  dodged: "dodged",
  parry: "parried",
  "hard block": "blocked",
  "easy block": "blocked",
};

export const recounting: Pick<Presentation<Fighter, HairoruEvent>, "recount" | "landing" | "escape"> = {
  recount,
  landing(who, name) {
    const move = movesOf(who).find((one) => one.name === name);
    return { verb: move && isRanged(who, move) ? "shot" : "hit", named: true };
  },
  escape: (event) => (event.type === "defended" ? ESCAPES[event.result] : undefined),
};

function recount(event: HairoruEvent, fight: Battle, name: string, whole: boolean): string | undefined {
  if (event.type === "detained") return `${name} was detained.`;
  if (event.type === "defended" && event.result === "fumble" && whole) return `${name} fumbled a block.`;
  if (isEnemy(get(fight, event.who))) return;
  switch (event.type) {
    case "checked":
      return recountCheck(name, event.die, event.terms, event.passed);
    case "actionsBanked":
      return `${name} bided their time.`;
    case "fableMoved": {
      const { sheet } = get(fight, event.who);
      const moves = movedFable(sheet, event.by) !== sheet.fable;
      return whole && moves ? `${name}'s Fable ${event.by > 0 ? "rose" : "fell"}, for ${event.reason}.` : undefined;
    }
    case "argued":
      return `${name} argued by ${event.how}.`;
    case "disputeWon":
      return `${name} won the dispute.`;
    case "packMade":
      return `${name} made a med-pack.`;
    case "trained":
      return event.exp > 0 ? `${name} trained for ${event.exp} EXP.` : undefined;
    case "milestonePassed":
      return event.exp % EXP_A_LEVEL === 0 ? `${name} reached level ${levelAt(event.exp)}.` : undefined;
    case "learned":
      return `${name} learned ${event.move.name}.`;
  }
}
