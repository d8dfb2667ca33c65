import type { Event } from "../../engine/events";
import { type Combatant, isEnemy } from "../../engine/fight";
import { fieldNamed } from "../../engine/forms";
import { countOf, describeItem, itemNamed, keptApart, readCount } from "../../engine/inventory";
import { LIMITS } from "../../engine/limits";
import { describePayment } from "../../engine/payments";
import { giveUp, type Option, orGiveUp, type Procedure } from "../../engine/procedure";
import type { Item, Sheet } from "../../engine/sheet";
import type { Shelf } from "../../engine/system";
import { FIELDS, type Fields, type Scene, TARGET, type Verb, verbMakers } from "../../engine/verb";
import { vetSheet } from "../../language/kept";
import { type Purse, pursesCalled } from "../sheets/purses";
import { newEntry, pick } from "./look-up";
import { giftInWords, numberIn } from "./phrases";
import type { Referee } from "./referee";

type Purses = readonly Purse<Partial<Sheet>>[];
type Stores = { readonly purses: Purses; readonly characters: Shelf };

const COUNT = { kind: "number", named: true, optional: true, range: [1, LIMITS.number] } as const;
const ITEM = { kind: "word", rest: true, counted: true, ask: "what?" } as const;

/** The name and the count, wherever that was written. What is held under the very words typed is meant as it stands. */
function* wanted(
  game: Stores,
  typed: string,
  count: number | undefined,
  holder: Combatant | undefined,
): Procedure<never, Item> {
  const written = holder && itemNamed(holder.sheet.items, typed) ? { name: typed } : yield* amountIn(game, typed);
  if (count && written.count !== undefined && written.count !== count)
    yield* giveUp(`"${typed}" and count=${count} give two counts.`);
  if ((count ?? written.count) === 0) yield* giveUp("The count must be at least 1.");
  return { name: written.name, count: count ?? written.count };
}

/** An amount of something that the sheet counts must never be taken for the name of an item. */
function* amountIn({ purses, characters }: Stores, typed: string): Procedure<never, Item> {
  const written = readCount(typed);
  const [, amount = "", noun = "", more] = /^(\S+) (.+?)( each| from .*)?$/i.exec(typed) ?? [];
  const isPurse = (name: string): boolean => pursesCalled(purses, name).length > 0;
  const count = numberIn(amount);
  if (isPurse(written.name)) return written;
  if (isPurse(noun) && count !== undefined && !more) return { name: noun, count };
  if (isPurse(noun) && (count !== undefined || /\d/.test(amount)))
    yield* giveUp(
      `"${typed}" is no plain amount for one taker. Write it as "10 ${noun}", with from=NAME if someone gives it.`,
    );
  if (written.count !== undefined && fieldNamed(characters.form(), written.name)?.form.type === "integer")
    yield* giveUp(`${written.name} is on the sheet, not an item. Use set NAME ${written.name}+=${written.count}.`);
  return written;
}

/** Empty when it is an item: one that is held under that name, or has fields of its own. */
function* pursesFor(
  all: Purses,
  typed: string,
  { name }: Item,
  holder: Combatant | undefined,
  fields: Fields,
): Procedure<never, Purses> {
  const { grade, ...traits } = fields;
  const called = pursesCalled(all, name);
  if (called.length === 0 || Object.keys(traits).length > 0 || (holder && itemNamed(holder.sheet.items, name)))
    return [];
  if (called.length > 1 && !grade && /(^| )[x×]2\b/i.test(typed))
    yield* giveUp(`"${typed}" could be two of them, or one of grade 2. Write count=2 or grade=2.`);
  const graded = called.filter((purse) => !grade || `${purse.grade}` === grade);
  return graded.length > 0 ? graded : yield* giveUp(`There is no ${name} of grade ${grade}.`);
}

/** With no count, all that the giver has. */
function* pay(
  purses: Purses,
  { name, count }: Item,
  from: Combatant | undefined,
  to: Combatant | undefined,
  littered = false,
): Procedure {
  const held = purses.reduce((total, purse) => total + (from ? purse.count(from.sheet) : 0), 0);
  let owed = count ?? (from && to ? held : purses[0]?.single ? 1 : yield* giveUp(`Say how much, as in "10 ${name}".`));
  if (from && (owed > held || held === 0))
    yield* giveUp(`${from.sheet.name} has ${held > 0 ? `only ${held}` : "no"} ${name}.`);
  for (const purse of purses) {
    const amount = from ? Math.min(owed, purse.count(from.sheet)) : owed;
    owed -= amount;
    if (from) yield* credited(purse, from, -amount);
    if (to) yield* credited(purse, to, amount);
    else if (amount > 0 && littered) yield { type: "dropped", item: { name: purse.noun, count: amount } };
  }
}

