import { type Dice, writeDice } from "../../engine/dice";
import { parseDice } from "../../engine/dice-notation";
import { countOf, itemNamed } from "../../engine/inventory";
import { memoize } from "../../engine/memoize";
import { Problem } from "../../engine/problem";
import { forbidden, type Refusal } from "../../engine/procedure";
import { STAT_LABEL, type Stat } from "../../engine/sheet";
import { nonZero, sum, type Term } from "../../engine/terms";
import { fold } from "../../engine/words";
import type { Fighter, Gear, HabeltopSheet, WeaponType } from "./character";
import type { Edition } from "./edition";
import { modifier, statOf, termsFor } from "./stats";

const MELEE_REACH = 5;

/** Ranged weapons are the ones with a reload rate. */
export const TYPES: Record<WeaponType, { damage: string; reload?: number }> = {
  unarmed: { damage: "1d4+STR" },
  "small-melee": { damage: "1d6" },
  "medium-melee": { damage: "1d6+STR" },
  "large-melee": { damage: "1d8+STR" },
  thrown: { damage: "1d4", reload: 0 },
  "basic-ranged": { damage: "1d6", reload: 2 },
  "heavy-ranged": { damage: "1d10", reload: 4 },
  rapidfire: { damage: "3d6", reload: 6 },
};

export interface Damage {
  readonly dice: Dice;
  /** The stats whose modifiers are added. */
  readonly stats: readonly Stat[];
}

export interface Weapon {
  readonly name: string;
  readonly gear: Gear;
  readonly ranged: boolean;
  readonly damage: Damage;
  readonly reloadRate: number;
  readonly loaded: boolean;
}

export function parseDamage(text: string): Damage {
  const stats: Stat[] = [];
  const rest = text.replace(/\+\s*(str|dex|con|int|wis|cha)\b/gi, (_, stat: string) => {
    stats.push(stat.toLowerCase() as Stat);
    return "";
  });
  const dice = parseDice(rest);
  if (dice.scaling && /(str|dex|con|int|wis|cha)\b.*[*/x×÷)]/i.test(text))
    throw new Problem(`"${text}" would multiply or divide a stat's modifier. Add that last, as in 1d6*2+STR.`);
  return { dice, stats };
}

const STANDARD_DAMAGE = new Map(Object.entries(TYPES).map(([type, { damage }]) => [type, parseDamage(damage)]));

const weaponFrom = memoize((gear: Gear): Weapon => {
  const type = gear.weapon ?? "unarmed";
  const ranged = TYPES[type].reload !== undefined;
  const damage = gear.damage ? parseDamage(gear.damage) : (STANDARD_DAMAGE.get(type) as Damage);
  return {
    name: gear.name,
    gear,
    ranged,
    damage,
    reloadRate: ranged ? (gear.reload ?? TYPES[type].reload ?? 0) : 0,
    loaded: gear.loaded !== false,
  };
});

const UNARMED = weaponFrom({ name: "unarmed", weapon: "unarmed" });

export function carriedWeapons(sheet: HabeltopSheet): Weapon[] {
  return sheet.items.flatMap((item) => (item.weapon && countOf(item) > 0 ? [weaponFrom(item)] : []));
}

/** All that a character can attack with: the sheet's weapons in order, and bare hands. */
export const weaponsOf: (sheet: HabeltopSheet) => Weapon[] = memoize((sheet) => {
  const carried = carriedWeapons(sheet);
  return carried.some((weapon) => fold(weapon.name) === UNARMED.name) ? carried : [...carried, UNARMED];
});

export function attackStat(edition: Edition, who: Fighter, weapon: Weapon): Stat {
  const nimble = edition.finesse && weapon.gear.finesse && statOf(who, "dex") > statOf(who, "str");
  return weapon.ranged || nimble ? "dex" : "str";
}

export function rangePenalty({ ranged, gear }: Weapon, feet: number | undefined): number {
  if (!ranged || feet === undefined || gear.range === undefined || feet <= gear.range) return 0;
  return -2 * Math.floor((feet - gear.range) / 10);
}

export function unusable(who: Fighter, weapon: Weapon, feet?: number): Refusal | undefined {
  if (!weapon.loaded) return forbidden("Reloading", `${who.sheet.name}'s ${weapon.name} is empty: reload it first.`);
  if (!weapon.ranged && (feet ?? 0) > MELEE_REACH)
    return forbidden("Reach", `${weapon.name} reaches ${MELEE_REACH} feet, not ${feet}.`);
}

export function damageBonus(who: Fighter, { damage }: Weapon): Term[] {
  return termsFor(
    who,
    "extra",
    nonZero(...damage.stats.map((stat): Term => [modifier(statOf(who, stat)), STAT_LABEL[stat]])),
  );
}

export function describeDamage(who: Fighter, weapon: Weapon): string {
  const { dice } = weapon.damage;
  const bonus = sum(damageBonus(who, weapon));
  if (!dice.scaling) return writeDice({ ...dice, bonus: dice.bonus + bonus });
  return writeDice({ ...dice, scaling: bonus ? [...dice.scaling, ["+", bonus]] : dice.scaling });
}

/** Null when the weapon names no ammo, and so never runs out. */
export function packsFor(who: Pick<Fighter, "sheet">, { gear }: Weapon): number | null {
  return gear.ammo ? countOf(itemNamed(who.sheet.items, gear.ammo)) : null;
}
