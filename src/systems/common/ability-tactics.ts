import { copyOf } from "../../engine/copies";
import type { Dice } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import type { Event } from "../../engine/events";
import { type Combatant, isBloodied } from "../../engine/fight";
import { memoize } from "../../engine/memoize";
import { meanOf } from "../../engine/odds";
import { attempt } from "../../engine/problem";
import { rulingFor } from "../../engine/rulings";
import { procedureFor, run } from "../../engine/runner";
import { type Condition, type Effects, type Sheet, STATS } from "../../engine/sheet";
import type { System } from "../../engine/system";
import { better, type Prospect, type TacticalView } from "../../engine/tactics";
import { foldKeyword } from "../../engine/words";
import { interpret, requestOf } from "../../language/kept";
import { aims, type Usable, usablesOf } from "./abilities";
import { edgeOf } from "./actions";
import { CLOSE } from "./distance";
import { patientOf, worthOfHealing } from "./healing-tactics";
import type { Referee } from "./referee";

/** What one could do instead: whom they would attack, and what one action's attack is worth. */
export interface Alternative<C> {
  readonly foe: C;
  readonly blow: number;
  /** An attack on that foe with a named weapon, or the usual one: its chance, and the damage of a hit. */
  attackWith(name: string | undefined): readonly [chance: number, damage: number] | undefined;
}

/** What a `do` is for, as far as its words say. */
interface Purpose {
  readonly verb: string;
  /** Its first word, such as `@target` or `party`. */
  readonly whom: string;
  readonly rest: string;
  readonly dice?: Dice;
  readonly pairs: Readonly<Record<string, string>>;
}

/** A lasting effect is counted for this many turns at most. */
const HORIZON = 3;
const IN_A_BLAST = 2;
/** What one of a game's own conditions, such as prone, is taken to be worth in a turn, in actions. */
const PLAIN_CONDITION = 0.3;
/** Of a d20, for advantage. */
const EDGE = 4;

export const hasUsables: (sheet: Sheet) => boolean = memoize(({ abilities = [], items }) =>
  [...abilities, ...items].some((one) => one.do),
);

const purposes = memoize((_: System) => new Map<string, Purpose | undefined>());

function purposeOf(system: System, command: string): Purpose | undefined {
  const known = purposes(system);
  if (!known.has(command)) {
    const request = attempt(() => requestOf(system, command));
    const [whom = "", ...words] = request.ok ? request.value.words.map(({ text }) => text) : [];
    const rest = words.join(" ");
    known.set(
      command,
      request.ok
        ? {
            verb: request.value.verb.name,
            whom: whom.toLowerCase(),
            rest,
            dice: diceIn(rest),
            pairs: request.value.pairs,
          }
        : undefined,
    );
  }
  return known.get(command);
}

function diceIn(text: string | undefined): Dice | undefined {
  const dice = text ? attempt(() => parseDice(text)) : undefined;
  return dice?.ok ? dice.value : undefined;
}

/** The best use of an ability or an item. One that is free is worth any attack, as it costs none. */
export function bestUse<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  field: TacticalView<C>,
  actor: C,
  instead: Alternative<C>,
): Prospect | undefined {
  const canPay = !game.cannotSpend(field.fight, actor);
  let best: Prospect | undefined;
  for (const usable of usablesOf(actor)) {
    const { name, free, left, item } = usable;
    const purpose = usable.do && left !== 0 && (free || canPay) && purposeOf(game.system(), usable.do);
    if (!purpose || (!item && usedThisTurn(field, actor, name))) continue;
    const { targets, worth } = appraise(game, field, actor, usable, purpose, instead) ?? {};
    if (!targets || !worth || worth <= 0 || (!free && worth <= Math.max(instead.blow, best?.worth ?? 0))) continue;
    const intent = { verb: "use", args: { name, ...(aims(usable) && { target: targets }) } };
    if (wouldRun(game.system(), field, actor, usable, purpose, aims(usable) ? targets : []))
      best = better(best, { intent, worth: free ? Number.POSITIVE_INFINITY : worth });
  }
  return best;
}

function usedThisTurn({ events }: TacticalView, { id }: Combatant, name: string): boolean {
  const last = events.findLast(
    (event) => event.type === "turnBegan" || (event.type === "used" && event.who === id && event.name === name),
  );
  return last?.type === "used";
}

