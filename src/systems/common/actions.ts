import {
  type Combatant,
  type Fight,
  has,
  isEnemy,
  isFighting,
  isHazard,
  isPresent,
  isUp,
  statusOf,
} from "../../engine/fight";
import { choose, forbidden, impossible, type Procedure, type Refusal } from "../../engine/procedure";
import { FLAG, type Scene, TARGET } from "../../engine/verb";
import { cleared } from "./conditions";
import { FEET } from "./distance";

export function cannotAct(actor: Combatant): Refusal | undefined {
  if (!isUp(actor)) return forbidden("Downed", `${actor.sheet.name} is ${statusOf(actor)} and cannot act.`);
}

export function outOfReach(target: Combatant): Refusal | undefined {
  if (!isPresent(target)) return forbidden("Out of the fight", `${target.sheet.name} is ${statusOf(target)}.`);
}

export function cannotAttack(attacker: Combatant, target: Combatant): Refusal | undefined {
  return attacker === target ? impossible(`${attacker.sheet.name} cannot attack themselves.`) : outOfReach(target);
}

export function isFoe(candidate: Combatant, { actor }: Scene): boolean {
  return isFighting(candidate) && (!actor || isEnemy(candidate) !== isEnemy(actor));
}

export function isFriend(candidate: Combatant, { actor }: Scene): boolean {
  return (
    isPresent(candidate) &&
    !isHazard(candidate) &&
    candidate !== actor &&
    (!actor || isEnemy(candidate) === isEnemy(actor))
  );
}

export function friendlyFire({ actor, target }: Scene): string | undefined {
  if (target && isHazard(target)) return `${target.sheet.name} is a trap or a place. Attack it all the same?`;
  if (actor && target && actor !== target && !isHazard(actor) && isEnemy(actor) === isEnemy(target))
    return `${target.sheet.name} is on ${actor.sheet.name}'s own side. Attack all the same?`;
}

/** Each in turn, so that forcing a command logs every rule that it breaks. */
export function* refuse(...refusals: (Refusal | undefined)[]): Procedure {
  for (const refusal of refusals) if (refusal) yield refusal;
}

const REVEALING = [
  { value: "yes", detail: "the players see them from now on" },
  { value: "no", detail: "they stay hidden" },
];

/** One who strikes from hiding has usually given themselves away. */
export function* offerToReveal(fight: Fight, owner: Combatant): Procedure {
  if (!owner.hidden || fight.phase !== "fight") return;
  const label = `${owner.sheet.name} is hidden from the players. Reveal them?`;
  const question = {
    ask: "choice",
    name: "reveal",
    owner,
    label,
    options: REVEALING,
    fallback: "no",
    forAll: true,
    deliberate: true,
  } as const;
  if ((yield* choose(question)) === "yes") yield { type: "revealed", who: owner.id };
}

export function cannotStand(who: Combatant): Refusal | undefined {
  return has(who, "prone") ? cannotAct(who) : impossible(`${who.sheet.name} is not prone.`);
}

export function* standUp(who: Combatant, feet: number, left: number): Procedure {
  if (feet > left)
    yield forbidden("Movement", `Standing takes ${feet} feet, and ${who.sheet.name} can move ${left} more.`);
  yield { type: "stood", who: who.id, feet };
  yield cleared(who, "prone");
}

export const BONUS = { kind: "number", named: true, optional: true, range: [-1_000, 1_000] } as const;

export const ATTACK_PARAMS = {
  target: { ...TARGET, hint: "TARGET", prefer: isFoe },
  range: { ...FEET, named: true, optional: true },
  bonus: BONUS,
  adv: FLAG,
  dis: FLAG,
} as const;

/** 1 for advantage and -1 for disadvantage. Several sources of one count once, and both are neither. */
export function edgeOf(advantage: boolean | undefined, disadvantage: boolean | undefined): number {
  return Number(advantage ?? false) - Number(disadvantage ?? false);
}

/** How these are written is the same in every game; what they cost is not. */
export const MOVE = { name: "move", group: "Actions", key: "m" } as const;
export const STAND = { name: "stand", group: "Actions", key: "j", params: {} } as const;
export const ACT = { name: "act", group: "Actions", params: { text: { kind: "text", ask: "doing what?" } } } as const;
