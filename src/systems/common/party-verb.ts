import type { Event } from "../../engine/events";
import { type Combatant, type Fight, find, isEnemy } from "../../engine/fight";
import { choose, type Procedure } from "../../engine/procedure";
import { type News, type Recruit, type Verb, verbMakers } from "../../engine/verb";
import { fold } from "../../engine/words";
import type { Referee } from "./referee";
import { enlist } from "./roster-verbs";
import { patchBetween } from "./sheet-verbs";

/** Nobody types these. They keep a camp, or a fight in play, in step with the party. */
interface Unwritten {
  readonly gone?: readonly string[];
  readonly carried?: readonly News[];
}

export function partyVerb<C extends Combatant, E extends Event>(game: Referee<C, E>): Verb<C, E> {
  return verbMakers<C, E>().verb({
    name: "party",
    group: "Roster",
    summary: "Bring in the party as it now stands, or as it is in the encounter named",
    params: { encounter: { kind: "party", optional: true } },
    asks: ["roll"],
    *play(fight, { encounter = [], gone = [], carried = [] }: { encounter?: Recruit[] } & Unwritten) {
      for (const who of gone) if (find(fight, who)) yield { type: "removed", who };
      for (const news of carried) yield* catchUp(fight, news);
      const own = fight.combatants.filter((one) => !isEnemy(one));
      const newcomers: Recruit[] = [];
      for (const recruit of encounter) {
        const { ids: _, character, ...origin } = recruit;
        const isNamesake = ({ sheet, member }: C): boolean =>
          fold(sheet.name) === fold(character.name) && !encounter.some((other) => other.member === member);
        const here = fight.combatants.find(({ member }) => member === origin.member) ?? own.find(isNamesake);
        if (here) yield { type: "refreshed", who: here.id, character, ...origin };
        else newcomers.push(recruit);
      }
      yield* enlist(game, fight, newcomers);
    },
  });
}

/** The sheet alone, as health and conditions belong to the fight. */
function* catchUp(fight: Fight, { who: id, character, differences }: News): Procedure {
  const who = find(fight, id);
  if (!who) return;
  const { health: _, status, conditions: __, hidden: ___, ...sheet } = character;
  yield {
    type: "sheetChanged",
    who: id,
    patch: patchBetween(who.sheet, sheet),
    summary: `${differences}, from elsewhere`,
  };
  if (status === "dead" && who.fate !== "dead") yield { type: "died", who: id };
}

/** For `start`. One whom the party has otherwise is brought up to date, unless they have a story here too. */
export function* hearNews(fight: Fight, news: readonly News[]): Procedure {
  for (const { who: id, member, character, from, differences, rival } of news) {
    const owner = find(fight, id);
    if (!owner) continue;
    const sheet =
      rival &&
      (yield* choose({
        ask: "choice",
        name: "sheet",
        owner,
        label: `${owner.sheet.name} has changed in "${from}"${rival === "changed" ? ", and here too" : ""}. Which sheet is played?`,
        options: [
          { value: "party", detail: `the party's: ${differences}` },
          { value: "here", detail: "the one here, in place of the party's" },
        ],
        fallback: rival === "made" ? "here" : undefined,
        deliberate: true,
      }));
    yield sheet === "here" ? { type: "kept", who: id } : { type: "refreshed", who: id, character, from, member };
  }
}
