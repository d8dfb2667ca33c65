import { type Combatant, has, isEnemy, isPresent, isUp, statusOf } from "../../engine/fight";
import { forbidden, impossible, type Procedure, type Refusal } from "../../engine/procedure";
import { FLAG, type Scene, TARGET } from "../../engine/verb";
import { cleared } from "./conditions";

export function cannotAct(actor: Combatant): Refusal | undefined {
  if (!isUp(actor)) return forbidden("Downed", `${actor.sheet.name} is ${statusOf(actor)} and cannot act.`);
}

export function outOfReach(target: Combatant): Refusal | undefined {
  if (!isPresent(target)) return forbidden("Out of the fight", `${target.sheet.name} is ${statusOf(target)}.`);
}

export function cannotAttack(attacker: Combatant, target: Combatant): Refusal | undefined {
  return attacker === target ? impossible(`${attacker.sheet.name} cannot attack themselves.`) : outOfReach(target);
}

function isFoe(candidate: Combatant, { actor }: Scene): boolean {
  return isUp(candidate) && (!actor || isEnemy(candidate) !== isEnemy(actor));
}

export function isFriend(candidate: Combatant, { actor }: Scene): boolean {
  return isPresent(candidate) && candidate !== actor && (!actor || isEnemy(candidate) === isEnemy(actor));
}

export function friendlyFire({ actor, target }: Scene): string | undefined {
  if (actor && target && actor !== target && isEnemy(actor) === isEnemy(target))
    return `${target.sheet.name} is on ${actor.sheet.name}'s own side. Attack all the same?`;
}

/** Each in turn, so that forcing a command logs every rule that it breaks. */
export function* refuse(...refusals: (Refusal | undefined)[]): Procedure {
  for (const refusal of refusals) if (refusal) yield refusal;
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

const FEET = { kind: "number", hint: "FEET", range: [0, 100_000], ask: "how many feet?" } as const;

export const ATTACK_PARAMS = {
  target: { ...TARGET, hint: "TARGET", prefer: isFoe },
  range: { ...FEET, named: true, optional: true },
  adv: FLAG,
  dis: FLAG,
} as const;

/** 1 for advantage and -1 for disadvantage. Several sources of one count once, and both are neither. */
export function edgeOf(advantage: boolean | undefined, disadvantage: boolean | undefined): number {
  return Number(advantage ?? false) - Number(disadvantage ?? false);
}

/** How these are written is the same in every game; what they cost is not. */
export const MOVE = { name: "move", group: "Actions", key: "m", params: { feet: FEET } } as const;
export const STAND = { name: "stand", group: "Actions", key: "j", params: {} } as const;
export const ACT = { name: "act", group: "Actions", params: { text: { kind: "text", ask: "doing what?" } } } as const;
