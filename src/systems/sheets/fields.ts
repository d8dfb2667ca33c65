import * as z from "zod";
import { parseDice } from "../../engine/dice-notation";
import { FieldProblem } from "../../engine/forms";
import { LIMITS } from "../../engine/limits";
import { attempt } from "../../engine/problem";
import { SIDES, STAT_NAMES } from "../../engine/sheet";
import type { Form } from "../../engine/system";
import { fold } from "../../engine/words";
import { conditionNamed, type Levelled } from "../common/conditions";

// Builders of whole schemas, here and in each game, leave their types to zod: a sheet's type is inferred from them.

export function described<T extends z.ZodType>(field: T, description: string, more: Form = {}): T {
  return field.meta({ description, ...more } as z.GlobalMeta);
}

export function whole(least: number, most: number = LIMITS.number): z.ZodNumber {
  return z.int().min(least).max(most);
}

export function label(): z.ZodString {
  return z.string().min(1).max(LIMITS.nameLength);
}

export function prose(): z.ZodString {
  return z.string().max(LIMITS.lineLength);
}

export function list<T extends z.ZodType>(entry: T): z.ZodArray<T> {
  return z.array(entry).max(1_000);
}

/** Text that `parse` accepts, with its complaint otherwise. */
export function notation(parse: (text: string) => unknown = parseDice): z.ZodString {
  return label().superRefine((text, context) => {
    const result = attempt(() => parse(text));
    if (!result.ok) context.addIssue(result.error);
  });
}

export function statName() {
  const synonyms = Object.fromEntries(Object.entries(STAT_NAMES).map(([stat, name]) => [name, stat]));
  return z.enum(Object.keys(STAT_NAMES) as (keyof typeof STAT_NAMES)[]).meta({ synonyms });
}

export function statBlock(least: number, most: number, usual: number) {
  const stat = (name: string): z.ZodDefault<z.ZodNumber> =>
    described(whole(least, most).default(usual), name, { aliases: [name] });
  const { str, dex, con, int, wis, cha } = STAT_NAMES;
  return z
    .strictObject({ str: stat(str), dex: stat(dex), con: stat(con), int: stat(int), wis: stat(wis), cha: stat(cha) })
    .prefault({});
}

export function itemFields() {
  return {
    name: described(label(), "What it is"),
    count: described(whole(0).optional(), "How many; 1 if left out", { implied: 1, aliases: ["qty", "quantity"] }),
    notes: described(prose().optional(), "Anything else", { aliases: ["note"] }),
    do: described(prose().optional(), "The command that using one up carries out, such as heal @target 2d4"),
  };
}

/** The fields that open a character in every game. */
export function identityFields() {
  const name = label().refine((text) => fold(text) !== "", "A name needs at least one letter.");
  const others = {
    party: "pc pcs player players hero heroes",
    ally: "npc npcs allies friend friendly",
    enemy: "enemies monster monsters foe foes hostile villain",
    hazard: "trap traps hazards place",
  };
  const synonyms = Object.fromEntries(
    Object.entries(others).flatMap(([side, words]) => words.split(" ").map((word) => [word, side])),
  );
  const health = (...qualifiers: string[]): string[] =>
    qualifiers.flatMap((word) =>
      ["hp", "health", "hit points"].flatMap((noun) => [`${word} ${noun}`, `${noun} ${word}`]),
    );
  return {
    name: described(name, "Name", { aliases: ["character", "character name", "creature", "monster"] }),
    side: described(z.enum(SIDES).default("enemy"), "Whose side they are on", {
      aliases: ["team", "faction", "allegiance"],
      synonyms,
    }),
    role: described(label().optional(), "Their part in the party", { aliases: ["class"] }),
    hp: described(whole(1).optional(), "Maximum health, in place of the formula: a number, or dice", {
      rolled: "hpRoll",
      aliases: ["max hp", "hit points"],
      rarerAliases: [...health("max", "maximum", "total", "full"), "hit point maximum"],
    }),
    hpRoll: described(notation().optional(), "The dice that hp is rolled on", { writeOnly: true }),
    health: described(whole(0).optional(), "Present health, when wounded", {
      aliases: ["current hp"],
      rarerAliases: health("current", "cur", "curr", "present", "now", "left", "remaining"),
    }),
  };
}

