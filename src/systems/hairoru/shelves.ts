import * as z from "zod";
import { parseDice } from "../../engine/dice-notation";
import { FieldProblem } from "../../engine/forms";
import { stacked } from "../../engine/inventory";
import { Problem } from "../../engine/problem";
import type { Character } from "../../engine/sheet";
import type { Shelf } from "../../engine/system";
import { sum } from "../../engine/terms";
import { fold, listed } from "../../engine/words";
import {
  checkHealth,
  closingFields,
  described,
  identityFields,
  itemFields,
  label,
  list,
  notation,
  statBlock,
  statName,
  whole,
  withKnownConditions,
} from "../sheets/fields";
import { withPursesFilled } from "../sheets/purses";
import { shelfOf } from "../sheets/shelf";
import { ALIGNMENTS, ARMORS, ATTACK_TYPES, type HairoruSheet, type Move, STYLES } from "./character";
import { AUTHORS_NAMES, CONDITIONS, EFFECTS } from "./effects";
import { earned, levelAt } from "./milestones";
import { expOf, fableLimit, healthTerms } from "./scores";
import { CREATURES } from "./starters";
import { PURSES } from "./supplies";
import { offersFor } from "./unlocks";

function parseXtra(text: string): void {
  const { pools, scaling } = parseDice(text);
  if (pools.length === 0 || scaling) throw new Problem("it needs plain dice, such as 2d6.");
}

const INSTEAD = {
  ac: "A/C comes from armor and dex.",
  speed: "Speed comes from armor and speedBonus.",
  loot: "Their items, money and materials are their loot.",
};

function move() {
  return z.strictObject({
    name: described(label(), "The attack's name"),
    type: described(z.enum(ATTACK_TYPES).default("light"), "Its weight, which sets its cost"),
    level: described(whole(1, 3).default(1), "Its level"),
    stat: described(statName().default("str"), "Added to hit and to damage", {
      aliases: ["mod"],
      synonyms: statName().meta()?.synonyms as Record<string, string>,
    }),
    effect: described(z.enum(Object.values(EFFECTS).flatMap(Object.keys)).optional(), "What else it does", {
      synonyms: AUTHORS_NAMES,
    }),
    toHit: described(whole(-100, 100).optional(), "Proficiency bonus to hit", { implied: 0, aliases: ["proficiency"] }),
    fable: described(z.boolean().optional(), "Adds the Fable bonus to damage"),
    ranged: described(z.boolean().optional(), "Needs no closing in; by default, so for the range style"),
  });
}

function character() {
  return z
    .strictObject({
      ...identityFields(),
      level: described(whole(1, 1_000).optional(), "Level; by default what the EXP gives", { aliases: ["lvl"] }),
      stats: statBlock(-50, 50, 0),
      alignment: described(z.enum(ALIGNMENTS).optional(), "Which way Fable helps them"),
      style: described(z.enum(STYLES).default("melee"), "Combat type, which sets the HP dice", {
        synonyms: { ranged: "range" },
      }),
      armor: described(z.enum(ARMORS).default("none"), "Sets A/C, speed and Armor Break", { aliases: ["armour"] }),
      attacks: described(list(move()).default([]), "Named attacks", { aliases: ["attack", "moves"] }),
      proficiencies: described(
        z.union([list(label()), z.record(label(), whole(1, 100))]).optional(),
        "Each adds 2 to a check or a dispute, or as in persuasion:3",
        { aliases: ["skills"], implied: 2 },
      ),
      exp: described(whole(0).optional(), "EXP; by default 10 for each level past the first", {
        aliases: ["xp", "experience"],
      }),
      picks: described(list(whole(10, 50)).optional(), "The EXP of each milestone whose attack is still owed"),
      milestone: described(whole(0).optional(), "The EXP up to which milestones are taken, if train has more to give"),
      fable: described(whole(-7, 7).default(0), "The Fable meter"),
      materials: described(whole(0).default(0), "For making med-packs"),
      medpacks: described(list(whole(1, 2)).default([]), "The grade of each med-pack held"),
      xtra: described(notation(parseXtra).optional(), "One set of Xtra dice; by default from the training table"),
      speedBonus: described(whole(-1_000, 1_000).optional(), "Added to speed; by default from the training table"),
      tier: described(whole(1, 100).optional(), "An enemy's tier: 1 for E1"),
      reacts: described(z.boolean().optional(), "No, for an enemy that you are never asked to dodge or block for"),
      items: described(list(z.strictObject(itemFields())).default([]), "Things carried", {
        aliases: ["inventory", "equipment", "gear"],
      }),
      ...closingFields(),
    })
    .meta({ instead: INSTEAD });
}

function checkMoves(moves: readonly Move[]): void {
  for (const [index, { name, type, effect }] of moves.entries()) {
    const allowed = Object.keys(EFFECTS[type]);
    if (effect && !allowed.includes(effect)) {
      throw new FieldProblem(
        ["attacks", index, "effect"],
        `cannot be ${effect} on a ${type} attack, which can have ${listed(allowed) || "none"}.`,
      );
    }
    if (moves.findIndex((other) => fold(other.name) === fold(name)) < index)
      throw new FieldProblem(["attacks", index, "name"], `${name} is used for two attacks.`);
  }
}

export const characters: Shelf<Character<HairoruSheet>> = shelfOf({
  schema: character,
  finish({ proficiencies = {}, picks = [], ...fields }): Character<HairoruSheet> {
    const sheet = {
      ...fields,
      ...(Object.keys(proficiencies).length > 0 && { proficiencies: proficiencies as Record<string, number> }),
      ...(picks.length > 0 && { picks }),
    };
    const level = sheet.level ?? levelAt(sheet.exp ?? 0);
    const limit = fableLimit({ level });
    if (Math.abs(sheet.fable) > limit)
      throw new FieldProblem(["fable"], `runs from -${limit} to ${limit} at level ${level}.`);
    checkMoves(sheet.attacks);
    checkHealth(sheet.health, sum(healthTerms({ ...sheet, level })));
    const filled = withPursesFilled({ ...sheet, level, items: stacked(sheet.items) }, PURSES);
    return withKnownConditions(filled, Object.keys(CONDITIONS), AUTHORS_NAMES);
  },
  // A level that was set above what EXP gave is never lowered.
  follow(sheet, former, given) {
    if (!given.includes("exp") || given.includes("level") || sheet.exp === undefined) return sheet;
    return { ...sheet, level: Math.max(levelAt(sheet.exp), former.level > levelAt(expOf(former)) ? former.level : 1) };
  },
  derived: (sheet) => ({ hp: sum(healthTerms(sheet)), exp: expOf(sheet), speedBonus: earned(expOf(sheet), "speed") }),
  starters: () => CREATURES,
  offers: offersFor,
  doubts: ({ attacks }) =>
    attacks.some(({ name }) => /\b\d*d\d/i.test(name))
      ? ["an attack's dice come from its type, level and stat, so those in its name are not rolled for"]
      : [],
});
