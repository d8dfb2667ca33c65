import { D20, d } from "../../engine/dice";
import { choose, roll } from "../../engine/procedure";
import { STAT_LABEL, STATS, type Stat } from "../../engine/sheet";
import { TARGETS, type Verb } from "../../engine/verb";
import { listed } from "../../engine/words";
import { grown, living } from "../common/health";
import type { Fighter } from "./character";
import type { Edition } from "./edition";
import { type HabeltopEvent, type HabeltopProcedure, verb } from "./events";

export function levelUpVerb(edition: Edition): Verb<Fighter, HabeltopEvent> {
  return verb({
    name: "levelup",
    group: "Between fights",
    summary: "Gain a level, and roll to raise each stat",
    campKey: "l",
    params: { target: TARGETS },
    asks: [...STATS, ...(edition.skillLevels ? ["skill", "skill.roll"] : [])],
    *play(_, { target }) {
      for (const who of yield* living(target)) yield* levelUp(edition, who);
    },
  });
}

function* levelUp(edition: Edition, who: Fighter): HabeltopProcedure {
  const { sheet, maxHealth } = who;
  const dice = {} as Record<Stat, number>;
  const series = `${sheet.name}'s ${listed(Object.values(STAT_LABEL), "and")}`;
  for (const stat of STATS) {
    const label = `${sheet.name}'s ${STAT_LABEL[stat]} of ${sheet.stats[stat]}`;
    dice[stat] = yield* roll({
      ask: "roll",
      name: stat,
      owner: who,
      label,
      dice: D20,
      needs: sheet.stats[stat] + 1,
      goal: "to rise",
      series,
    });
  }
  yield { type: "levelled", who: who.id, dice };
  if (edition.skillLevels) yield* practise(who);
  yield* grown(who, maxHealth);
}

function* practise(who: Fighter): HabeltopProcedure {
  const { skills, name } = who.sheet;
  const options = Object.entries(skills).map(([value, level]) => ({ value, detail: `level ${level}` }));
  if (options.length === 0) return;
  const skill = yield* choose({
    ask: "choice",
    name: "skill",
    owner: who,
    label: `Which skill does ${name} try to raise?`,
    options,
  });
  const die = yield* roll({
    ask: "roll",
    name: "skill.roll",
    owner: who,
    label: `${name}'s ${skill}`,
    dice: d(6),
    needs: (skills[skill] ?? 0) + 1,
    goal: "to rise",
  });
  yield { type: "skillTested", who: who.id, skill, die };
}
