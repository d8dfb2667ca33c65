import { d } from "../../engine/dice";
import { isTaken } from "../../engine/numbering";
import { choose, forbidden, giveUp, optionsOf, roll, withForm } from "../../engine/procedure";
import { STAT_LABEL, STATS, type Stat } from "../../engine/sheet";
import type { Card } from "../../engine/text";
import type { Verb } from "../../engine/verb";
import { listed } from "../../engine/words";
import { edited } from "../common/look-up";
import type { Referee } from "../common/referee";
import { enlist, newest } from "../common/roster-verbs";
import { blankRow } from "../common/sheet-rows";
import type { Fighter, Role } from "./character";
import { type HabeltopEvent, type HabeltopProcedure, verb } from "./events";
import { HOMEBREW_ASKS, inventRole } from "./homebrew";
import { describeGear, roleCard } from "./role-card";

const STARTING_SKILLS = 3;
const SCORE = { kind: "number", named: true, optional: true, range: [4, 16] } as const;

export function createVerb(game: Referee<Fighter, HabeltopEvent>): Verb<Fighter, HabeltopEvent> {
  return verb({
    name: "create",
    group: "Roster",
    summary: "Roll up a new player character",
    campKey: "n",
    unkept: "it reads the library",
    params: {
      name: { kind: "newcomer", rest: true, ask: "what is their name?" },
      role: { kind: "entry", named: true, ask: "which role?", invent: "A new role…" },
      ...{ str: SCORE, dex: SCORE, con: SCORE, int: SCORE, wis: SCORE, cha: SCORE },
    },
    asks: ["rolls", "skills", "roll", ...HOMEBREW_ASKS],
    remark: (after) => whatTheyGot(newest(after) as Fighter),
    *play(fight, { name: { id, name }, role: entry, ...assigned }) {
      if (isTaken(fight, name)) yield* giveUp(`There is already a ${name}.`);
      const role = (entry as Role | null) ?? (yield* inventRole());
      const stats = Object.fromEntries(STATS.map((stat) => [stat, assigned[stat]])) as Record<Stat, number>;
      const skills: string[] = [];
      const form = (): Card => ({
        title: `${name} · ${role.name}`,
        rows: [
          blankRow(
            "Stats",
            STATS.map((stat) => `${STAT_LABEL[stat]} ${stats[stat] ?? "…"}`),
          ),
          blankRow("Chosen", skills),
          ...roleCard(role).rows,
        ],
      });
      yield* withForm(form, rollStats(stats));
      yield* withForm(form, chooseSkills(name, role, skills));
      const sheet = {
        name,
        side: "party",
        level: 1,
        role: role.name,
        stats,
        skills,
        items: role.items,
        money: role.money,
      };
      yield* enlist(game, fight, [{ ids: [id], character: yield* edited(game.characters, sheet, {}) }]);
    },
  });
}

function whatTheyGot({ sheet: { name, role, stats, skills, items, money = 0 }, maxHealth }: Fighter): string {
  const scores = STATS.map((stat) => `${STAT_LABEL[stat]} ${stats[stat]}`).join(", ");
  const kit = listed([...items.map(describeGear), `${money} money`], "and");
  return `${name} the ${role} has ${maxHealth} health; ${scores}; ${listed(Object.keys(skills), "and")}; ${kit}.`;
}

/** Six scores in the command are taken as already rolled at the table. */
function* rollStats(stats: Record<Stat, number>): HabeltopProcedure {
  const open = STATS.filter((stat) => stats[stat] === undefined);
  if (open.length === 0) return;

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
}

function* chooseSkills(name: string, role: Role, chosen: string[]): HabeltopProcedure {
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
}
