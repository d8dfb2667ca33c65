import type { Event } from "../../engine/events";
import { type Combatant, type Fight, get } from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { isTaken, nameFor } from "../../engine/numbering";
import { forbidden, giveUp, type Procedure } from "../../engine/procedure";
import { FIELDS, type Recruit, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { clearWhere } from "./conditions";
import { edited } from "./look-up";
import type { Referee } from "./referee";
import { endTurn, passTurn } from "./turns";

export function* enlist<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  recruits: Recruit[],
): Procedure<E> {
  const total = recruits.reduce((count, { ids }) => count + ids.length, fight.combatants.length);
  if (total > LIMITS.combatants) yield* giveUp(`An encounter holds at most ${LIMITS.combatants} combatants.`);
  const newcomers: C[] = [];
  for (const { ids, character, ...origin } of recruits) {
    const { count: _, ...sheet } = character;
    const several = ids.length > 1;
    for (const who of ids) {
      if (fight.camp && sheet.side === "enemy") yield* giveUp("A camp has no enemies. Add them to an encounter.");
      const name = origin.member && !isTaken(fight, sheet.name) ? sheet.name : nameFor(fight, sheet.name, several);
      yield { type: "joined", who, character: { ...sheet, name }, batch: several ? ids[0] : undefined, ...origin };
      newcomers.push(get(fight, who));
    }
  }
  if (fight.phase === "fight") yield* game.place(fight, newcomers);
}

export function rosterVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"add" | "load" | "remove" | "leave" | "return" | "hide" | "reveal", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  const marking = (
    name: string,
    summary: string,
    type: "hid" | "revealed" | "left",
    already: (who: C) => boolean,
  ): Verb<C, E> =>
    verb({
      name,
      group: "Roster",
      summary,
      params: { target: { ...TARGETS, prefer: (who) => !already(who) } },
      *play(_, { target }) {
        if (target.every(already)) yield* giveUp(`There is nothing for ${name} to change there.`);
        for (const who of target) if (!already(who)) yield { type, who: who.id };
      },
    });

  return {
    add: verb({
      name: "add",
      group: "Roster",
      summary: "Add a sheet from the library, or improvise one from fields",
      params: { name: { kind: "recruit", hint: "NAME [xN]" }, fields: FIELDS },
      asks: ["roll"],
      *play(fight, { name: recruits, fields = {} }) {
        const changed: Recruit[] = [];
        for (const { ids, character } of recruits)
          changed.push({
            ids,
            character: yield* edited(game.characters, fight.camp ? { ...character, side: "party" } : character, fields),
          });
        if (changed.some(({ ids, character }) => character.count !== ids.length))
          yield* giveUp("To change how many, give the whole command, as in add Rat x5.");
        yield* enlist(game, fight, changed);
      },
    }),
    load: verb({
      name: "load",
      group: "Roster",
      summary: "Add everyone in a sheet file: YAML, JSON, CSV, TSV or a workbook",
      params: { file: { kind: "file", ask: "which file?" } },
      asks: ["roll"],
      play: (fight, { file }) => enlist(game, fight, file),
    }),
    remove: verb({
      name: "remove",
      group: "Roster",
      summary: "Take out of the encounter; in camp, out of the party",
      params: { target: TARGETS },
      asks: game.turnAsks,
      *play(fight, { target }) {
        const ids = target.map((one) => one.id);
        const acting = ids.some((id) => id === fight.turn);
        if (acting) yield* endTurn(fight);
        yield* clearWhere(fight, ({ until }) => until !== undefined && ids.includes(until));
        for (const who of ids) yield { type: "removed", who };
        if (acting) yield* passTurn(game, fight);
      },
    }),
    leave: marking("leave", "Mark as away: kept, and skipped", "left", (who) => who.away),
    return: verb({
      name: "return",
      group: "Roster",
      summary: "Bring back one who is away or detained",
      params: { target: { ...TARGETS, prefer: (who) => who.away } },
      asks: ["roll"],
      *play(fight, { target }) {
        const absent = target.filter((who) => who.away || (who.fate !== null && who.fate !== "dead"));
        if (absent.length === 0) yield forbidden("Away", "Only one who is away or detained can return.");
        for (const who of absent) yield { type: "returned", who: who.id };
        if (fight.phase === "fight")
          yield* game.place(
            fight,
            absent.filter((who) => who.rank === null),
          );
      },
    }),
    hide: marking("hide", "Keep off the players' screen", "hid", (who) => who.hidden),
    reveal: marking("reveal", "Show on the players' screen again", "revealed", (who) => !who.hidden),
  };
}

/** The one who joined last. */
export function newest<C extends Combatant>({ combatants, joined }: Fight<C>): C | undefined {
  return combatants.find(({ number }) => number === joined - 1);
}