function appraise<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  field: TacticalView<C>,
  actor: C,
  usable: Usable,
  purpose: Purpose,
  { foe, blow, attackWith }: Alternative<C>,
): { targets: readonly C[]; worth: number } | undefined {
  const { verb, whom, dice, pairs } = purpose;
  const ownWord = actor.sheet.side === "enemy" ? "enemies" : "party";
  const foeWord = ownWord === "party" ? "enemies" : "party";
  const among = (side: "friends" | "foes", aimed: readonly C[]): readonly C[] => {
    if (whom === "@target") return aimed;
    if (side === "foes") return whom === foeWord ? field.foesOf(actor) : [];
    return whom === "@self" ? [actor] : whom === ownWord ? field.friendsOf(actor) : [];
  };
  const summed = (targets: readonly C[], worthOn: (who: C) => number): { targets: readonly C[]; worth: number } => ({
    targets,
    worth: targets.reduce((total, who) => total + worthOn(who), 0),
  });

  if (verb === "attack") {
    const [chance = 0, damage = 0] = attackWith(pairs.with) ?? [];
    const pips = Number(pairs.bonus ?? 0) + EDGE * edgeOf(isOn(pairs.adv), isOn(pairs.dis));
    return summed(among("foes", [foe]), () => Math.min(0.95, Math.max(0.05, chance + pips / 20)) * damage);
  }
  if (verb === "add") {
    const helps = /^(party|ally)$/i.test(pairs.side ?? "") === (ownWord === "party");
    return usable.left && helps ? { targets: [foe], worth: Math.max(1, blow) * HORIZON } : undefined;
  }
  if (verb === "kill") return summed(among("foes", [foe]), ({ health }) => health);
  if (verb === "damage" && dice) {
    const lands = pairs.save ? (isOn(pairs.half) ? 0.75 : 0.5) : 1;
    const stopped = (who: C): number => (isOn(pairs.armor) ? (game.armor?.(who) ?? 0) : 0);
    const targets = among("foes", pairs.save ? blastAt(field, actor, foe) : [foe]);
    return summed(targets, (who) => lands * meanOf(dice, -stopped(who), who.health + who.temp));
  }
  if (verb === "heal" && dice) {
    if (isOn(pairs.temp))
      return summed(
        among("friends", [actor]),
        (who) => 0.6 * field.priceOfHealth(who) * Math.max(0, meanOf(dice) - 2 * who.temp),
      );
    const patient = patientOf(
      field,
      actor,
      usable.item ? game.reach(field.fight, actor) : Number.POSITIVE_INFINITY,
      true,
    );
    const targets = [...among("friends", patient ? [patient] : []), ...(whom === ownWord ? field.fallenOf(actor) : [])];
    return summed(targets, (who) => (isBloodied(who) ? worthOfHealing(field, who, meanOf(dice), blow) : 0));
  }
  if (verb !== "condition") return;
  const label = foldKeyword(purpose.rest);
  const own = Object.keys(game.conditions).find((name) => label.startsWith(foldKeyword(name)));
  const gain = gainFrom(field, purpose, blow, own ? PLAIN_CONDITION * (game.boons.includes(own) ? 1 : -1) : 0);
  const lacks = ({ conditions }: C): boolean => !conditions.some(({ name }) => label.startsWith(foldKeyword(name)));
  return summed(gain > 0 ? among("friends", [actor]) : among("foes", [foe]), (who) =>
    lacks(who) ? Math.abs(gain) : 0,
  );
}

/** It has been vetted as a flag. */
function isOn(flag: string | undefined): boolean {
  return flag !== undefined && /^[yt]/i.test(flag);
}

/** The target, and the next foe who stands close by. */
function blastAt<C extends Combatant>(field: TacticalView<C>, actor: C, foe: C): C[] {
  const caught = [foe];
  for (const other of field.foesOf(actor)) {
    if (other !== foe && Math.abs(other.at - foe.at) <= 2 * CLOSE) caught.push(other);
    if (caught.length === IN_A_BLAST) break;
  }
  return caught;
}

/** What a condition does for its bearer, over the turns that it lasts. */
function gainFrom({ fight }: TacticalView, { rest, pairs }: Purpose, blow: number, byTheBook: number): number {
  const saved = fight.stock.find(
    ({ shelf, entry }) => shelf === "conditions" && foldKeyword(entry.name) === foldKeyword(rest),
  );
  const ruled: Partial<Condition> = rulingFor(fight, rest) ?? saved?.entry ?? {};
  const written = (effect: keyof Effects): string | undefined => pairs[effect] ?? ruled[effect]?.toString();
  const number = (effect: keyof Effects): number => Number(written(effect) ?? 0);
  const rolled = (effect: keyof Effects): number => {
    const dice = diceIn(written(effect));
    return dice ? meanOf(dice) : 0;
  };
  const pips = number("attack") + number("defence") + STATS.reduce((total, stat) => total + number(stat) / 2, 0);
  const actions = pips / 10 - Number(isOn(written("skip"))) + byTheBook + (fight.placed ? number("speed") / 100 : 0);
  const turns = Math.min(HORIZON, Number(pairs.turns ?? ruled.turns ?? (pairs.until ? 1 : HORIZON)));
  return 0.8 * turns * (actions * blow + number("extra") / 2 + rolled("heal") - rolled("damage"));
}

/** A `do` is the GM's own text, and may name someone who has gone, or a weapon that is empty. */
function wouldRun(
  system: System,
  { fight }: TacticalView,
  actor: Combatant,
  { name, do: command = "" }: Usable,
  { verb, pairs }: Purpose,
  targets: readonly Combatant[],
): boolean {
  if (verb !== "attack" && verb !== "add" && verb !== "condition" && !pairs.by) return true;
  const ids = targets.map(({ id }) => id);
  const names = { "@self": [actor.id], "@target": ids };
  if (verb !== "attack" && verb !== "add")
    return attempt(() => interpret(system, fight, { command, names, stock: fight.stock }, () => "")).ok;
  const trial = copyOf(fight);
  const use = { verb: "use", args: { name, ...(ids.length > 0 && { target: ids }) }, by: actor.id };
  const { done, value } = run(system, trial, procedureFor(system, system.standard.use, trial, use), []).next();
  return !done || !value;
}
