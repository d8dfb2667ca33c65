import { toldOf } from "../app/story";
import type { OpenQuestion } from "../engine/decision";
import { find } from "../engine/fight";
import { fightAfter } from "../engine/reducer";
import type { Command } from "../engine/verb";
import type { Acquaintance } from "./acquaintance";

const MOST_TOLD = 3;
const CAUSES = ["used", "attacked", "cueFell", "turnBegan", "turnShared"];

/** What a step that is not over has done to a player so far. Their row and their sheet show none of it until it is. */
export function lately(known: Acquaintance, { soFar, situation }: OpenQuestion, command: Command): string[] {
  const { encounter, self } = known;
  const fight = fightAfter(encounter.system, situation.before, soFar);
  const { health, maxHealth } = find(fight, self.id) ?? self;
  const last = soFar.at(-1);
  return [
    ...toldOf(encounter, self.id, { command, events: soFar }).slice(-MOST_TOLD),
    ...(health === self.health ? [] : [`You are at ${health} of ${maxHealth}.`]),
    ...(last?.type === "attackLanded" && last.who === self.id ? [`You hit ${known.nameOf(last.target)}!`] : []),
  ];
}

/** The other, in plain sight, whose ability a question comes of. */
export function userBehind({ seen, self }: Acquaintance, { soFar }: OpenQuestion): string | undefined {
  const cause = soFar.findLast(({ type }) => CAUSES.includes(type));
  return seen.find((who) => cause?.type === "used" && who.id === cause.who && who !== self)?.id;
}
