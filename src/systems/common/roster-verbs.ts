import { readTrigger } from "../../engine/cues";
import { totalWhen } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import type { Event } from "../../engine/events";
import { type Combatant, type Fight, get, hasTurn, isEnemy } from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { isTaken, nameFor } from "../../engine/numbering";
import { forbidden, giveUp, impossible, orGiveUp, type Procedure, roll } from "../../engine/procedure";
import type { Sheet } from "../../engine/sheet";
import { FIELDS, type Fields, type Recruit, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { keptOn, requestOf, vetSheet } from "../../language/kept";
import { clearWhere } from "./conditions";
import { POSITION } from "./distance";
import { edited } from "./look-up";
import type { Referee } from "./referee";
import { endTurn, passTurn, takePlaces, turnAsks } from "./turns";

export function* enlist<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  recruits: Recruit[],
  at?: number,
): Procedure<E> {
  const newcomers: C[] = [];
  for (const { ids: ready, character, ...origin } of recruits) {
    const { count: _, countRoll, ...sheet } = character;
    const ids = countRoll
      ? ready.slice(0, Math.max(0, yield* rollFor("count", `How many of ${sheet.name}?`, countRoll)))
      : ready;
    if (fight.combatants.length + ids.length > LIMITS.combatants)
      yield* giveUp(`An encounter holds at most ${LIMITS.combatants} combatants.`);
    if (fight.camp && isEnemy({ sheet })) yield* giveUp("A camp has no enemies. Add them to an encounter.");
    const several = ids.length > 1;
    for (const who of ids) {
      const name = origin.member && !isTaken(fight, sheet.name) ? sheet.name : nameFor(fight, sheet.name, several);
      yield {
        type: "joined",
        who,
        character: yield* withHealthRolled({ ...sheet, name }),
        batch: several ? ids[0] : undefined,
        ...origin,
      };
      if (at !== undefined) yield { type: "placed", who, at };
      newcomers.push(get(fight, who));
    }
  }
  // The party's own were looked at when they were written.
  for (const who of newcomers)
    if (who.batch === who.id && !recruits.some(({ member }) => member))
      yield* orGiveUp(() => vetSheet(game.system(), fight, who));
  yield* takePlaces(game, fight, newcomers);
}

function* rollFor(field: string, label: string, written: string): Procedure<never, number> {
  const dice = parseDice(written);
  return totalWhen(
    dice,
    dice.pools.length > 0 ? yield* roll({ ask: "roll", name: `${field}.roll`, label, dice, forEnemy: true }) : 0,
  );
}

export function* withHealthRolled<S extends Sheet>(sheet: S): Procedure<never, S> {
  if (!sheet.hpRoll || sheet.hp) return sheet;
  return { ...sheet, hp: Math.max(1, yield* rollFor("hp", `${sheet.name}'s health`, sheet.hpRoll)) };
}

const JOINING_ASKS = ["roll", "hp.roll", "count.roll"];

export function rosterVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"add" | "load" | "remove" | "leave" | "return" | "place" | "unplace" | "hide" | "reveal", Verb<C, E>> {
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
      params: {
        name: { kind: "recruit", hint: "NAME [xN]" },
        at: { ...POSITION, named: true, optional: true },
        fields: FIELDS,
      },
      asks: JOINING_ASKS,
      vet({ name, fields = {} }) {
        for (const { character } of name as Recruit[])
          for (const { path, line } of keptOn(game.characters.edit(character, fields as Fields)))
            requestOf(game.system(), path[0] === "cues" ? readTrigger(line).command : line);
      },
      *play(fight, { name: recruits, at, fields = {} }) {
        const changed: Recruit[] = [];
        for (const { ids, character } of recruits)
          changed.push({
            ids,
            character: yield* edited(game.characters, fight.camp ? { ...character, side: "party" } : character, fields),
          });
        if (changed.some(({ ids, character }) => !character.countRoll && character.count !== ids.length))
          yield* giveUp("To change how many, give the whole command, as in add Rat x5.");
        yield* enlist(game, fight, changed, at);
      },
    }),
    load: verb({
      name: "load",
      group: "Roster",
      summary: "Add everyone in a sheet file: YAML, JSON, CSV, TSV or a workbook",
      params: { file: { kind: "file", ask: "which file?" } },
      asks: JOINING_ASKS,
      unkept: "it reads a file",
      play: (fight, { file }) => enlist(game, fight, file),
    }),
    remove: verb({
      name: "remove",
      group: "Roster",
      summary: "Take out of the encounter; in camp, out of the party",
      params: { target: TARGETS },
      asks: turnAsks(game),
      *play(fight, { target }) {
        const ids = target.map((one) => one.id);
        const acting = target.filter(({ id }) => hasTurn(fight, id));
        for (const who of acting) yield* endTurn(who);
        yield* clearWhere(fight, ({ until }) => until !== undefined && ids.includes(until));
        for (const who of ids) yield { type: "removed", who };
        if (acting.length > 0 && !fight.turn) yield* passTurn(game, fight);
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
        yield* takePlaces(
          game,
          fight,
          absent.filter((who) => who.rank === null),
        );
      },
    }),
    place: verb({
      name: "place",
      group: "Roster",
      summary: "Stand them that many feet along the line; the rest are at 0",
      key: "@",
      params: { target: TARGETS, feet: POSITION },
      fix: "feet",
      *play(_, { target, feet }) {
        for (const { id } of target) yield { type: "placed", who: id, at: feet };
      },
    }),
    unplace: verb({
      name: "unplace",
      group: "Roster",
      summary: "Ignore distance again",
      params: {},
      unavailable: ({ placed }) => (placed ? undefined : impossible("Nobody is placed.")),
      *play() {
        yield { type: "unplaced" };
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
