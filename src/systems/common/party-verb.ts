import type { Event } from "../../engine/events";
import { type Combatant, type Fight, find, isEnemy } from "../../engine/fight";
import { choose, type Procedure } from "../../engine/procedure";
import { type News, type Recruit, type Verb, verbMakers } from "../../engine/verb";
import { fold } from "../../engine/words";
import type { Referee } from "./referee";
import { enlist } from "./roster-verbs";

export function partyVerb<C extends Combatant, E extends Event>(game: Referee<C, E>): Verb<C, E> {
  return verbMakers<C, E>().verb({
    name: "party",
    group: "Roster",
    summary: "Bring in the party as it now stands, or as it is in the encounter named",
    params: { encounter: { kind: "party", optional: true } },
    asks: ["roll"],
    unkept: "it reads other encounters",
    // Nobody types `gone`: it takes those who have left the party out of its camp.
    *play(fight, { encounter = [], gone = [] }: { encounter?: Recruit[]; gone?: string[] }) {
      for (const who of gone) if (find(fight, who)) yield { type: "removed", who };
      const own = fight.combatants.filter((one) => !isEnemy(one));
      const newcomers: Recruit[] = [];
      for (const recruit of encounter) {
        const { ids, character, ...origin } = recruit;
        const isNamesake = ({ sheet, member }: C): boolean =>
          fold(sheet.name) === fold(character.name) && !encounter.some((other) => other.member === member);
        const here =
          fight.combatants.find(({ id, member }) => member === origin.member || id === ids[0]) ?? own.find(isNamesake);
        if (here) yield { type: "refreshed", who: here.id, character, ...origin };
        else newcomers.push(recruit);
      }
      yield* enlist(game, fight, newcomers);
    },
  });
}

/** For `start`. One whom the party has otherwise is brought up to date, unless they have a story here too. */
export function* hearNews(fight: Fight, news: readonly News[]): Procedure {
  for (const { who: id, member, character, from, differences, own } of news) {
    const owner = find(fight, id);
    if (!owner) continue;
    const sheet =
      own &&
      (yield* choose({
        ask: "choice",
        name: "sheet",
        owner,
        label: `${owner.sheet.name} has changed in "${from}"${own === "changed" ? ", and here too" : ""}. Which sheet is played?`,
        options: [
          { value: "party", detail: `the party's: ${differences}` },
          { value: "here", detail: "the one here, in place of the party's" },
        ],
        fallback: own === "made" ? "here" : undefined,
        deliberate: true,
      }));
    yield sheet === "here"
      ? { type: "kept", who: id, differences }
      : { type: "refreshed", who: id, character, from, member };
  }
}
