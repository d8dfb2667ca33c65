import { STAT_LABEL, type Stat } from "../../engine/fight";
import { choose, giveUp, optionsOf } from "../../engine/procedure";
import { TARGET, type Verb } from "../../engine/verb";
import { cannotAct, edgeOf, outOfReach } from "../common/actions";
import { betweenFights } from "../common/fight-verbs";
import { CHECK_PARAMS, STAT } from "./actions";
import type { Fighter } from "./character";
import { makeCheck, namedSkills, passed, spendHelp, testOf, UNOPPOSED } from "./checks";
import type { Edition } from "./edition";
import { action, type HabeltopEvent, verb } from "./events";

const INJURED = { ...TARGET, prefer: (who: Fighter): boolean => who.sheet.injuries.length > 0 };

export function treatmentVerbs(edition: Edition): Verb<Fighter, HabeltopEvent>[] {
  return [
    action({
      name: "treat",
      group: "Between fights",
      summary: "Try to remove a major injury",
      params: { target: INJURED, ...CHECK_PARAMS },
      asks: ["injury", "roll", "worsen"],
      unavailable: (fight, healer) => betweenFights(fight) ?? cannotAct(healer),
      *play(fight, { target, skills, adv, dis }, healer) {
        const { name, injuries } = target.sheet;
        const refusal = outOfReach(target);
        if (refusal) yield refusal;
        if (injuries.length === 0) yield* giveUp(`${name} has no injury to treat.`);
        const options = [...new Map(injuries.map(({ stat, note }) => [stat, { value: stat, detail: note }])).values()];
        const stat = yield* choose<Stat>({
          ask: "choice",
          name: "injury",
          owner: target,
          label: `Which of ${name}'s injuries?`,
          options,
        });
        const bonuses = yield* namedSkills(edition, fight, healer, skills);
        const test = testOf(healer, "int", UNOPPOSED, bonuses, edgeOf((yield* spendHelp(healer)) || adv, dis));
        if (passed(yield* makeCheck(test, "treat", `${healer.sheet.name} treats ${name}`))) {
          yield { type: "cured", who: target.id, stat };
        } else if (bonuses.length === 0) {
          const worsens = yield* choose({
            ask: "choice",
            name: "worsen",
            owner: target,
            label: "Does the untrained attempt make it worse?",
            options: optionsOf(["no", "yes"]),
          });
          if (worsens === "yes") yield { type: "injured", who: target.id, injury: { stat, note: "botched treatment" } };
        }
      },
    }),
    verb({
      name: "injure",
      group: "Health",
      summary: "Give a major injury",
      params: { target: TARGET, stat: STAT, note: { kind: "word", rest: true, optional: true } },
      *play(_, { target, stat, note }) {
        yield { type: "injured", who: target.id, injury: { stat: stat as Stat, ...(note && { note }) } };
      },
    }),
    verb({
      name: "cure",
      group: "Health",
      summary: "Remove a major injury, with no check",
      params: { target: INJURED, stat: STAT },
      *play(_, { target, stat }) {
        if (!target.sheet.injuries.some((injury) => injury.stat === stat))
          yield* giveUp(`${target.sheet.name} has no ${STAT_LABEL[stat as Stat]} injury.`);
        yield { type: "cured", who: target.id, stat: stat as Stat };
      },
    }),
  ];
}