/** A condition, on a sheet or in the library. */
export function conditionForm() {
  const adds = (to: string, more?: Form) => described(whole(-1_000, 1_000).optional(), `Added to ${to}`, more);
  const { str, dex, con, int, wis, cha } = STAT_NAMES;
  return z.strictObject({
    name: described(label(), "What it is"),
    turns: described(whole(1, 10_000).optional(), "How many of the bearer's turns it lasts"),
    level: described(whole(1, 3).optional(), "How strong it is"),
    attack: adds("the bearer's attacks"),
    defence: adds("whatever keeps an attack off", { aliases: ["defense"] }),
    checks: adds("every other d20"),
    extra: adds("the damage of each hit"),
    speed: adds("the feet that the bearer can move"),
    ...{ str: adds(str), dex: adds(dex), con: adds(con), int: adds(int), wis: adds(wis), cha: adds(cha) },
    damage: described(notation().optional(), "Taken as each of the bearer's turns begins"),
    heal: described(notation().optional(), "Healed as each of the bearer's turns begins"),
    skip: described(z.boolean().optional(), "The bearer loses their turns"),
    public: described(z.boolean().optional(), "The players see it"),
  });
}

function ability() {
  return z.strictObject({
    name: described(label(), "What it is called"),
    do: described(prose().optional(), "The command that it carries out, with @self and @target"),
    uses: described(whole(1, 1_000).optional(), "How often in one fight; without limit if left out"),
    recharge: described(whole(1, 6).optional(), "The least on a d6, as each turn begins, that wins a use back"),
    free: described(z.boolean().optional(), "It takes no action"),
    notes: described(prose().optional(), "Anything else", { aliases: ["note"] }),
  });
}

/** The fields that close a character in every game. */
export function closingFields() {
  const condition = conditionForm();
  return {
    actions: described(whole(1, 20).optional(), "Actions in a turn, if not the usual number"),
    abilities: described(list(ability()).optional(), "What they can use, beside attacks", { aliases: ["ability"] }),
    cues: described(list(prose()).optional(), "Such as: when @self bloodied heal @self 5", {
      aliases: ["cue"],
      commands: true,
    }),
    alias: described(label().optional(), "The name that the players see"),
    money: described(whole(0).optional(), "Money", { implied: 0, aliases: ["gold", "coins"] }),
    notes: described(prose().optional(), "The GM's notes", { aliases: ["note", "other"] }),
    count: described(whole(1, LIMITS.combatants).optional(), "How many copies join: a number, or dice", {
      rolled: "countRoll",
      aliases: ["qty", "quantity", "number"],
      rarerAliases: ["copies", "how many", "amount", "num"],
      writeOnly: true,
    }),
    countRoll: described(notation().optional(), "The dice that count is rolled on", { writeOnly: true }),
    temp: described(whole(1).optional(), "Temporary health, which is lost first", {
      aliases: ["temp hp"],
      writeOnly: true,
    }),
    status: described(z.enum(["up", "downed", "dead", "detained", "away"]).optional(), "For one who is not up", {
      writeOnly: true,
    }),
    conditions: described(list(condition).optional(), "Conditions that they bear", {
      aliases: ["condition"],
      writeOnly: true,
    }),
    surprised: described(z.boolean().optional(), "They lose their turn in round 1", { writeOnly: true }),
    hidden: described(z.boolean().optional(), "Kept off the players' screen", { writeOnly: true }),
  };
}

export function checkHealth(health: number | undefined, maxHealth: number): void {
  if ((health ?? 0) > maxHealth)
    throw new FieldProblem(["health"], `can be at most ${maxHealth}, not ${health}. For the maximum, give hp.`);
}

/** Under the game's own names, without which they would have no effect. */
export function withKnownConditions<T extends { readonly conditions?: readonly Levelled[] }>(
  character: T,
  known: readonly string[],
  synonyms?: Readonly<Record<string, string>>,
): T {
  const conditions = character.conditions?.map((condition) => {
    // As the tracker shows one: "bleed 2" is of level 2.
    const [, effect = "", level] = /^(.+) ([1-3])$/.exec(condition.name) ?? [];
    const named = conditionNamed(effect, known, synonyms);
    if (known.includes(named) && !condition.level) return { ...condition, name: named, level: Number(level) };
    return { ...condition, name: conditionNamed(condition.name, known, synonyms) };
  });
  return conditions ? { ...character, conditions } : character;
}
