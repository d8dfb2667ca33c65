import { forbidden, giveUp, type Option } from "../../engine/procedure";
import type { Pair, Scene, Verb } from "../../engine/verb";
import { counted, percent } from "../../engine/words";
import { ATTACK_PARAMS, cannotAct, friendlyFire } from "../common/actions";
import { tollOfClosing } from "../common/distance";
import { pick } from "../common/look-up";
import { type Attack, attack, cannotReach, chanceToHit, combo, isRanged } from "./attack";
import type { Battle, Fighter, Move } from "./character";
import { action, type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { reach } from "./ledger";
import { alreadyUsed, COST, chainSets, damageOf, describeDamage, movesOf, unusable } from "./moves";

const ASKS = [
  "roll",
  "damage",
  "xtra",
  "effect",
  "drr",
  "save",
  "parry",
  "riposte",
  "backlash",
  "fate",
  "push",
  "reveal",
];

function moveOptions({ fight, actor: attacker, target, args }: Scene<Fighter>): Option[] {
  if (!attacker) return [];
  return movesOf(attacker).map((move) => {
    const sets = chainSets(attacker, move);
    const facts = [
      counted(COST[move.type], "action"),
      describeDamage(damageOf(fight, attacker, move)),
      target && `${percent(chanceToHit({ ...args, fight, attacker, target, move }))} to hit`,
      sets > 0 && `chain: +${sets} Xtra`,
      move.effect,
    ];
    return {
      value: move.name,
      detail: facts.filter(Boolean).join(" · "),
      unavailable:
        unusable(fight, attacker, move) ?? (target && cannotReach({ ...args, fight, attacker, target, move })),
    };
  });
}

function tollOfAttack(target: Fighter, { fight, actor, args }: Scene<Fighter>): string | undefined {
  const move = actor && movesOf(actor).find(({ name }) => name === args.with);
  return move && !isRanged(actor, move) ? tollOfClosing(fight, actor, target, reach(fight, actor)) : undefined;
}

/** The first that can be used; failing that, one that breaks no more rules than it must. */
function usualMove(fight: Battle, who: Fighter): Move {
  const moves = movesOf(who);
  return (
    moves.find((move) => !unusable(fight, who, move)) ??
    moves.find((move) => !alreadyUsed(who, move)) ??
    (moves[0] as Move)
  );
}

function* moveNamed(fight: Battle, who: Fighter, name: string | undefined): HairoruProcedure<Move> {
  return name ? yield* pick(who, movesOf(who), name, "attack") : usualMove(fight, who);
}

export const attackVerb: Verb<Fighter, HairoruEvent> = action({
  name: "attack",
  group: "Actions",
  summary: "Attack; out of turn it is a reaction",
  key: "a",
  params: {
    ...ATTACK_PARAMS,
    target: { ...ATTACK_PARAMS.target, dealt: true, toll: tollOfAttack },
    with: { kind: "word", named: true, optional: true, hint: "ATTACK", options: moveOptions },
  },
  asks: ASKS,
  picker: "with",
  fix: "damage",
  // An attack that is named gives its own reasons.
  unavailable: (fight, who, args) => (args?.with ? cannotAct(who) : unusable(fight, who, usualMove(fight, who))),
  doubt: friendlyFire,
  *play(fight, { with: name, target, range, bonus, adv, dis }, attacker) {
    yield* attack({ fight, attacker, target, move: yield* moveNamed(fight, attacker, name), range, bonus, adv, dis });
  },
});

export const comboVerb: Verb<Fighter, HairoruEvent> = verb({
  name: "combo",
  group: "Actions",
  summary: "Two to four attack one target together",
  key: "o",
  params: {
    ...ATTACK_PARAMS,
    attackers: {
      kind: "pairs",
      rest: true,
      hint: "NAME:ATTACK…",
      range: [2, 4],
      ask: "who attacks?",
      options: moveOptions,
    },
  },
  asks: ASKS,
  doubt: (scene) =>
    (scene.args.attackers as Pair<Fighter>[]).map(({ who }) => friendlyFire({ ...scene, actor: who })).find(Boolean),
  *play(fight, { attackers, target, range, bonus, adv, dis }) {
    if (new Set(attackers.map(({ who }) => who)).size < attackers.length)
      yield* giveUp("Each attacker joins a combo once.");
    if (attackers.length < 2 || attackers.length > 4)
      yield forbidden("Combos", `A combo takes two to four attackers, not ${attackers.length}.`);
    const blows: Attack[] = [];
    for (const { who, word } of attackers)
      blows.push({ fight, attacker: who, target, move: yield* moveNamed(fight, who, word), range, bonus, adv, dis });
    yield* combo(blows);
  },
});
