import { D20 } from "../../engine/dice";
import { has } from "../../engine/fight";
import { giveUp, roll } from "../../engine/procedure";
import type { System } from "../../engine/system";
import { nonZero } from "../../engine/terms";
import type { Referee } from "../common/referee";
import { commonVerbs } from "../common/verbs";
import { attackVerb, comboVerb } from "./attack-verbs";
import type { Fighter } from "./character";
import { checkTerms, checkVerbs, makeCheck } from "./checks";
import { createVerb } from "./creation";
import { AUTHORS_NAMES, beginTurn, CONDITIONS } from "./effects";
import { EVENTS, type HairoruEvent } from "./events";
import { healingVerbs } from "./healing";
import { detainVerb, slay, sufferDamage } from "./health";
import { learnVerb } from "./learning";
import { newLedger } from "./ledger";
import { DAMAGE_TABLE } from "./moves";
import { presentation } from "./presentation";
import { reconcile } from "./reconciling";
import { evolve, maxHealth } from "./reducer";
import { statTerm, termsFor } from "./scores";
import { characters } from "./shelves";
import { DEMO } from "./starters";
import { PURSES } from "./supplies";
import { tactics } from "./tactics";
import { trainVerb } from "./training";
import { turnVerbs } from "./turn-verbs";
import { vetAttacks } from "./unlocks";

const referee: Referee<Fighter, HairoruEvent> = {
  characters,
  houseRules: [DAMAGE_TABLE],
  conditions: CONDITIONS,
  damageAsks: ["fate"],
  setAsks: ["fate"],
  synonyms: AUTHORS_NAMES,
  endWithFight: ["prone", "disarmed", "grabbed", "routed"],
  purses: PURSES,
  turnAsks: ["bleed", "regen", "fate"],
  *place(_, newcomers) {
    const living = newcomers.filter((one) => one.fate !== "dead");
    for (const batch of new Set(living.map((one) => one.batch))) {
      const copies = living.filter((one) => one.batch === batch);
      const owner = copies[0] as Fighter;
      const label = `Initiative for ${owner.sheet.name}${copies.length > 1 ? ` and ${copies.length - 1} more` : ""}`;
      const die = yield* roll({
        ask: "roll",
        name: "roll",
        owner,
        aliases: copies.map(({ id }) => `${id}.roll`),
        label,
        dice: D20,
      });
      for (const who of copies)
        yield {
          type: "initiativeRolled",
          who: who.id,
          die,
          terms: termsFor(who, "check", nonZero(statTerm(who, "dex"))),
        };
    }
  },
  sitsOut: (who) => (has(who, "routed") ? "routed" : undefined),
  beginTurn,
  suffer: sufferDamage,
  slay,
  slayAsks: ["decides"],
  afterEdit: vetAttacks,
  *save(_, who, stat, against) {
    if (against === undefined) return yield* giveUp("A save needs a number to beat: add vs=N.");
    return (yield* makeCheck(who, yield* checkTerms(who, stat), against)) >= against;
  },
};

const common = commonVerbs(referee);
const create = createVerb(referee);

export const hairoru: System<Fighter, HairoruEvent> = {
  id: "hairoru",
  title: "Hairōru",
  houseRules: referee.houseRules,
  events: EVENTS,
  endWithFight: referee.endWithFight,
  presentation,
  newLedger,
  maxHealth,
  reconcile,
  evolve,
  verbs: [
    attackVerb,
    comboVerb,
    ...turnVerbs,
    ...healingVerbs,
    ...checkVerbs,
    ...Object.values(common),
    detainVerb,
    create,
    trainVerb,
    learnVerb,
  ],
  standard: { ...common, attack: attackVerb, create },
  shelves: { characters },
  tactics,
  demo: DEMO,
};
