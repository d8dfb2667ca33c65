import { useState } from "react";
import type { PendingRoll } from "../../app/pending";
import { counts, type Tweak } from "../../engine/d20";
import { find } from "../../engine/fight";
import { verbOf } from "../../engine/runner";
import { type Line, span } from "../../engine/text";
import type { Command } from "../../engine/verb";
import { signed } from "../../engine/words";
import { type Bound, bindKeys, direction } from "../keymap";
import { usePreferences } from "../screen/screen";
import { useBoard } from "./board";
import { firstFreeLetter } from "./hotkeys";
import { OpponentPrompt } from "./opponent-prompt";

const MOST_REMEMBERED = 500;
const OTHER_KEYS = ["a", "d", "v"];

interface Tweaking {
  readonly tweak: Tweak;
  readonly switches: Line | undefined;
  readonly keys: readonly Bound[];
  /** After + or -, the next digit is the bonus and not the die. */
  readonly awaitsDigit: boolean;
  /** Once the roll is made: its skills come ready chosen next time. */
  remember(): void;
}

/** Each gets the first of its letters that is free, or else any. */
function lettersFor(skills: readonly string[]): string[] {
  const letters: string[] = [];
  for (const skill of skills)
    letters.push(firstFreeLetter(`${skill}bcefghijklmnopqrstuwxyz`, [...OTHER_KEYS, ...letters]) ?? " ");
  return letters;
}

function lamp(key: string, name: string, on: boolean): Line {
  return [span(`${key}:`, "accent"), span(on ? `[${name}]` : name, on ? "good" : "faint"), span("  ")];
}

/** What the GM changes about a d20 while it is being asked for. */
export function useTweak({ test, who, group }: PendingRoll): Tweaking {
  const { session, screen, fight } = useBoard();
  const preferences = usePreferences();
  const rolls = (group ?? [{ who, test }]).flatMap((roll) => (roll.test ? [{ who: roll.who, test: roll.test }] : []));
  const habitOf = (roll: (typeof rolls)[number]): string => `${find(fight, roll.who)?.member} ${roll.test.kind}`;
  const skills = [...new Set(rolls.flatMap((roll) => Object.keys(roll.test.skills)))];
  const isGiven = (skill: string): boolean => rolls.some((roll) => counts(roll.test, skill));
  const [tweak, setTweak] = useState((): Tweak => {
    const usual = session.command?.args.skills
      ? []
      : rolls.flatMap((roll) => preferences.chosen.skills[habitOf(roll)] ?? []);
    return {
      skills: Object.fromEntries(usual.filter((skill) => skills.includes(skill)).map((skill) => [skill, true])),
    };
  });
  const [sign, setSign] = useState(0);
  if (!test) return { tweak, switches: undefined, keys: [], awaitsDigit: false, remember() {} };

  const letters = lettersFor(skills);
  const isOn = (skill: string): boolean => tweak.skills?.[skill] ?? isGiven(skill);
  const edge = tweak.edge ?? test.edge;
  const verb = session.command && verbOf(session.encounter.system, session.command);
  const opposable = verb?.params.vs?.kind === "opposition";
  // The command is begun again for an opponent, so what was switched on goes into it.
  const asTyped = (): Command["args"] => ({
    skills: skills.filter(isOn),
    bonus: Number(session.command?.args.bonus ?? 0) + (tweak.bonus ?? 0) || undefined,
    ...(tweak.edge !== undefined && { adv: edge > 0 || undefined, dis: edge < 0 || undefined }),
  });
  const bonus = bindKeys("Question", {
    digit({ name }) {
      setTweak({ ...tweak, bonus: sign * Number(name) });
      setSign(0);
    },
    back: () => setSign(0),
  });
  const toggles = bindKeys("A d20", {
    edge: ({ name }) => setTweak({ ...tweak, edge: edge === (name === "a" ? 1 : -1) ? 0 : name === "a" ? 1 : -1 }),
    sign: (key) => setSign(direction(key)),
    against: opposable && (() => screen.ask(<OpponentPrompt keeping={asTyped()} />, "over")),
    skill({ name }) {
      const skill = skills[letters.indexOf(name)];
      if (skill) setTweak({ ...tweak, skills: { ...tweak.skills, [skill]: !isOn(skill) } });
    },
  }).filter(({ keys }) => keys[0] !== "a-z" || skills.length > 0);
  const added = sign ? `${sign > 0 ? "+" : "-"}?` : tweak.bonus ? signed(tweak.bonus) : "";
  return {
    tweak,
    switches: [
      ...skills.flatMap((skill, index) => lamp(letters[index] ?? "", skill, isOn(skill))),
      ...lamp("a", "adv", edge > 0),
      ...lamp("d", "dis", edge < 0),
      ...lamp("+/-", added || "N", added !== ""),
      ...(opposable ? lamp("v", "versus", "vs" in (session.command?.args ?? {})) : []),
    ],
    keys: sign ? [...bonus, ...toggles] : toggles,
    awaitsDigit: sign !== 0,
    remember() {
      const used = skills.filter((skill) => tweak.skills?.[skill]);
      const habits = rolls.map(habitOf).filter((habit) => used.length > 0 || preferences.chosen.skills[habit]);
      const others = Object.entries(preferences.chosen.skills).filter(([habit]) => !habits.includes(habit));
      const kept = [...others, ...(used.length > 0 ? habits.map((habit) => [habit, used] as const) : [])];
      if (habits.length > 0) preferences.remember({ skills: Object.fromEntries(kept.slice(-MOST_REMEMBERED)) });
    },
  };
}
