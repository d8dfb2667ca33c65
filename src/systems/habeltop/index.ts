import { isEnemy, STAT_LABEL } from "../../engine/fight";
import type { System } from "../../engine/system";
import { sum } from "../../engine/terms";
import type { Referee } from "../common/referee";
import { commonVerbs } from "../common/verbs";
import { MONEY } from "../sheets/purses";
import { actionVerbs, attackVerb } from "./actions";
import type { Fighter } from "./character";
import { makeCheck, passed, testOf } from "./checks";
import { CONDITIONS } from "./conditions";
import { createVerb } from "./creation";
import { type Edition, healthTerms, houseRulesOf } from "./edition";
import { EVENTS, type HabeltopEvent } from "./events";
import { INJURY_ASKS, sufferDamage } from "./injuries";
import { levelUpVerb } from "./levelling";
import { moraleVerb } from "./morale";
import { presentation } from "./presentation";
import { evolve } from "./reducer";
import { charactersOf, roles } from "./shelves";
import { DEMO } from "./starters";
import { scoresOf } from "./stats";
import { tactics } from "./tactics";
import { treatmentVerbs } from "./treatment";

function refereeFor(edition: Edition): Referee<Fighter, HabeltopEvent> {
  return {
    characters: charactersOf(edition),
    houseRules: houseRulesOf(edition),
    conditions: CONDITIONS,
    damageAsks: INJURY_ASKS,
    turnAsks: [],
    setAsks: ["roll"],
    ranksBySide: true,
    endWithFight: ["prone", "stance", "assisted"],
    purses: [MONEY],
    *place(_, newcomers) {
      for (const who of newcomers) {
        if (isEnemy(who)) yield { type: "enemyPlaced", who: who.id };
        else if (who.fate !== "dead")
          yield* makeCheck(testOf(who, "wis"), "order", `${who.sheet.name} checks WIS to act first`);
      }
    },
    mayTradePlaces: (one, other) => one.rank === other.rank,
    suffer: (_, who, terms, by) => sufferDamage(who, terms, by),
    armor: (who) => scoresOf(who.sheet).armor,
    *save(_, who, stat, against) {
      const test = testOf(who, stat, against === undefined ? undefined : [[against, ""]]);
      return passed(
        yield* makeCheck(test, "save", `${who.sheet.name} saves with ${STAT_LABEL[stat]}`, {
          aliases: [`${who.id}.save`],
        }),
      );
    },
  };
}

export function habeltop(edition: Edition): System<Fighter, HabeltopEvent> {
  const referee = refereeFor(edition);
  const common = commonVerbs(referee);
  const standard = { ...common, attack: attackVerb(edition), create: createVerb(referee) };
  const system: System<Fighter, HabeltopEvent> = {
    id: edition.id,
    title: edition.title,
    houseRules: referee.houseRules,
    events: EVENTS,
    endWithFight: referee.endWithFight,
    presentation: presentation(edition),
    newLedger: () => ({ acted: false, moved: 0 }),
    maxHealth: (sheet) => sum(healthTerms(edition, sheet)),
    evolve: (fight, event) => evolve(system, fight, event),
    verbs: [
      standard.attack,
      ...actionVerbs(edition),
      ...Object.values(common),
      ...treatmentVerbs(edition),
      standard.create,
      levelUpVerb(edition),
      ...(edition.morale ? [moraleVerb(edition)] : []),
    ],
    standard,
    shelves: { characters: referee.characters, roles },
    tactics: tactics(edition),
    demo: DEMO,
  };
  return system;
}
