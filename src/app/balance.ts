import { asPattern } from "../engine/characters";
import { decide } from "../engine/decision";
import { byJoining, type Combatant, type Fight, isEnemyUp, isWounded } from "../engine/fight";
import { groupedBy } from "../engine/grouping";
import { theOne } from "../engine/matching";
import { kindOf } from "../engine/numbering";
import { Problem } from "../engine/problem";
import type { Command } from "../engine/verb";
import { fold } from "../engine/words";
import { type Encounter, nextSituation } from "./encounter";
import { newId } from "./ids";

/** The fight with more or fewer of one kind of enemy, or with their health changed. */
export interface Variant {
  readonly of: "number" | "health";
  readonly value: number;
  /** What makes it so. The fight as it stands has none. */
  readonly command?: Command;
  readonly fight: Fight;
}

export interface Balance {
  readonly kind: string;
  readonly variants: readonly Variant[];
  /** One of each other kind of enemy, from the next in the order. */
  readonly others: readonly Combatant[];
}

const HEALTH_SCALES = [0.5, 0.75, 1, 1.5, 2];

/** For when none is chosen: the kind with the most health between them. */
export function mainEnemy(fight: Fight): Combatant {
  const kinds = [...groupedBy(fight.combatants.filter(isEnemyUp), (who) => kindOf(fight, who.sheet.name)).values()];
  const healthOf = (kin: readonly Combatant[]): number => kin.reduce((total, { health }) => total + health, 0);
  return kinds.reduce((main, kin) => (healthOf(kin) > healthOf(main) ? kin : main))[0];
}

/** By its own name, or its kind's. */
export function enemyCalled(fight: Fight, typed: string): Combatant {
  const enemies = fight.combatants.filter(isEnemyUp);
  const kinds = new Map(enemies.toReversed().map((who) => [kindOf(fight, who.sheet.name), who]));
  const named = [...kinds].map(([name, who]) => ({ name, who }));
  const [exact] = enemies.filter(({ sheet }) => fold(sheet.name) === fold(typed));
  return exact ?? theOne(typed, named, "No enemy who is up is called").who;
}

export function balanceOf(encounter: Encounter, enemy: Combatant): Balance {
  const { fight } = encounter;
  if (!isEnemyUp(enemy)) throw new Problem(`${enemy.sheet.name} is not an enemy who is up.`);
  const kind = kindOf(fight, enemy.sheet.name);
  const foes = fight.combatants.filter(isEnemyUp);
  const kin = foes.filter((who) => kindOf(fight, who.sheet.name) === kind).toSorted(byJoining);
  const ids = kin.map(({ id }) => id);

  const withNumber = (count: number): Command | undefined => {
    if (count <= kin.length)
      return count < kin.length ? { verb: "remove", args: { target: ids.slice(count) } } : undefined;
    const more = Array.from({ length: count - kin.length }, () => newId());
    const character = { ...asPattern(enemy, ({ innate }) => innate === true), name: kind, count: more.length };
    return { verb: "add", args: { name: [{ ids: more, character }], ...(fight.placed && { at: enemy.at }) } };
  };
  // A wounded one's row is about what is left of it, and goes for those of its kind who stand as it does.
  const wounded = isWounded(enemy);
  const alike = kin.filter((who) => (wounded ? who.health === enemy.health : !isWounded(who))).map(({ id }) => id);
  const withHealth = (health: number): Command | undefined => {
    const fields = wounded ? { hp: `${Math.max(health, enemy.maxHealth)}`, health: `${health}` } : { hp: `${health}` };
    return health === enemy.health ? undefined : { verb: "set", args: { target: alike, fields } };
  };

  const step = Math.max(1, Math.round(kin.length / 5));
  const fewest = Math.max(kin.length < foes.length ? 0 : 1, kin.length - 2 * step);
  const counts = new Set([kin.length, ...[0, 1, 2, 3, 4].map((steps) => fewest + steps * step)]);
  const healths = new Set(HEALTH_SCALES.map((scale) => Math.max(1, Math.round(enemy.health * scale))));
  const variants = [
    ...[...counts].sort((a, b) => a - b).map((value) => ({ of: "number" as const, value, command: withNumber(value) })),
    ...[...healths].map((value) => ({ of: "health" as const, value, command: withHealth(value) })),
  ];
  const firsts = [...groupedBy(foes, (who) => kindOf(fight, who.sheet.name)).values()].map(([first]) => first);
  const place = firsts.findIndex((who) => kin.includes(who));
  return {
    kind,
    others: [...firsts.slice(place + 1), ...firsts.slice(0, place)],
    variants: variants.flatMap((variant) => {
      const after = variant.command ? tried(encounter, variant.command) : fight;
      return after ? [{ ...variant, fight: after }] : [];
    }),
  };
}

/** With the dice that the step would get. Undefined if it is refused, as at the limit on combatants. */
function tried(encounter: Encounter, command: Command): Fight | undefined {
  const deciding = decide(nextSituation(encounter), command);
  let next = deciding.next();
  while (!next.done) {
    const { question, automatic } = next.value;
    next = deciding.next(automatic ?? (question.ask === "choice" ? (question.options[0]?.value ?? "") : ""));
  }
  return "after" in next.value ? next.value.after : undefined;
}
