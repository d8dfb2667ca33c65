import type { Event } from "../../engine/events";
import type { Combatant } from "../../engine/fight";
import type { StandardVerbs } from "../../engine/system";
import type { Verb } from "../../engine/verb";
import { abilityVerb } from "./abilities";
import { conditionVerbs } from "./condition-verbs";
import { cueVerbs } from "./cues";
import { fightVerbs } from "./fight-verbs";
import { healthVerbs } from "./health-verbs";
import { itemVerbs } from "./item-verbs";
import { lootVerbs } from "./loot-verbs";
import { partyVerb } from "./party-verb";
import type { Referee } from "./referee";
import { rosterVerbs } from "./roster-verbs";
import { sheetVerbs } from "./sheet-verbs";
import { tableVerbs } from "./table-verbs";

/** The GM's own verbs, which are the same in every game. */
export function commonVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Omit<StandardVerbs<Verb<C, E>>, "attack" | "create" | "move"> {
  return {
    use: abilityVerb(game),
    ...fightVerbs(game),
    ...healthVerbs(game),
    ...conditionVerbs(game),
    ...rosterVerbs(game),
    party: partyVerb(game),
    ...sheetVerbs(game),
    ...itemVerbs(game),
    ...lootVerbs(game),
    ...tableVerbs(game),
    ...cueVerbs(game),
  };
}
