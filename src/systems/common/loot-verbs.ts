import type { Event } from "../../engine/events";
import { byJoining, type Combatant, type Fight, isEnemy, isPresent, isUp } from "../../engine/fight";
import { groupedBy } from "../../engine/grouping";
import { countOf, describeItem, keptApart, stacked } from "../../engine/inventory";
import { LIMITS } from "../../engine/limits";
import { theOne } from "../../engine/matching";
import { giveUp, type Option, orGiveUp, type Procedure } from "../../engine/procedure";
import type { Item, Sheet } from "../../engine/sheet";
import { TARGET, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { fold, listed } from "../../engine/words";
import { type Purse, pursesCalled } from "../sheets/purses";
import { credited } from "./item-verbs";
import type { Referee } from "./referee";

type Purses = readonly Purse<Partial<Sheet>>[];

/** Some of one thing in one place: on a sheet, or with no holder, on the ground. */
interface Lot {
  readonly item: Item & { readonly natural?: boolean };
  readonly holder?: Combatant;
  readonly purse?: Purses[number];
}

function carriedBy(purses: Purses, holder: Combatant): Lot[] {
  const lots: Lot[] = [
    ...purses.map((purse) => ({ holder, purse, item: { name: purse.noun, count: purse.count(holder.sheet) } })),
    ...holder.sheet.items.map((item) => ({ holder, item })),
  ];
  return lots.filter(({ item }) => countOf(item) > 0 && !item.natural);
}

/** What the fallen carry, and what was dropped. */
function spoilsOf(purses: Purses, { combatants, dropped }: Fight): Lot[] {
  const fallen = combatants.filter((who) => (isEnemy(who) ? !isUp(who) && !who.away : who.fate === "dead"));
  return [
    ...fallen.flatMap((who) => carriedBy(purses, who)),
    ...dropped.map((item) => ({ item, purse: purses.find(({ noun }) => noun === item.name) })),
  ];
}

function totalOf(lots: readonly Lot[]): number {
  return lots.reduce((total, { item }) => total + countOf(item), 0);
}

/** One row for each name, with money first. */
function rowsOf(lots: readonly Lot[]): Lot[][] {
  const sorted = lots.toSorted((a, b) => Number(!a.purse) - Number(!b.purse));
  return [...groupedBy(sorted, ({ item }) => fold(item.name)).values()];
}

function nameOf([first]: readonly Lot[]): string {
  return first?.item.name ?? "";
}

function listOf(lots: readonly Lot[]): Option[] {
  const placeOf = ({ holder }: Lot): string => holder?.sheet.name ?? "the ground";
  return rowsOf(lots).map((alike) => ({
    value: nameOf(alike),
    detail: `x${totalOf(alike)}, from ${listed(alike.map(placeOf), "and", 4)}`,
  }));
}

/** For the end of a fight. */
export function spoilsRemark(purses: Purses, fight: Fight): string | undefined {
  const spoils = rowsOf(spoilsOf(purses, fight)).map((alike) =>
    describeItem({ name: nameOf(alike), count: totalOf(alike) }),
  );
  if (spoils.length > 0) return `To hand out, with loot to=NAME or split: ${listed(spoils, "and")}.`;
}

function* onlyOf(purses: Purses, lots: readonly Lot[], typed: string): Procedure<never, Lot[]> {
  const called = pursesCalled(purses, typed);
  const counted = lots.filter(({ purse }) => purse && called.includes(purse));
  if (counted.length > 0) return counted;
  const names = listOf(lots).map(({ value }) => ({ name: value }));
  const { name } = yield* orGiveUp(() => theOne(typed, names, "There is no"));
  return lots.filter(({ item }) => fold(item.name) === fold(name));
}

function* takeUp({ item, holder, purse }: Lot): Procedure {
  if (!holder) yield { type: "pickedUp", item };
  else if (purse) yield* credited(purse, holder, -countOf(item));
  else yield { type: "itemLost", who: holder.id, name: item.name, count: countOf(item) };
}

/** Each purse is filled once, from however many lots. */
function* receive(taker: Combatant, lots: readonly Lot[]): Procedure {
  for (const purse of new Set(lots.map((lot) => lot.purse)))
    if (purse) yield* credited(purse, taker, totalOf(lots.filter((lot) => lot.purse === purse)));
  for (const item of stacked(lots.flatMap((lot) => (lot.purse ? [] : [lot.item]))))
    yield { type: "itemGained", who: taker.id, item: keptApart(taker.sheet.items, item) };
}

/** The part of the lots that lies between two counts. */
function portion(lots: readonly Lot[], from: number, to: number): Lot[] {
  let passed = 0;
  return lots.flatMap((lot) => {
    const count = Math.min(to, passed + countOf(lot.item)) - Math.max(from, passed);
    passed += countOf(lot.item);
    return count > 0 ? [{ ...lot, item: { ...lot.item, count } }] : [];
  });
}

export function lootVerbs<C extends Combatant, E extends Event>({
  purses,
}: Referee<C, E>): Record<"loot" | "split", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  const lotsOf = (fight: Fight, holders: readonly Combatant[] | undefined): Lot[] =>
    holders?.flatMap((who) => carriedBy(purses, who)) ?? spoilsOf(purses, fight);
  const only = { kind: "word", named: true, optional: true, hint: "ITEM" } as const;
  return {
    loot: verb({
      name: "loot",
      group: "Between fights",
      summary: "Take all that they carry; with no names, all that the fallen carry or dropped",
      params: {
        target: { ...TARGETS, optional: true },
        to: { ...TARGET, named: true, ask: "who takes it?", prefer: (who) => !isEnemy(who) && isPresent(who) },
        only: { ...only, options: ({ fight }) => listOf(spoilsOf(purses, fight)) },
      },
      *play(fight, { target, to, only: name }) {
        const all = lotsOf(fight, target).filter(({ holder }) => holder !== to);
        if (all.length === 0) yield* giveUp("There is nothing to take.");
        const lots = name ? yield* onlyOf(purses, all, name) : all;
        for (const lot of lots) yield* takeUp(lot);
        yield* receive(to, lots);
      },
    }),
    split: verb({
      name: "split",
      group: "Between fights",
      summary: "Share out that much money, or someone's, or else the fallen's",
      campKey: "s",
      params: {
        amount: { kind: "number", optional: true, range: [1, LIMITS.number], ask: "how much money?" },
        from: { ...TARGETS, named: true, optional: true },
        only,
      },
      fix: "amount",
      *play(fight, { amount, from, only: name = "money" }) {
        const takers = fight.combatants.filter((who) => who.sheet.side === "party" && isPresent(who));
        if (takers.length === 0) yield* giveUp("Nobody of the party is here to take a share.");
        const [purse] = pursesCalled(purses, name);
        const found = amount !== undefined && !from;
        const all = lotsOf(fight, from);
        if (!found && purse && !all.some((lot) => lot.purse === purse))
          yield* giveUp(`There is no ${purse.noun} to split${from ? "" : ". Give an amount, or from=NAME"}.`);
        const held = found ? [{ purse, item: { name, count: amount } }] : yield* onlyOf(purses, all, name);
        const total = amount ?? totalOf(held);
        if (total > totalOf(held)) yield* giveUp(`There is only ${totalOf(held)} to split.`);
        const lots = portion(held, 0, total);
        if (!found) for (const lot of lots) yield* takeUp(lot);
        // What does not divide goes one each to those who joined first.
        const upTo = (place: number): number =>
          Math.floor(total / takers.length) * place + Math.min(place, total % takers.length);
        for (const [place, taker] of takers.sort(byJoining).entries())
          yield* receive(taker, portion(lots, upTo(place), upTo(place + 1)));
      },
    }),
  };
}
