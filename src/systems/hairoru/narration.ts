import { get, hasTurn } from "../../engine/fight";
import { STAT_LABEL, type Stat } from "../../engine/sheet";
import { explained, worked } from "../../engine/terms";
import { type Line, span } from "../../engine/text";
import { counted, listed, signed } from "../../engine/words";
import { quietly, verdict } from "../common/d20-wording";
import type { Battle } from "./character";
import { EFFECT_NEEDS, EFFECTS } from "./effects";
import type { Defence, HairoruEvent, Throw } from "./events";
import { keepsAnAction } from "./ledger";
import { EXP_A_LEVEL, kindsAddedAt, levelAt, MILESTONES } from "./milestones";
import { movedFable } from "./reducer";
import { totalOf } from "./rolls";
import { expOf } from "./scores";

const RESULTS: Record<Defence, string> = {
  dodged: "Dodged",
  caught: "It lands",
  fumble: "Fumble",
  parry: "Parry",
  "hard block": "Hard block",
  "easy block": "Easy block",
};

function arithmetic({ die, terms, edge }: Throw): string {
  return worked([[die, edge ? (edge > 0 ? "(advantage)" : "(disadvantage)") : ""], ...terms]);
}

function totalled(lead: string, thrown: Throw): Line {
  const sums = thrown.terms.length > 0 || thrown.edge ? [span(`(${arithmetic(thrown)})`, "faint")] : [];
  return [span(`${lead} ${totalOf(thrown)}.`), ...sums];
}

export function working(event: HairoruEvent): Line | undefined {
  if (event.type === "attackRolled")
    return quietly(`roll ${arithmetic(event)} vs A/C ${explained(event.ac)}`, event.die);
  if (event.type === "defended")
    return quietly(
      `${event.how} ${arithmetic(event)} vs ${event.against}: ${RESULTS[event.result].toLowerCase()}`,
      event.die,
    );
  if (event.type === "attackResolved" && event.landed) return event.inCombo ? [span("in a combo", "faint")] : [];
}

/** In a combo all roll first, and then each hit is answered and settled in turn. */
export function attackerOf(events: readonly HairoruEvent[], index: number): string | undefined {
  const [event, next] = [events[index], events[index + 1]];
  const isAnswer = event?.type === "defended" || (event?.type === "actionsSpent" && next?.type === "defended");
  if (!isAnswer && event?.type !== "attackResolved") return;
  for (let at = index; at < events.length; at++) if (events[at]?.type === "attackResolved") return events[at]?.who;
}

export function narrate(event: HairoruEvent, fight: Battle): Line {
  const { sheet } = get(fight, event.who);
  const { name } = sheet;
  switch (event.type) {
    case "initiativeRolled":
      return totalled(`${name}:`, event);
    case "checked":
      if (event.passed === undefined) return totalled(`${name} checks:`, event);
      return [
        span(`${name} checks:`),
        verdict(event.die, event.passed, "Success", "Failure"),
        span(`(${arithmetic(event)} vs ${event.against})`, "faint"),
      ];
    case "attackRolled":
      return [
        span(`${arithmetic(event)} vs A/C ${explained(event.ac)}.`),
        verdict(event.die, event.hit, "Hit", "Miss"),
      ];
    case "defended": {
      const result = RESULTS[event.result];
      const held = event.result !== "caught" && event.result !== "fumble";
      return [
        span(`${name} tries to ${event.how}: ${arithmetic(event)} vs ${event.against}.`),
        verdict(event.die, held, result, result),
      ];
    }
    case "argued":
      return [span(`${name} argues by ${event.how}: ${arithmetic(event)}.`)];
    case "detained":
      return [span(`${name} is detained.`, "good")];
    case "disputeWon":
      return [span(`${name} wins the dispute.`, "good")];
    case "trained":
      return [
        span(
          `${name} trains: ${arithmetic(event)}, for ${event.exp} EXP: ${expOf(sheet)} → ${expOf(sheet) + event.exp}.`,
        ),
      ];
    case "actionsSpent":
      return hasTurn(fight, event.who)
        ? []
        : [span(`${name} reacts, and owes ${counted(event.count, "action")}.`, "faint")];
    case "attackResolved": {
      const { ledger } = get(fight, event.who);
      return keepsAnAction(fight, event) && ledger.left === 0
        ? [span("It did not land, which leaves 1 action.", "faint")]
        : [];
    }
    case "actionsBanked":
      return [span(`${name} is patient, and banks ${counted(event.count, "action")}.`)];
    case "actionsGranted":
      return [span(`${name} gains ${counted(event.count, "action")} for the next turn.`)];
    case "effectRolled": {
      const works = event.die >= EFFECT_NEEDS;
      if (event.inVain)
        return [span(`Effect die ${event.die} vs ${EFFECT_NEEDS}: no ${event.effect}, as ${event.inVain}.`, "faint")];
      return [
        span(
          `Effect die ${event.die} vs ${EFFECT_NEEDS}: ${works ? `${event.effect} (${EFFECTS.medium[event.effect]})` : "nothing"}.`,
          works ? "good" : "faint",
        ),
      ];
    }
    case "freeMoveGained":
      return [span(`${name} may move ${event.feet} feet for free.`)];
    case "fableMoved":
      return [
        span(
          `${name}'s Fable, for ${event.reason}: ${signed(sheet.fable)} → ${signed(movedFable(sheet, event.by))}.`,
          "accent",
        ),
      ];
    case "materialsLost":
      return [span(`${name}'s materials: ${sheet.materials} → ${sheet.materials - event.count}.`)];
    case "packMade":
      return [span(`${name} makes a x${event.grade} med-pack.`)];
    case "packUsed":
      return [span(`${name} uses a med-pack.`)];
    case "milestonePassed": {
      const { speed, xtra, attacks } = MILESTONES.find(({ exp }) => exp === event.exp) ?? {};
      const stats = Object.entries(event.stats).map(([stat, by]) => `${signed(by)} ${STAT_LABEL[stat as Stat]}`);
      const gains = [
        event.exp % EXP_A_LEVEL === 0 && `level ${levelAt(event.exp)}`,
        ...stats,
        speed && `${signed(speed)} speed`,
        xtra && `${signed(xtra)} Xtra dice`,
        attacks,
      ];
      return [span(`At ${event.exp} EXP: ${gains.filter(Boolean).join(", ")}.`, "good")];
    }
    case "pickOwed":
      return [span(`${name} is owed a ${listed(kindsAddedAt(event.exp))}.`, "warn")];
    case "pickTaken":
      return [span(`That is the attack owed from ${event.exp} EXP.`, "faint")];
    case "learned":
      return [span(`${name} learns ${event.move.name} (${event.move.type} ${event.move.level}).`, "good")];
    default:
      return [];
  }
}
