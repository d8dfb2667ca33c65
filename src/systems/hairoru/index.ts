import { has } from "../../engine/fight";
import { STAT_LABEL } from "../../engine/sheet";
import { forAnyGame, type System } from "../../engine/system";
import { nonZero, type Term } from "../../engine/terms";
import { withCues } from "../common/cues";
import { asGroup } from "../common/group-actions";
import type { Referee } from "../common/referee";
import { commonVerbs } from "../common/verbs";
import { conditions } from "../sheets/rulings-shelf";
import { attackVerb, comboVerb } from "./attack-verbs";
import type { Fighter } from "./character";
import { checkOf, checkTerms, checkVerbs, makeCheck } from "./checks";
import { createVerb } from "./creation";
import { AUTHORS_NAMES, beginTurn, CONDITIONS, EFFECTS } from "./effects";
import { EVENTS, type HairoruEvent } from "./events";
import { healingVerbs } from "./healing";
import { detainVerb, settleTheFallen, slay, sufferDamage } from "./health";
import { learnVerb } from "./learning";
import { cannotPay, newLedger, reach, spend } from "./ledger";
import { DAMAGE_TABLE } from "./moves";
import { presentation } from "./presentation";
import { reconcile } from "./reconciling";
import { evolve, maxHealth } from "./reducer";
import { testOf, throwD20 } from "./rolls";
import { statTerm, termsFor } from "./scores";
import { characters } from "./shelves";
import { DEMO } from "./starters";
import { PURSES } from "./supplies";
import { tactics } from "./tactics";
import { trainVerb } from "./training";
import { moveVerb, turnVerbs } from "./turn-verbs";
import { vetAttacks } from "./unlocks";

const referee: Referee<Fighter, HairoruEvent> = {
  system: () => forAnyGame(hairoru),
  characters,
  boons: Object.keys(EFFECTS.ultra),
  cannotSpend: (fight, who) => cannotPay(fight, who, 1),
  spend: (fight, who) => spend(fight, who, 1),
  costs: ["actionsSpent", "Actions", "Reactions", "No repeats"],
  reach,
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
      const termsOf = (who: Fighter): Term[] => termsFor(who, "checks", nonZero(statTerm(who, "dex")));
      const aliases = copies.map(({ id }) => `${id}.roll`);
      const [thrown] = yield* throwD20(testOf(owner, "initiative", termsOf(owner)), {
        name: "roll",
        owner,
        aliases,
        label,
      });
      // Whatever the GM added to the roll counts for each.
      const added = thrown.terms.slice(termsOf(owner).length);
      for (const who of copies)
        yield { type: "initiativeRolled", who: who.id, ...thrown, terms: [...termsOf(who), ...added] };
    }
  },
  sitsOut: (who) => (has(who, "routed") ? "routed" : undefined),
  beginTurn,
  suffer: sufferDamage,
  slay,
  beforeEnd: settleTheFallen,
  slayAsks: ["decides"],
  afterEdit: vetAttacks,
  saveNeedsNumber: true,
  *save(_, who, stat, against = 0) {
    const test = { ...checkOf(who, yield* checkTerms(who, stat), { against }), kind: `save ${stat}` };
    const label = `${who.sheet.name} saves with ${STAT_LABEL[stat]}`;
    return (yield* makeCheck(who, test, { label, aliases: [`${who.id}.save`, "save"] })) >= against;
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
  withCues: (fight, procedure) => withCues(referee, fight, procedure),
  asGroup: (fight, action) => asGroup(referee, fight, action),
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
  standard: { ...common, attack: attackVerb, move: moveVerb, create },
  shelves: { characters, conditions },
  tactics: tactics(referee),
  demo: DEMO,
};
