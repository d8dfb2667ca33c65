import { type Fight, isHazard } from "../engine/fight";
import { type Option, optionsOf } from "../engine/procedure";
import { STATS } from "../engine/sheet";
import { optionsFor } from "../language/completion";
import { quote } from "../language/words";
import type { Encounter } from "./encounter";
import { splitExtras } from "./library-offers";
import { contextOf } from "./sources";

// The commonest cues and abilities as a few plain questions each, for a GM who has not learned the language.

/** One question. Its answer adds to the command, and may lead to more. */
export interface Ingredient {
  readonly label: string;
  readonly options?: readonly Option[];
  /** Whatever is typed is an answer too. */
  readonly free?: boolean;
  readonly hint?: string;
  write(answer: string): string;
  leadsTo?(answer: string): readonly Ingredient[];
}

/** Who `@self` and `@target` would be, where they would be anyone. */
export interface Roles {
  readonly self?: string;
  readonly target?: string;
}

type Row = readonly [detail: string, start: string, rest: readonly Ingredient[]];

function text(label: string, hint: string, write = (answer: string): string => answer): Ingredient {
  return { label, hint, write };
}

function everyone({ combatants }: Fight): Option[] {
  return combatants.filter((who) => !isHazard(who)).map(({ sheet }) => ({ value: sheet.name }));
}

function whom(fight: Fight, { self, target }: Roles, label: string): Ingredient {
  const roles = [
    ...(target ? [{ value: "@target", detail: target }] : []),
    ...(self ? [{ value: "@self", detail: self }] : []),
  ];
  return { label, options: [...roles, ...optionsOf(["party", "enemies"]), ...everyone(fight)], write: quote };
}

/** When a cue falls due, and then what it does. With `bearer`, it is for that one's sheet. `likeliest` is offered first. */
export function cueRecipe(encounter: Encounter, bearer?: string, likeliest?: string): Ingredient {
  const { fight } = encounter;
  const next = fight.phase === "fight" ? fight.round + 1 : 2;
  const does = commandRecipe(encounter, { self: bearer });
  const aboutOne = (word: string, detail: string): Row => {
    const leadsTo = (self: string): Ingredient[] => [commandRecipe(encounter, { self })];
    const options = everyone(fight).sort((a, b) => Number(b.value === likeliest) - Number(a.value === likeliest));
    const who = { label: "Who?", options, write: (name: string) => `${quote(name)} ${word}`, leadsTo };
    return bearer ? [detail, `@self ${word}`, [does]] : [detail, "", [who]];
  };
  return menu("When?", {
    round: ["as one round begins", "round", [text("Which round?", `${next}`, (round) => round || `${next}`), does]],
    "every round": ["as each round begins", "every round", [does]],
    turn: aboutOne("turn", "as each of their turns begins"),
    bloodied: aboutOne("bloodied", "when they fall to half health"),
    down: aboutOne("down", "when they go down"),
  });
}

export function commandRecipe(encounter: Encounter, roles: Roles): Ingredient {
  const { fight, system } = encounter;
  const offered = (verb: string, name: string): readonly Option[] => {
    const param = system.verbs.find((one) => one.name === verb)?.params[name];
    return param ? optionsFor(contextOf(encounter), name, param, { fight, args: {} }) : [];
  };
  const amount = text("How much?", "a number, or dice such as 2d6");
  const save: Ingredient = {
    label: "Does a save halve it?",
    options: optionsOf(["no", ...STATS]),
    write: (stat) => (stat === "no" ? "" : `save=${stat} half`),
    leadsTo: (stat) => (stat === "no" ? [] : [text("The number to beat?", "", (number) => number && `vs=${number}`)]),
  };
  const usables = fight.combatants.flatMap((actor) =>
    (system.standard.use.params.name?.options?.({ fight, actor, args: {} }) ?? []).map(({ value, detail }) => ({
      value: `${actor.sheet.name}: ${value}`,
      detail,
      words: `${quote(value)} by=${quote(actor.sheet.name)}`,
    })),
  );
  const usable = (answer: string): (typeof usables)[number] | undefined =>
    usables.find(({ value }) => value === answer);
  const using: Ingredient = {
    label: "Which?",
    options: usables,
    write: (answer) => usable(answer)?.words ?? "",
    leadsTo: (answer) =>
      usable(answer)?.detail?.includes("@target")
        ? [{ ...whom(fight, roles, "On whom?"), write: (name) => `target=${quote(name)}` }]
        : [],
  };
  const hidden = fight.combatants.filter((who) => who.hidden).map(({ sheet }) => ({ value: sheet.name }));
  const sheets = {
    label: "Who arrives?",
    options: [...offered("add", "name"), ...everyone(fight).filter(({ value }) => !/\d$/.test(value))],
    free: true,
    write: (name: string) => (splitExtras(name)[1] ? name : quote(name)),
    leadsTo: (name: string) =>
      splitExtras(name)[1] ? [] : [text("How many?", "1, or dice such as 1d4", (count) => count && `x${count}`)],
  };
  return menu("What happens?", {
    damage: ["a blast, a fall, a breath", "damage", [whom(fight, roles, "To whom?"), amount, save]],
    reinforcements: [
      "more join the fight",
      "add",
      [
        {
          ...sheets,
          options: [...new Map(sheets.options.toReversed().map((one) => [one.value, one])).values()].reverse(),
        },
        ...(fight.placed ? [text("At how many feet?", "0", (feet) => feet && `at=${feet}`)] : []),
      ],
    ],
    heal: ["health comes back", "heal", [whom(fight, roles, "Whom?"), amount]],
    condition: [
      "such as enraged, or on fire",
      "condition",
      [
        whom(fight, roles, "On whom?"),
        {
          label: "Which?",
          options: offered("condition", "label"),
          free: true,
          write: (label) => (label.includes("=") ? label : quote(label)),
        },
        text("For how many turns?", "Enter for good", (turns) => turns && `turns=${turns}`),
        text("With what effects?", "Enter for as before; or such as attack=2 defence=-1 damage=1d4"),
      ],
    ],
    ...(roles.self && {
      attack: [`one more, by ${roles.self}`, "attack", [whom(fight, { target: roles.target }, "Whom?")]],
    }),
    ...(usables.length > 0 && { use: ["a trap springs, or an ability is used", "use", [using]] }),
    ...(hidden.length > 0 && {
      reveal: ["someone hidden shows themselves", "reveal", [{ label: "Who?", options: hidden, write: quote }]],
    }),
    reminder: ["a note, for you alone", "note", [text("Of what?", "")]],
    command: ["anything else, typed", "", [text("Command:", "such as condition @self enraged attack=2")]],
  });
}

function menu(label: string, rows: Readonly<Record<string, Row>>): Ingredient {
  return {
    label,
    options: Object.entries(rows).map(([value, [detail]]) => ({ value, detail, aliases: detail.split(/\W+/) })),
    // One who knows the language can type the rest of the line.
    free: true,
    write: (answer) => rows[answer]?.[1] ?? answer,
    leadsTo: (answer) => rows[answer]?.[2] ?? [],
  };
}
