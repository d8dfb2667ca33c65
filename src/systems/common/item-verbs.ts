import type { CommonEvent, Event } from "../../engine/events";
import type { Combatant, Item, Sheet } from "../../engine/fight";
import { countOf, describeItem, itemNamed, keptApart } from "../../engine/inventory";
import { LIMITS } from "../../engine/limits";
import { giveUp, type Option, type Procedure } from "../../engine/procedure";
import { FIELDS, TARGET, type Verb, verbMakers } from "../../engine/verb";
import { fold } from "../../engine/words";
import { newEntry, pick } from "./look-up";
import type { Referee } from "./referee";

function changed(who: Combatant, patch: Partial<Sheet>, summary: string): CommonEvent {
  return { type: "sheetChanged", who: who.id, patch, summary };
}

function* take(from: Combatant, name: string, count: number): Procedure<never, Item> {
  const item = yield* pick(from, from.sheet.items, name, "item");
  if (count > countOf(item)) yield* giveUp(`${from.sheet.name} has only ${describeItem(item)}.`);
  yield { type: "itemLost", who: from.id, name: item.name, count };
  return item;
}

function* pay(to: Combatant, amount: number, from: Combatant | undefined): Procedure {
  const purse = ({ sheet }: Combatant): number => sheet.money ?? 0;
  if (from && amount > purse(from)) yield* giveUp(`${from.sheet.name} has only ${purse(from)} money.`);
  if (purse(to) + amount > LIMITS.number) yield* giveUp(`Money goes up to ${LIMITS.number}.`);
  if (from) yield changed(from, { money: purse(from) - amount }, `pays ${amount}`);
  yield changed(to, { money: purse(to) + amount }, `receives ${amount} money`);
}

function itemsOf(who: Combatant | undefined): Option[] {
  return who?.sheet.items.map((item) => ({ value: item.name, detail: `x${countOf(item)}` })) ?? [];
}

export function itemVerbs<C extends Combatant, E extends Event>(game: Referee<C, E>): Verb<C, E>[] {
  const { verb } = verbMakers<C, E>();
  return [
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
      *play(_, { target, item: typed, from, fields = {} }) {
        const described = yield* newEntry<Item>(game.characters, target.sheet, "items", typed, fields);
        const { name } = described;
        const count = countOf(described);
        if (count < 1) yield* giveUp("Give at least one.");
        if (fold(name) === "money") return yield* pay(target, count, from);
        const held = from && (yield* take(from, name, count));
        const item = {
          ...held,
          ...described,
          name: held?.name ?? described.name,
          ...(held?.count !== undefined && { count }),
        };
        if (countOf(itemNamed(target.sheet.items, item.name)) + count > LIMITS.number)
          yield* giveUp(`A stack holds up to ${LIMITS.number}.`);
        yield { type: "itemGained", who: target.id, item: keptApart(target.sheet.items, item) };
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