export function* credited(purse: Purses[number], who: Combatant, amount: number): Procedure {
  if (amount === 0) return;
  const total = purse.count(who.sheet) + amount;
  if (total > LIMITS.number) yield* giveUp(`Numbers go up to ${LIMITS.number}.`);
  const summary = describePayment(amount, purse.noun, total);
  yield { type: "sheetChanged", who: who.id, patch: purse.holding(who.sheet, total), summary };
}

function* take(from: Combatant, { name, count = 1 }: Item): Procedure<never, Item> {
  const { items } = from.sheet;
  // "3 torches" are three of what the sheet calls a torch.
  const singular = [name, name.replace(/s$/i, ""), name.replace(/es$/i, "")].find((form) => itemNamed(items, form));
  const item = yield* pick(from, items, singular ?? name, "item");
  if (count > countOf(item)) yield* giveUp(`${from.sheet.name} has only ${describeItem(item)}.`);
  yield { type: "itemLost", who: from.id, name: item.name, count };
  return item;
}

function itemsOf(who: Combatant | undefined): Option[] {
  return who?.sheet.items.map((item) => ({ value: item.name, detail: `x${countOf(item)}` })) ?? [];
}

/** What the others on their side could pass them. */
function handsOn(purses: Purses, { fight, target }: Scene): Option[] {
  const others = fight.combatants.filter((who) => target && who !== target && isEnemy(who) === isEnemy(target));
  return others.flatMap(({ sheet }) => {
    const row = (means: string, detail: string, more?: Fields): Option => ({
      value: `${means} from ${sheet.name}`,
      means,
      detail,
      pairs: { from: sheet.name, ...more },
    });
    const counted = purses.filter((purse) => purse.count(sheet) > 0);
    return [
      ...sheet.items.map((item) => row(item.name, countOf(item) > 1 ? `1 of ${countOf(item)}` : "")),
      ...counted.map((purse) => ({
        ...(purse.grade
          ? row("medpack", `1 of ${purse.count(sheet)}`, { grade: `${purse.grade}`, count: "1" })
          : row(purse.noun, `all ${purse.count(sheet)}; for some, type: 5 ${purse.noun} from ${sheet.name}`)),
        value: `${purse.noun} from ${sheet.name}`,
      })),
    ];
  });
}

export function itemVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"give" | "drop", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  return {
    give: verb({
      name: "give",
      group: "Between fights",
      summary: "Give an item or money, new or from someone else",
      campKey: "g",
      params: {
        target: TARGET,
        item: {
          ...ITEM,
          ask: "what? Choose, or type something new",
          inWords: giftInWords,
          options: (scene) => handsOn(game.purses, scene),
        },
        from: { ...TARGET, named: true, optional: true },
        fields: FIELDS,
      },
      *play(fight, { target, item: typed, from, fields: written = {} }) {
        const [spelling = "", quantity] =
          Object.entries(written).find(([key]) => /^(count|qty|quantity)$/i.test(key)) ?? [];
        const { [spelling]: __, ...fields } = written;
        if (quantity !== undefined && !/^\d+$/.test(quantity))
          yield* giveUp(`${spelling} must be a whole number, not "${quantity}".`);
        const gift = yield* wanted(game, typed, quantity === undefined ? undefined : Number(quantity), from);
        const purses = yield* pursesFor(game.purses, typed, gift, from, fields);
        if (purses.length > 0) return yield* pay(purses, gift, from, target);
        const held = from && (yield* take(from, gift));
        const name = fields.name ?? held?.name ?? gift.name;
        // An item called gold is checked under another name, or it would be counted as money after all.
        const alias = pursesCalled(game.purses, name).length > 0 ? `the ${name}` : name;
        const item = {
          ...(yield* newEntry<Item>(game.characters, target.sheet, "items", { ...held, ...gift, name: alias }, fields)),
          name,
        };
        const former = target.sheet;
        yield { type: "itemGained", who: target.id, item: keptApart(former.items, item) };
        if (fields.do) yield* orGiveUp(() => vetSheet(game.system(), fight, target, former));
      },
    }),
    drop: verb({
      name: "drop",
      group: "Between fights",
      summary: "Drop or use up an item, or spend money",
      params: { target: TARGET, item: { ...ITEM, options: ({ target }) => itemsOf(target) }, count: COUNT },
      *play(fight, { target, item: typed, count }) {
        const loss = yield* wanted(game, typed, count, target);
        const purses = yield* pursesFor(game.purses, typed, loss, target, {});
        const littered = fight.phase === "fight";
        if (purses.length > 0) return yield* pay(purses, loss, target, undefined, littered);
        const item = { ...(yield* take(target, loss)), count: loss.count };
        if (littered) yield { type: "dropped", item: keptApart(fight.dropped, item) };
      },
    }),
  };
}
