import { isEnemy, type Phase } from "../engine/fight";
import type { Character } from "../engine/sheet";
import { fold } from "../engine/words";

/** A log in which someone's health is still the real one. */
export interface Hold {
  /** The sitting in which they came there, or its fight began. */
  readonly since: number;
  readonly phase: Phase;
  /** The GM plays them as they are there. Their first change replaces this, which is what the party then had. */
  readonly replaces?: Character;
}

export interface Member {
  readonly id: string;
  readonly character: Character;
  /** The log that they were last played in. */
  readonly where: string;
  readonly holds: ReadonlyMap<string, Hold>;
  /** They have been in a fight, or in more than the log that made them. */
  readonly seasoned?: boolean;
  readonly left?: boolean;
  /** Another sheet of their name has been played since. The two stay apart, and only one is in the party. */
  readonly displaced?: boolean;
  /** A sitting is missing, so the next state that was brought from the party is better than ours. */
  readonly doubted?: boolean;
}

export interface Party {
  readonly members: ReadonlyMap<string, Member>;
  /** For the same character in a log from before there were campaigns. */
  readonly aliases: ReadonlyMap<string, string>;
  /** A sitting is missing, and may have made someone. */
  readonly incomplete?: boolean;
}

export function memberOf({ members, aliases }: Party, id: string): Member | undefined {
  return members.get(aliases.get(id) ?? id);
}

export function inParty({ left, displaced, character }: Member): boolean {
  return !left && !displaced && !isEnemy({ sheet: character });
}

export function namesakeOf({ members }: Party, { name }: Character): Member | undefined {
  return [...members.values()].find((one) => inParty(one) && fold(one.character.name) === fold(name));
}
