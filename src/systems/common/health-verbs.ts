import { matching } from "../../engine/answers";
import { type Dice, diceOnly } from "../../engine/dice";
import type { Event } from "../../engine/events";
import { type Combatant, STATS, type Stat } from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { against, giveUp, optionsOf, type Procedure, roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { FLAG, TARGET, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { fold, suggest } from "../../engine/words";
import { applied, cleared } from "./conditions";
import { betweenFights } from "./fight-verbs";
import { healed } from "./health";
import type { Referee } from "./referee";

const AMOUNT = { kind: "dice", rest: true, hint: "N|DICE", ask: "how much?" } as const;

export function* throwFor(label: string, dice: Dice): Procedure<never, Term[]> {
  if (dice.pools.length === 0) return [[dice.bonus, ""]];
  return [
    [yield* roll({ type: "roll", name: "roll", label, dice }), `on ${diceOnly(dice)}`],
    ...nonZero([dice.bonus, ""]),
  ];
}

function* amountOf(label: string, dice: Dice): Procedure<never, Term[]> {
  if (dice.pools.length === 0 && dice.bonus < 0) yield* giveUp(`${label} cannot be negative.`);
  return yield* throwFor(label, dice);
}

/** A group passes over its dead; naming only the dead is a mistake. */
function* living<C extends Combatant>(targets: C[]): Procedure<never, C[]> {
  const alive = targets.filter((who) => who.fate !== "dead");
  if (alive.length > 0) return alive;
  yield against("Death", `${targets[0]?.sheet.name} is dead.`);
  return targets;
}

export function healthVerbs<C extends Combatant, E extends Event>(game: Referee<C, E>): Verb<C, E>[] {
  const { verb } = verbMakers<C, E>();
  const known = Object.entries(game.conditions).map(([value, detail]) => ({ value, detail }));
  return [
    verb({
      name: "damage",
      group: "Health",
      summary: "Deal exactly that much; for a blast, let armor and a save count",
      params: {
        target: TARGETS,
        amount: AMOUNT,
        armor: FLAG,
        save: { kind: "word", named: true, optional: true, hint: "STAT", oneOf: STATS },
        vs: { kind: "number", named: true, optional: true },
        half: FLAG,
      },
      asks: ["roll", "save", ...game.damageAsks],
      fix: "amount",
      *play(fight, { target, amount, armor, save, vs, half }, by) {
        if (!save && (half || vs !== undefined)) yield* giveUp("half and vs= go with save=STAT.");
        const targets = yield* living(target);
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
    verb({
      name: "heal",
      group: "Health",
      summary: "Restore that much health",
      params: { target: TARGETS, amount: AMOUNT },
      asks: ["roll"],
      fix: "amount",
      *play(_, { target, amount }) {
        const targets = yield* living(target);
        const terms = yield* amountOf("Healing", amount);
        for (const who of targets) yield healed(who, terms);
      },
    }),
    verb({
      name: "rest",
      group: "Between fights",
      summary: "Restore all health, or that much",
      params: { target: TARGETS, amount: { kind: "number", optional: true, range: [0, LIMITS.number] } },
      fix: "amount",
      unavailable: betweenFights,
      *play(_, { target, amount }) {
        for (const who of yield* living(target))
          yield healed(who, [[amount ?? who.maxHealth - who.health, "from rest"]]);
      },
    }),
    verb({
      name: "kill",
      group: "Health",
      summary: "Kill outright",
      params: { target: TARGETS },
      *play(_, { target }) {
        for (const who of yield* living(target)) yield { type: "died", who: who.id };
      },
    }),
    verb({
      name: "condition",
      group: "Health",
      summary: "Apply a condition, for good or on a timer",
      key: "c",
      params: {
        target: TARGETS,
        label: { kind: "word", rest: true, ask: "which? Add turns=N for a timer", options: () => known },
        turns: { kind: "number", named: true, optional: true, range: [1, 10_000] },
        until: { ...TARGET, named: true, optional: true },
        level: { kind: "number", named: true, optional: true, range: [1, 3] },
      },
      fix: "turns",
      *play(_, { target, label, turns, until, level }) {
        if (turns && until) yield* giveUp("Give turns= or until=, not both.");
        if (label.length > LIMITS.nameLength)
          yield* giveUp(`A condition's name has at most ${LIMITS.nameLength} characters.`);
        for (const who of target) {
          const spellings = [...Object.keys(game.conditions), ...who.conditions.map(({ name }) => name)];
          const name = spellings.find((spelling) => fold(spelling) === fold(label)) ?? label;
          yield applied(who, {
            name,
            ...(turns && { turns }),
            ...(until && { until: until.id }),
            ...(level && { level }),
          });
        }
      },
    }),
    verb({
      name: "clear",
      group: "Health",
      summary: "End a condition",
      key: "z",
      params: {
        target: { ...TARGETS, prefer: (who) => who.conditions.length > 0 },
        label: {
          kind: "word",
          rest: true,
          ask: "which?",
          options: ({ target }) => optionsOf(target?.conditions.map(({ name }) => name) ?? []),
        },
      },
      *play(_, { target, label }) {
        const borne = [...new Set(target.flatMap((who) => who.conditions.map(({ name }) => name)))];
        const [name, another] = matching(label, borne, (one) => one);
        if (!name || another)
          return yield* giveUp(`There is no one condition "${label}" to clear.${suggest(label, borne)}`);
        for (const who of target) if (who.conditions.some((one) => one.name === name)) yield cleared(who, name);
      },
    }),
  ];
}
