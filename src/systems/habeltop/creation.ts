import { d } from "../../engine/dice";
import { STAT_LABEL, STATS, type Stat, type Stats } from "../../engine/fight";
import { isTaken } from "../../engine/numbering";
import { choose, forbidden, giveUp, optionsOf, roll } from "../../engine/procedure";
import type { Verb } from "../../engine/verb";
import { listed } from "../../engine/words";
import { edited } from "../common/look-up";
import type { Referee } from "../common/referee";
import { enlist } from "../common/roster-verbs";
import type { Fighter, Role } from "./character";
import { type HabeltopEvent, type HabeltopProcedure, verb } from "./events";

const STARTING_SKILLS = 3;
const SCORE = { kind: "number", named: true, optional: true, range: [4, 16] } as const;

export function createVerb(game: Referee<Fighter, HabeltopEvent>): Verb<Fighter, HabeltopEvent> {
  return verb({
    name: "create",
    group: "Roster",
    summary: "Roll up a new player character",
    params: {
      name: { kind: "newcomer", rest: true, ask: "what is their name?" },
      role: { kind: "entry", named: true, ask: "which role?" },
      ...{ str: SCORE, dex: SCORE, con: SCORE, int: SCORE, wis: SCORE, cha: SCORE },
    },
    asks: ["rolls", "skills", "roll"],
    *play(fight, { name: { id, name }, role: entry, ...assigned }) {
      const role = entry as Role;
      if (isTaken(fight, name)) yield* giveUp(`There is already a ${name}.`);
      const stats = yield* rollStats(assigned);
      const skills = yield* chooseSkills(name, role);
      const sheet = {
        name,
        side: "party",
        level: 1,
        role: role.name,
        stats,
        skills,
        items: role.items,
        money: role.money,
      } as const;
      yield* enlist(game, fight, [{ ids: [id], character: yield* edited(game.characters, sheet, {}) }]);
    },
  });
}

/** Six scores in the command are taken as already rolled at the table. */
function* rollStats(assigned: Partial<Stats>): HabeltopProcedure<Stats> {
  const stats = { ...assigned } as Record<Stat, number>;
  const open = STATS.filter((stat) => assigned[stat] === undefined);
  if (open.length === 0) return stats;

  const scores: number[] = [];
  for (let count = 1; count <= STATS.length; count++) {
    scores.push(
      yield* roll({
        ask: "roll",
        name: "rolls",
        label: `Score ${count} of 6${scores.length > 0 ? ` (so far ${scores.join(", ")})` : ""}`,
        dice: d(4, 4),
      }),
    );
  }
  scores.sort((a, b) => b - a);
  for (const stat of [...STATS.filter((one) => !open.includes(one)), ...open]) {
    const options = optionsOf([...new Set(scores)].map(String));
    const label = `Which score goes to ${STAT_LABEL[stat]}? Left: ${scores.join(", ")}`;
    stats[stat] ??= Number(yield* choose({ ask: "choice", name: stat, label, options }));
    if (scores.includes(stats[stat])) scores.splice(scores.indexOf(stats[stat]), 1);
    else
      yield forbidden(
        "Character creation",
        `${stats[stat]} is not among the scores left: ${listed(scores.map(String), "and")}.`,
      );
  }
  return stats;
}

function* chooseSkills(name: string, role: Role): HabeltopProcedure<string[]> {
  const chosen: string[] = [];
  const total = Math.min(STARTING_SKILLS, role.skills.length);
  while (chosen.length < total) {
    const options = optionsOf(role.skills.filter((skill) => !chosen.includes(skill)));
    chosen.push(
      yield* choose({
        ask: "choice",
        name: "skills",
        label: `${name}'s skill ${chosen.length + 1} of ${total}`,
        options,
      }),
    );
  }
  return chosen;
}
