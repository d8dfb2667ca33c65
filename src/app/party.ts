import { asCharacters } from "../engine/characters";
import { type Character, type Condition, isEnemy } from "../engine/fight";
import { attempt, Problem } from "../engine/problem";
import { fold } from "../engine/words";
import { storedAlike } from "../history/stored";
import { findEncounter, type Listing, listEncounters } from "../storage/catalog";
import { Encounter } from "./encounter";

export interface Party {
  readonly from: string;
  readonly characters: Character[];
}

/** Whoever was left prone in a fight that is over has got up since. */
function partyIn({ fight, system }: Encounter): Character[] {
  const outlasts = ({ name }: Condition): boolean => fight.phase !== "ended" || !system.endWithFight.includes(name);
  const members = fight.combatants.filter((one) => !isEnemy(one));
  return asCharacters(
    members.map((one) => ({ ...one, conditions: one.conditions.filter(outlasts), surprised: false })),
  );
}

/** The encounters that might hold the party, the last fought first. */
export function partySources(here: Encounter): Listing[] {
  const isSource = ({ file, rules, demo, step }: Listing): boolean =>
    file !== here.file && rules === here.system.id && !demo && step !== 0;
  return listEncounters()
    .filter(isSource)
    .sort((a, b) => (b.fought ?? "").localeCompare(a.fought ?? ""));
}

/** The party of the named encounter, else of the one last fought under these rules, else of the one last prepared. */
export function partyFor(here: Encounter, name: string | undefined): Party {
  if (name) {
    const source = new Encounter(findEncounter(name));
    if (source.system !== here.system)
      throw new Problem(`"${source.name}" is played under ${source.system.id}, not ${here.system.id}.`);
    return { from: source.name, characters: partyIn(source) };
  }
  for (const { file } of partySources(here)) {
    // A damaged log is reported rather than passed over: an older party would be the wrong party.
    const source = new Encounter(file);
    const characters = partyIn(source);
    if (characters.length > 0) return { from: source.name, characters };
  }
  throw new Problem(`No other ${here.system.title} encounter has a party yet. Add characters with side=party.`);
}

/** Where members of the party here have changed since they were brought in, or since this encounter was prepared. */
export function newerParty(here: Encounter): string | undefined {
  const latest = attempt(() => partyFor(here, undefined));
  if (!latest.ok) return;
  const arrivals = new Map<string, Character>();
  for (const { step } of here.history.line) {
    for (const event of step.events)
      if ("character" in event) arrivals.set(fold((event.character as Character).name), event.character as Character);
  }
  const present = new Map(partyIn(here).map((one) => [fold(one.name), one]));
  const hasChanged = (one: Character): boolean =>
    present.has(fold(one.name)) && [present, arrivals].every((known) => !storedAlike(known.get(fold(one.name)), one));
  return latest.value.characters.some(hasChanged) ? latest.value.from : undefined;
}
