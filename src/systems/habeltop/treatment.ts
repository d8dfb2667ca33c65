import { isPresent, isUp } from "../../engine/fight";
import { choose, giveUp, type Option, optionsOf } from "../../engine/procedure";
import { STAT_LABEL, type Stat } from "../../engine/sheet";
import { TARGET, type Verb } from "../../engine/verb";
import { cannotAct, edgeOf, outOfReach, refuse } from "../common/actions";
import { betweenFights } from "../common/fight-verbs";
import type { Battle, Fighter } from "./character";
import { CHECK_PARAMS, isSkilled, makeCheck, namedBonuses, passed, STAT, spendHelp, type Test, testOf } from "./checks";
import type { Edition } from "./edition";
import { action, type HabeltopEvent, type HabeltopProcedure, verb } from "./events";
import { statOf } from "./stats";

const INJURED = { ...TARGET, prefer: (who: Fighter): boolean => who.sheet.injuries.length > 0 };

function healersIn({ combatants }: Battle): Option[] {
  if (!combatants.some((who) => isPresent(who) && who.sheet.injuries.length > 0)) return [];
  return combatants
    .filter(isUp)
    .sort((a, b) => statOf(b, "int") - statOf(a, "int"))
    .map((who) => ({
      value: who.sheet.name,
      detail: [`INT ${statOf(who, "int")}`, ...Object.keys(who.sheet.skills)].join(", "),
    }));
}

function* treat(owner: Fighter, test: Test): HabeltopProcedure {
  const { name, injuries } = owner.sheet;
  const options = [...new Map(injuries.map(({ stat, note }) => [stat, { value: stat, detail: note }])).values()];
  const stat = yield* choose<Stat>({
    ask: "choice",
    name: "injury",
    owner,
    label: `Which of ${name}'s injuries?`,
    options,
  });
  const check = yield* makeCheck(test, `${test.who.sheet.name} treats ${name}`);
  if (passed(check)) {
    yield { type: "cured", who: owner.id, stat };
  } else if (!isSkilled(test.who, check)) {
    const label = "Does the untrained attempt make it worse?";
    const worsens = yield* choose({ ask: "choice", name: "worsen", owner, label, options: optionsOf(["no", "yes"]) });
    if (worsens === "yes") yield { type: "injured", who: owner.id, injury: { stat, note: "botched treatment" } };
  }
}

export function treatmentVerbs(edition: Edition): Verb<Fighter, HabeltopEvent>[] {
  return [
    action({
      name: "treat",
      group: "Between fights",
      summary: "Try to remove a major injury from each",
      campKey: "h",
      params: { target: { ...INJURED, kind: "combatants" }, ...CHECK_PARAMS },
      asks: ["injury", "roll", "worsen"],
      doers: healersIn,
      unavailable: (fight, healer) => betweenFights(fight) ?? cannotAct(healer),
      *play(fight, { target, adv, dis, ...named }, healer) {
        const patients = target.filter(
          (who) => who.sheet.injuries.length > 0 && (target.length === 1 || isPresent(who)),
        );
        if (patients.length === 0)
          yield* giveUp(
            `${target.length === 1 ? `${target[0]?.sheet.name} has no` : "None of them has an"} injury to treat.`,
          );
        const bonuses = yield* namedBonuses({ edition, fight }, healer, named);
        for (const patient of patients) {
          yield* refuse(outOfReach(patient));
          const edge = edgeOf((yield* spendHelp(healer)) || adv, dis);
          yield* treat(patient, testOf({ edition, fight }, healer, "treat", "int", { bonuses, edge }));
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
