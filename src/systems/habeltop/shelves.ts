import * as z from "zod";
import { FieldProblem } from "../../engine/forms";
import { itemNamed, stacked } from "../../engine/inventory";
import type { Character } from "../../engine/sheet";
import type { Shelf } from "../../engine/system";
import { sum } from "../../engine/terms";
import {
  checkHealth,
  closingFields,
  described,
  identityFields,
  itemFields,
  label,
  list,
  notation,
  prose,
  statBlock,
  statName,
  whole,
  withKnownConditions,
} from "../sheets/fields";
import { MONEY, withPursesFilled } from "../sheets/purses";
import { shelfOf } from "../sheets/shelf";
import { type Gear, type HabeltopSheet, type Role, WEAPON_TYPES } from "./character";
import { CONDITIONS } from "./conditions";
import { type Edition, healthTerms } from "./edition";
import { roleCard } from "./role-card";
import { CREATURES, ROLES } from "./starters";
import { scoresOf } from "./stats";
import { parseDamage } from "./weapons";

const NAMED_WEAPON = "A weapon is one of their items, as in: bite weapon=small-melee damage=1d6 natural=yes.";
const INSTEAD = {
  attack: NAMED_WEAPON,
  attacks: NAMED_WEAPON,
  loot: "Their items and money are their loot.",
};

function weaponFields() {
  return {
    weapon: described(z.enum(WEAPON_TYPES).optional(), "The type of weapon"),
    damage: described(notation(parseDamage).optional(), "Its own damage, such as 2d6+STR"),
    range: described(whole(0).optional(), "Feet it reaches without penalty"),
    reload: described(whole(0, 12).optional(), "A d12 at or below this empties it", { aliases: ["reload rate"] }),
    ammo: described(label().optional(), "The item that reloading uses up"),
  };
}

function gear() {
  return z.strictObject({
    ...itemFields(),
    pocket: described(z.boolean().optional(), "Too small to count towards encumbrance"),
    natural: described(z.boolean().optional(), "Part of the creature, and so no loot"),
    armor: described(whole(0, 100).optional(), "Taken off the damage of each hit", { aliases: ["armour"] }),
    ...weaponFields(),
    loaded: described(z.boolean().optional(), "No, when it is empty"),
    finesse: described(z.boolean().optional(), "May attack with DEX (draft edition)"),
    skills: described(list(label()).optional(), "Skills that apply to its attacks", { aliases: ["skill"] }),
  });
}

function character() {
  const shorthands = Object.entries(weaponFields()).map(([name, field]) => [
    name,
    field.meta({ ...field.meta(), writeOnly: true }),
  ]);
  const injury = z.strictObject({
    stat: described(statName(), "The stat it lowers by 2"),
    note: described(prose().optional(), "What it is"),
  });
  return z
    .strictObject({
      ...identityFields(),
      level: described(whole(0, 1_000).default(1), "Level", { aliases: ["lvl"] }),
      stats: statBlock(1, 100, 10),
      skills: described(
        z.union([list(label()), z.record(label(), whole(1, 6))]).optional(),
        "Skills; in the draft edition with levels, as fencing:4",
        { aliases: ["skill"] },
      ),
      items: described(list(gear()).default([]), "Weapons, armor and all else carried", {
        aliases: ["inventory", "equipment", "gear"],
      }),
      injuries: described(list(injury).default([]), "Major injuries"),
      scars: described(list(prose()).default([]), "Scars"),
      ...(Object.fromEntries(shorthands) as ReturnType<typeof weaponFields>),
      armor: described(whole(0, 100).optional(), "Total armor, without listing the equipment", {
        aliases: ["armour"],
        writeOnly: true,
      }),
      ...closingFields(),
    })
    .meta({ instead: INSTEAD });
}

/** `weapon=` puts a weapon of that type first; `damage=` and the like change the first weapon. */
function armed(items: Gear[], { weapon, ...traits }: Omit<Gear, "name">): Gear[] {
  const given = Object.entries(traits).filter(([, value]) => value !== undefined);
  if (!weapon && given.length === 0) return items;
  const held = weapon ? itemNamed(items, weapon) : items.find((item) => item.weapon);
  const type = weapon ?? "unarmed";
  return [
    { ...(held ?? { name: type, weapon: type }), ...Object.fromEntries(given) },
    ...items.filter((item) => item !== held),
  ];
}

/** `armor=` is the total, so it takes the place of what other items gave. */
function armored(items: Gear[], armor: number | undefined): Gear[] {
  if (armor === undefined || armor === items.reduce((total, item) => total + (item.armor ?? 0), 0)) return items;
  const worn = items.find((item) => item.armor !== undefined);
  if (!worn) return [...items, { name: "armor", armor }];
  return items.map((item) => (item.armor === undefined ? item : { ...item, armor: item === worn ? armor : 0 }));
}

function checked(items: Gear[]): Gear[] {
  for (const [index, item] of items.entries()) {
    const trait = (["damage", "range", "reload", "ammo"] as const).find((field) => item[field] !== undefined);
    if (trait && !item.weapon)
      throw new FieldProblem(
        ["items", index, trait],
        `needs a weapon type: give ${item.name} one, such as weapon: medium-melee.`,
      );
  }
  return stacked(items);
}

export function charactersOf(edition: Edition): Shelf<Character<HabeltopSheet>> {
  return shelfOf({
    schema: character,
    finish({ weapon, damage, range, reload, ammo, armor, skills = {}, ...fields }): Character<HabeltopSheet> {
      const items = armored(armed(checked(fields.items), { weapon, damage, range, reload, ammo }), armor);
      const written = { ...fields, items, skills: skills as Record<string, number> };
      const sheet = withKnownConditions(withPursesFilled(written, [MONEY]), Object.keys(CONDITIONS));
      checkHealth(sheet.health, sum(healthTerms(edition, sheet)));
      return sheet;
    },
    derived: (sheet) => ({ hp: sum(healthTerms(edition, sheet)), armor: scoresOf(sheet).armor }),
    starters: () => CREATURES,
  });
}

export const roles: Shelf<Role> = shelfOf({
  schema: () =>
    z.strictObject({
      name: described(label(), "The role's name"),
      skills: described(list(label()).default([]), "The skills to choose 3 from"),
      items: described(list(gear()).default([]), "Starting equipment", { aliases: ["inventory", "equipment", "gear"] }),
      money: described(whole(0).optional(), "Starting money"),
      notes: described(prose().optional(), "What the role is"),
    }),
  finish: (role): Role => withPursesFilled({ ...role, items: checked(role.items) }, [MONEY]),
  starters: () => ROLES,
  card: roleCard,
});
