import { isEnemy } from "../../engine/fight";
import { STAT_LABEL } from "../../engine/sheet";
import { forAnyGame, type System } from "../../engine/system";
import { sum } from "../../engine/terms";
import { withCues } from "../common/cues";
import { asGroup } from "../common/group-actions";
import type { Referee } from "../common/referee";
import { commonVerbs } from "../common/verbs";
import { MONEY } from "../sheets/purses";
import { conditions } from "../sheets/rulings-shelf";
import { actionVerbs, moveVerb } from "./actions";
import { attackVerb } from "./attack-verb";
import type { Fighter } from "./character";
import { makeCheck, passed, testOf } from "./checks";
import { CONDITIONS } from "./conditions";
import { createVerb } from "./creation";
import { type Edition, healthTerms, houseRulesOf } from "./edition";
import { EVENTS, type HabeltopEvent } from "./events";
import { INJURY_ASKS, sufferDamage } from "./injuries";
import { noAction, ONE_ACTION, reach, takeAction } from "./ledger";
import { levelUpVerb } from "./levelling";
import { moraleVerb } from "./morale";
import { presentation } from "./presentation";
import { evolve } from "./reducer";
import { charactersOf, roles } from "./shelves";
import { DEMO } from "./starters";
import { scoresOf } from "./stats";
import { tactics } from "./tactics";
import { treatmentVerbs } from "./treatment";

function refereeFor(edition: Edition, system: () => System): Referee<Fighter, HabeltopEvent> {
  return {
    system,
    characters: charactersOf(edition),
    cannotSpend: noAction,
    spend: takeAction,
    costs: ["actionTaken", ONE_ACTION],
    reach,
    houseRules: houseRulesOf(edition),
    conditions: CONDITIONS,
    boons: ["stance", "assisted"],
    damageAsks: INJURY_ASKS,
    turnAsks: [],
    setAsks: ["roll"],
    ranksBySide: true,
    endWithFight: ["prone", "stance", "assisted"],
    purses: [MONEY],
    *place(fight, newcomers) {
      for (const who of newcomers) {
        if (isEnemy(who)) yield { type: "enemyPlaced", who: who.id };
        else if (who.fate !== "dead")
          yield* makeCheck(
            testOf({ edition, fight }, who, "order", "wis"),
            `${who.sheet.name} checks WIS to act first`,
          );
      }
    },
    mayTradePlaces: (one, other) => one.rank === other.rank,
    suffer: (fight, who, terms, by) => sufferDamage({ edition, fight }, who, terms, by),
    armor: (who) => scoresOf(who.sheet).armor,
    *save(fight, who, stat, against) {
      const test = testOf({ edition, fight }, who, "save", stat, {
        against: against === undefined ? undefined : [[against, ""]],
      });
      const aliases = [`${who.id}.save`, "save"];
      return passed(yield* makeCheck(test, `${who.sheet.name} saves with ${STAT_LABEL[stat]}`, { aliases }));
    },
  };
}

export function habeltop(edition: Edition): System<Fighter, HabeltopEvent> {
  const referee = refereeFor(edition, () => forAnyGame(system));
  const common = commonVerbs(referee);
  const standard = { ...common, attack: attackVerb(edition), move: moveVerb, create: createVerb(referee) };
  const system: System<Fighter, HabeltopEvent> = {
    id: edition.id,
    title: edition.title,
    houseRules: referee.houseRules,
    events: EVENTS,
    endWithFight: referee.endWithFight,
    presentation: presentation(edition),
    newLedger: () => ({ acted: 0, moved: 0 }),
    maxHealth: (sheet) => sum(healthTerms(edition, sheet)),
    evolve: (fight, event) => evolve(system, fight, event),
    withCues: (fight, procedure) => withCues(referee, fight, procedure),
    asGroup: (fight, action) => asGroup(referee, fight, action),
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
    shelves: { characters: referee.characters, roles, conditions },
    tactics: tactics(edition, referee),
    demo: DEMO,
  };
  return system;
}
