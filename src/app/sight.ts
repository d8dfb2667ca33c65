import type { LoggedEvent } from "../engine/events";
import { type Combatant, type Fight, find, isEnemy } from "../engine/fight";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";
import { isRoutine, type Passage, type Teller, tell } from "./passages";
import { isSecret, type Look, looksOf, playersView } from "./players";

/** What one step's audience can see of it. */
export interface Sight {
  readonly events: readonly LoggedEvent[];
  seen(id: string, fight: Fight): Combatant | undefined;
  /** Says whether an enemy looks other than they last did. */
  looksChange(who: Combatant, look: Look): boolean;
}

/** The fight as the players saw it, latest first, back to its start and whatever was said before it. A round that only a hidden one has begun is not yet in it. */
export function* asPlayersSaw(
  encounter: Encounter,
  tellerOf: (sight: Sight, moment: Moment) => Teller,
): Generator<Passage> {
  const { system, fight, history } = encounter;
  let unseenRound = playersView(encounter).round < fight.round;
  const first = history.line.find(({ step }) => step.events.some(({ type }) => type === "fightBegan"));
  for (let moment = history.head; moment; moment = moment.parent) {
    const { events } = moment.step;
    const isEarly = !first || moment.number < first.number;
    if (isEarly ? !events.some(({ type }) => type === "said") : events.every(isRoutine)) continue;
    const before = history.stateAt(moment.parent);
    for (const passage of tell(system, before, events, tellerOf(sightOf(before, events, fight), moment)).reverse()) {
      if (passage.round && unseenRound) unseenRound = false;
      else yield passage;
    }
  }
}

/** Someone hidden then, or hidden now, has no part in a step. */
export function sightOf(before: Fight, events: readonly LoggedEvent[], present: Fight): Sight {
  const looks = new Map<string, string>();
  return {
    events,
    seen(id, fight) {
      const who = find(fight, id);
      if (!who?.knownAs || who.hidden || who.away || (isEnemy(who) && fight.phase !== "fight")) return;
      return isSecret(present, id) ? undefined : who;
    },
    // Against what they last saw: a maximum that is raised and then filled must look like no change.
    looksChange(who, look) {
      const former = looks.get(who.id) ?? looksOf(find(before, who.id) ?? who);
      looks.set(who.id, look);
      return look !== former;
    },
  };
}
