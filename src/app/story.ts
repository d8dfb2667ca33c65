import type { Play } from "../engine/decision";
import { type Combatant, type Fight, find } from "../engine/fight";
import { verbOf } from "../engine/runner";
import type { System } from "../engine/system";
import { span } from "../engine/text";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";
import { type Passage, type Teller, tell } from "./passages";
import { isSecret } from "./players";
import { asPlayersSaw, type Sight, sightOf } from "./sight";
import { type Audience, Storyteller } from "./storyteller";

type Told = Pick<Play, "command" | "events">;

/** An encounter as causes and their effects, with no arithmetic and no setting up. */
export function storyFor(encounter: Encounter, audience: Audience): Passage[] {
  const { system, history, fight } = encounter;
  if (audience !== "gm") {
    const ended =
      history.line.findLast(({ step }) => step.events.some(({ type }) => type === "fightEnded"))?.number ?? 0;
    const hearing = ({ number }: Moment): Audience =>
      fight.phase === "ended" || number <= ended ? audience : "players";
    return [
      ...asPlayersSaw(encounter, (sight, moment) => tellerOf(system, sight, moment.step, hearing(moment))),
    ].reverse();
  }
  const told = history.line.filter((moment) => fight.phase === "setup" || history.stateAt(moment).phase !== "setup");
  return told.flatMap((moment) => storyOfStep(encounter, moment, "gm"));
}

/** For the players' screen and their phones, latest first. Only as much is put into words as is read. */
export function* playersStory(encounter: Encounter): Generator<Passage> {
  const { system, fight, history } = encounter;
  if (!fight.camp) return yield* asPlayersSaw(encounter, (sight, { step }) => tellerOf(system, sight, step, "players"));
  for (let moment = history.head; moment; moment = moment.parent)
    yield* storyOfStep(encounter, moment, "players").reverse();
}

/** What has happened to one of the party in a step that is still being played. An attack is not told until it does harm. */
export function toldOf({ system, fight }: Encounter, id: string, step: Told): string[] {
  const sight = fight.camp ? plainSight(step.events, fight, "players") : sightOf(fight, step.events, fight);
  const teller = tellerOf(system, sight, step, "players");
  const sentences: string[] = [];
  tell(system, fight, step.events, (event, then) => {
    const told = teller(event, then);
    if ("who" in event && event.who === id && event.type !== "attacked")
      sentences.push(...told.map(({ text }) => text));
    return [];
  });
  return sentences;
}

/** For the GM, or for a camp, where all but the hidden are in plain sight. */
export function storyOfStep(
  { system, history, fight }: Encounter,
  { step, parent }: Moment,
  audience: Audience,
): Passage[] {
  const teller = tellerOf(system, plainSight(step.events, fight, audience), step, audience);
  return tell(system, history.stateAt(parent), step.events, teller);
}

function plainSight(events: Sight["events"], now: Fight, audience: Audience): Sight {
  const seen = (id: string, fight: Fight): Combatant | undefined =>
    audience !== "gm" && (find(fight, id)?.hidden || isSecret(now, id)) ? undefined : find(fight, id);
  return { events, seen, looksChange: () => true };
}

function tellerOf(system: System, sight: Sight, step: Told, audience: Audience): Teller {
  const settingUp = verbOf(system, step.command)?.group === "Roster";
  const storyteller = new Storyteller(system, sight, audience, step.command);
  return (event, fight) => {
    if (event.type === "said") return [span(event.text, "accent")];
    const sentences = [
      storyteller.arrival(event, fight),
      storyteller.appearance(event, fight),
      settingUp ? storyteller.renaming(event, fight) : storyteller.tell(event, fight),
    ];
    return sentences.flatMap((sentence) => (sentence ? [span(sentence.replace(/^the /, "The "))] : []));
  };
}
