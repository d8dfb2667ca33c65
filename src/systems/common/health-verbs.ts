import { type Dice, termsOf } from "../../engine/dice";
import type { Event } from "../../engine/events";
import { type Combatant, isPresent, isWounded } from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";
import { giveUp, orGiveUp, type Procedure, roll } from "../../engine/procedure";
import { STATS, type Stat } from "../../engine/sheet";
import { nonZero, sum, type Term } from "../../engine/terms";
import { type Command, FLAG, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { outOfReach } from "./actions";
import { betweenFights } from "./fight-verbs";
import { healed, living } from "./health";
import type { Referee } from "./referee";

const AMOUNT = { kind: "dice", rest: true, hint: "N|DICE", ask: "how much?" } as const;

export function* throwFor(label: string, dice: Dice): Procedure<never, Term[]> {
  return termsOf(dice, dice.pools.length === 0 ? 0 : yield* roll({ ask: "roll", name: "roll", label, dice }));
}

function* amountOf(label: string, dice: Dice): Procedure<never, Term[]> {
  if (dice.pools.length === 0 && dice.bonus < 0) yield* giveUp(`${label} cannot be negative.`);
  return yield* throwFor(label, dice);
}

/** A blast passes over those who are not on the field. */
function* reachable<C extends Combatant>(targets: C[]): Procedure<never, C[]> {
  const present = targets.filter(isPresent);
  const refusal = present.length === 0 && outOfReach(targets[0] as C);
  if (!refusal) return present;
  yield refusal;
  return targets;
}

export function healthVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"damage" | "heal" | "rest" | "kill", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  const vetSave = ({ save, vs, half }: Command["args"]): void => {
    if (!save && (half || vs !== undefined)) throw new Problem("half and vs= go with save=STAT.");
    if (save && vs === undefined && game.saveNeedsNumber) throw new Problem("A save needs a number to beat: add vs=N.");
  };
  return {
    damage: verb({
      name: "damage",
      group: "Health",
      summary: "Deal exactly that much; for a blast, let armor and a save count",
      params: {
        target: TARGETS,
        amount: AMOUNT,
        armor: { ...FLAG, idle: game.armor ? undefined : "it stops no damage in this game" },
        save: { kind: "word", named: true, optional: true, hint: "STAT", oneOf: STATS },
        vs: { kind: "number", named: true, optional: true },
        half: FLAG,
      },
      asks: ["roll", "save", ...game.damageAsks],
      credits: game.slay ? "turn" : true,
      fix: "amount",
      vet: vetSave,
      *play(fight, { target, amount, armor, save, vs, half }, by) {
        yield* orGiveUp(() => vetSave({ save, vs, half }));
        const targets = yield* reachable(target);
        const blast = yield* amountOf("Damage", amount);
        for (const who of targets.filter((one) => one.fate !== "dead")) {
          const saved = save !== undefined && (yield* game.save(fight, who, save as Stat, vs));
          if (saved && !half) continue;
          const halved = saved ? -Math.ceil(Math.max(0, sum(blast)) / 2) : 0;
          const stopped = armor ? -(game.armor?.(who) ?? 0) : 0;
          yield* game.suffer(fight, who, [...blast, ...nonZero([halved, "saved"], [stopped, "armor"])], by);
        }
      },
    }),
    heal: verb({
      name: "heal",
      group: "Health",
      summary: "Restore that much health; with temp, give health that is lost first",
      params: { target: TARGETS, amount: AMOUNT, temp: FLAG },
      asks: ["roll"],
      fix: "amount",
      *play(_, { target, amount, temp }) {
        const targets = yield* living(target);
        const terms = yield* amountOf("Healing", amount);
        for (const who of targets)
          yield temp ? { type: "bolstered", who: who.id, temp: Math.max(0, sum(terms)), terms } : healed(who, terms);
      },
    }),
    rest: verb({
      name: "rest",
      group: "Between fights",
      summary: "Restore all health, or that much",
      campKey: "r",
      params: { target: TARGETS, amount: { kind: "number", optional: true, range: [0, LIMITS.number] } },
      fix: "amount",
      unavailable: betweenFights,
      *play(_, { target, amount }) {
        const hurt = (yield* living(target)).filter(isWounded);
        for (const who of hurt) yield healed(who, [[amount ?? Math.max(1, who.maxHealth - who.health), "from rest"]]);
      },
    }),
    kill: verb({
      name: "kill",
      group: "Health",
      summary: "Kill outright",
      params: { target: TARGETS },
      asks: game.slayAsks,
      credits: game.slay !== undefined,
      *play(fight, { target }, by) {
        for (const who of yield* living(target)) {
          if (game.slay) yield* game.slay(fight, who, by);
          else yield { type: "died", who: who.id };
        }
      },
    }),
  };
}
