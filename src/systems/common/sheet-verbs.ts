import { isDeepStrictEqual } from "node:util";
import { matching } from "../../engine/answers";
import type { CommonEvent, Event } from "../../engine/events";
import { type Character, type Combatant, type Fight, type Item, isEnemy } from "../../engine/fight";
import { countOf, describeItem, itemNamed } from "../../engine/inventory";
import { LIMITS } from "../../engine/limits";
import { isTaken } from "../../engine/numbering";
import { attempt } from "../../engine/problem";
import { giveUp, type Option, type Procedure } from "../../engine/procedure";
import type { Shelf } from "../../engine/system";
import { FIELDS, type Fields, TARGET, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { fold, listed, suggest } from "../../engine/words";
import { healed } from "./health";
import type { Referee } from "./referee";

export function* edited<T extends { name: string }>(shelf: Shelf, entry: T, fields: Fields): Procedure<never, T> {
  const result = attempt(() => shelf.edit(entry, fields));
  return result.ok ? result.value : yield* giveUp(result.error);
}

export function changed<C extends Combatant>(who: C, patch: Partial<C["sheet"]>, summary: string): CommonEvent {
  return { type: "sheetChanged", who: who.id, patch, summary };
}

/** Finds one of a combatant's things by its name or the start of it. */
export function* pick<T extends { name: string }>(
  owner: Combatant,
  things: readonly T[],
  name: string,
  noun: string,
): Procedure<never, T> {
  const found = matching(name, things, (thing) => thing.name);
  const namesOf = (some: readonly T[]): string[] => some.map((thing) => thing.name);
  if (found.length > 1) yield* giveUp(`"${name}" could be ${listed(namesOf(found))}.`);
  return found[0] ?? (yield* giveUp(`${owner.sheet.name} has no ${noun} "${name}".${suggest(name, namesOf(things))}`));
}

function* take(from: Combatant, name: string, count: number): Procedure<never, Item> {
  const item = yield* pick(from, from.sheet.items, name, "item");
  if (count > countOf(item)) yield* giveUp(`${from.sheet.name} has only ${describeItem(item)}.`);
  yield { type: "itemLost", who: from.id, name: item.name, count };
  return item;
}

const NOT_ON_THE_SHEET: Fields = {
  status: "kill, leave or heal",
  conditions: "condition",
  hidden: "hide",
  count: "add",
};

function* set<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  who: C,
  fields: Fields,
): Procedure<E> {
  const { sheet: former, maxHealth: formerMaximum } = who;
  const unhurt = who.health === formerMaximum;
  const wasEnemy = isEnemy(who);
  const { health = who.health, ...sheet } = yield* edited<Character>(
    game.characters,
    { ...former, health: who.health },
    fields,
  );
  const stray = Object.keys(NOT_ON_THE_SHEET).find((field) => field in sheet);
  if (stray) yield* giveUp(`To change ${stray}, use ${NOT_ON_THE_SHEET[stray]}.`);
  if (fold(sheet.name) !== fold(former.name) && isTaken(fight, sheet.name))
    yield* giveUp(`There is already a ${sheet.name}.`);

  const [before, after] = [new Map(Object.entries(former)), new Map(Object.entries(sheet))];
  const differing = [...before.keys(), ...after.keys()].filter(
    (field) => !isDeepStrictEqual(before.get(field), after.get(field)),
  );
  const patch = Object.fromEntries(differing.map((field) => [field, after.get(field) ?? null]));
  const healthWasSet = health !== who.health;
  const summary = Object.entries(fields).map(([field, value]) => `${field}=${value}`);
  yield { type: "sheetChanged", who: who.id, patch, summary: summary.join(", ") };

  if (healthWasSet && health > who.maxHealth) yield* giveUp(`${sheet.name}'s health can be at most ${who.maxHealth}.`);
  const wanted = healthWasSet ? health : unhurt ? who.maxHealth : who.health;
  if (wanted > who.health) yield healed(who, [[wanted - who.health, ""]]);
  if (wanted < who.health) yield* game.suffer(fight, who, [[who.health - wanted, ""]]);
  if (fight.phase === "fight" && wasEnemy !== isEnemy(who) && game.mayTradePlaces) yield* game.place(fight, [who]);
}

function itemsOf(who: Combatant | undefined): Option[] {
  return who?.sheet.items.map((item) => ({ value: item.name, detail: `x${countOf(item)}` })) ?? [];
}

export function sheetVerbs<C extends Combatant, E extends Event>(game: Referee<C, E>): Verb<C, E>[] {
  const { verb } = verbMakers<C, E>();
  return [
    verb({
      name: "set",
      group: "Roster",
      summary: "Change a sheet: str=12, money+=5, skills+=stealth, bow.range=80",
      params: { target: TARGETS, fields: { kind: "fields", ask: "which field=value?" } },
      asks: game.fallAsks,
      *play(fight, { target, fields }) {
        for (const who of target) yield* set(game, fight, who, fields);
      },
    }),
    verb({
      name: "rename",
      group: "Roster",
      summary: "Give a combatant another name",
      params: { target: TARGET, name: { kind: "word", rest: true, hint: "NEW", ask: "to what?" } },
      play: (fight, { target, name }) => set(game, fight, target, { name }),
    }),
    verb({
      name: "save",
      group: "Roster",
      summary: "Put a sheet in the library",
      params: { target: TARGETS },
      *play(_, { target }) {
        for (const who of target) yield { type: "saved", who: who.id };
      },
    }),
    verb({
      name: "give",
      group: "Between fights",
      summary: "Give an item or money, new or from someone else",
      params: {
        target: TARGET,
        item: { kind: "word", rest: true, ask: "what?" },
        from: { ...TARGET, named: true, optional: true },
        fields: FIELDS,
      },
      *play(_, { target, item: name, from, fields = {} }) {
        const bare = { ...target.sheet, items: [{ name }] };
        const itemFields = Object.fromEntries(
          Object.entries(fields).map(([field, value]) => [`items.1.${field}`, value]),
        );
        const [described = { name }] = (yield* edited<Character>(game.characters, bare, itemFields)).items;
        const count = countOf(described);
        if (count < 1) yield* giveUp("Give at least one.");
        if (fold(name) === "money") {
          if (from && count > (from.sheet.money ?? 0))
            yield* giveUp(`${from.sheet.name} has only ${from.sheet.money ?? 0} money.`);
          if ((target.sheet.money ?? 0) + count > LIMITS.number) yield* giveUp(`Money goes up to ${LIMITS.number}.`);
          if (from) yield changed<Combatant>(from, { money: (from.sheet.money ?? 0) - count }, `pays ${count}`);
          yield changed<Combatant>(target, { money: (target.sheet.money ?? 0) + count }, `receives ${count} money`);
          return;
        }
        const held = from && (yield* take(from, name, count));
        const item = {
          ...held,
          ...described,
          name: held?.name ?? described.name,
          ...(held?.count !== undefined && { count }),
        };
        if (countOf(itemNamed(target.sheet.items, item.name)) + count > LIMITS.number)
          yield* giveUp(`A stack holds up to ${LIMITS.number}.`);
        yield { type: "itemGained", who: target.id, item };
      },
    }),
    verb({
      name: "drop",
      group: "Between fights",
      summary: "Drop or use up an item",
      params: {
        target: TARGET,
        item: { kind: "word", rest: true, ask: "what?", options: ({ target }) => itemsOf(target) },
        count: { kind: "number", named: true, optional: true, range: [1, LIMITS.number] },
      },
      *play(_, { target, item, count = 1 }) {
        yield* take(target, item, count);
      },
    }),
  ];
}
