import { type Combatant, type Fight, find } from "../engine/fight";
import { verbOf } from "../engine/runner";
import type { System } from "../engine/system";
import { span } from "../engine/text";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";
import { type Passage, type Teller, tell } from "./passages";
import { isSecret } from "./players";
import { asPlayersSaw, type Sight } from "./sight";
import { type Audience, Storyteller } from "./storyteller";

/** An encounter as causes and their effects, with no arithmetic and no setting up. */
export function storyFor(encounter: Encounter, audience: Audience): Passage[] {
  const { system, history, fight } = encounter;
  if (audience !== "gm") {
    const ended =
      history.line.findLast(({ step }) => step.events.some(({ type }) => type === "fightEnded"))?.number ?? 0;
    const hearing = ({ number }: Moment): Audience =>
      fight.phase === "ended" || number <= ended ? audience : "players";
    return [...asPlayersSaw(encounter, (sight, moment) => tellerOf(system, sight, moment, hearing(moment)))].reverse();
  }
  const told = history.line.filter((moment) => fight.phase === "setup" || history.stateAt(moment).phase !== "setup");
  return told.flatMap((moment) => storyOfStep(encounter, moment, "gm"));
}

/** For the players' screen and their phones, latest first. Only as much is put into words as is read. */
export function playersStory(encounter: Encounter): Generator<Passage> {
  return asPlayersSaw(encounter, (sight, moment) => tellerOf(encounter.system, sight, moment, "players"));
}

/** For the GM, or for a camp, where all but the hidden are in plain sight. */
export function storyOfStep({ system, history, fight: now }: Encounter, moment: Moment, audience: Audience): Passage[] {
  const { events } = moment.step;
  const seen = (id: string, fight: Fight): Combatant | undefined =>
    audience !== "gm" && (find(fight, id)?.hidden || isSecret(now, id)) ? undefined : find(fight, id);
  const sight = { events, seen, looksChange: () => true };
  return tell(system, history.stateAt(moment.parent), events, tellerOf(system, sight, moment, audience));
}

function tellerOf(system: System, sight: Sight, { step }: Moment, audience: Audience): Teller {
  const settingUp = verbOf(system, step.command)?.group === "Roster";
  const storyteller = new Storyteller(system, sight, audience, step.command);
  return (event, fight) => {
    if (event.type === "said") return [span(event.text, "accent")];
    const sentences = [
      storyteller.arrival(event, fight),
      settingUp ? storyteller.renaming(event, fight) : storyteller.tell(event, fight),
    ];
    return sentences.flatMap((sentence) => (sentence ? [span(sentence.replace(/^the /, "The "))] : []));
  };
}
