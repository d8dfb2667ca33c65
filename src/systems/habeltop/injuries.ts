import { has, isEnemy } from "../../engine/fight";
import { choose, write } from "../../engine/procedure";
import { STAT_LABEL, STATS, type Stat } from "../../engine/sheet";
import type { Term } from "../../engine/terms";
import { cleared } from "../common/conditions";
import { damaged } from "../common/health";
import type { Fighter } from "./character";
import { makeCheck, passed, type Setting, testOf } from "./checks";
import type { HabeltopProcedure } from "./events";
import { statOf } from "./stats";

export const INJURY_ASKS = ["con", "injury", "injury.note", "scar"];

export function* sufferDamage(setting: Setting, who: Fighter, terms: Term[], by?: Fighter): HabeltopProcedure {
  const health = who.health + who.temp;
  const blow = damaged(who, terms, by);
  yield blow;
  if (who.health === 0 && has(who, "stance")) yield cleared(who, "stance");
  if (blow.amount > health && !isEnemy(who) && who.fate !== "dead") yield* resistInjury(setting, who);
}

function* resistInjury(setting: Setting, who: Fighter): HabeltopProcedure {
  const { name } = who.sheet;
  const check = yield* makeCheck(
    testOf(setting, who, "injury", "con"),
    `${name} checks CON against injury (a 1 is death)`,
    {
      name: "con",
    },
  );
  if (check.die === 1) {
    yield { type: "died", who: who.id };
  } else if (passed(check)) {
    yield { type: "scarred", who: who.id, note: (yield* describe(who, "scar", `${name}'s scar`)) || "a scar" };
  } else {
    const options = STATS.map((value) => ({
      value,
      detail: `now ${statOf(who, value)}`,
      gloss: `${who.sheet.stats[value]} on your sheet`,
    }));
    const stat = yield* choose<Stat>({
      ask: "choice",
      name: "injury",
      owner: who,
      label: `${name} takes a major injury, to which stat?`,
      options,
    });
    const note = yield* describe(who, "injury.note", `${name}'s ${STAT_LABEL[stat]} injury`);
    yield { type: "injured", who: who.id, injury: { stat, ...(note && { note }) } };
  }
}

function* describe(owner: Fighter, name: string, subject: string): HabeltopProcedure<string> {
  return yield* write({ ask: "writing", name, owner, label: `Describe ${subject}, if you like`, fallback: "" });
}
