import { beatenSide, type Combatant, type Fight } from "../engine/fight";
import { LIMITS } from "../engine/limits";
import { impossible, type Option, usableFirst } from "../engine/procedure";
import type { System } from "../engine/system";
import type { Group, Syntax } from "../engine/verb";

const COUNT = { kind: "number", optional: true, range: [1, LIMITS.number] } as const;
const STEP = { kind: "number", hint: "STEP", ask: "which step?" } as const;

/** These are not steps: they move through the steps, or rewrite them. */
export const HISTORY: Readonly<Record<"undo" | "redo" | "amend" | "insert" | "strike" | "recall", Syntax>> = {
  undo: { name: "undo", group: "History", summary: "Take back the last step or amendment", params: { count: COUNT } },
  redo: { name: "redo", group: "History", summary: "Do again what was undone", params: { count: COUNT } },
  amend: {
    name: "amend",
    group: "History",
    summary: "Change a past step; later ones are decided again with the same dice",
    params: {
      step: STEP,
      change: { kind: "text", hint: "key=value…|COMMAND [drop]", ask: "key=value, or a whole command" },
    },
  },
  insert: {
    name: "insert",
    group: "History",
    summary: "Put a command in as that step",
    params: { step: STEP, change: { kind: "text", hint: "COMMAND [drop]", ask: "which command?" } },
  },
  strike: {
    name: "strike",
    group: "History",
    summary: "Take a past step out",
    params: { step: STEP, drop: { kind: "flag", named: true, optional: true } },
  },
  recall: {
    name: "recall",
    group: "History",
    summary: "Return to a line of play that was undone or replaced; 1 is the latest",
    params: { line: { ...COUNT, hint: "LINE" } },
  },
};

/** Not a step either: it stands for the commands that the forecast's tactics would give. */
export const GO: Syntax = {
  name: "go",
  group: "Fight",
  summary: "Play this turn as the forecast would, and pass it on; or all the enemies' turns",
  params: { enemies: { kind: "flag", named: true, optional: true } },
  unavailable: (fight) =>
    fight.phase !== "fight"
      ? impossible("No fight is on. Begin one with start.")
      : beatenSide(fight) && impossible("One side has nobody up, so there is no turn to play."),
};

export function verbsOf(system: System): Syntax[] {
  return [...system.verbs, GO, ...Object.values(HISTORY)];
}

/** Every command, with why it cannot be used now if it cannot. Those for this part of the fight come first. */
export function commandsFor(system: System, fight: Fight, actor: Combatant | undefined): Option[] {
  const leading: Group =
    fight.phase === "fight" ? "Actions" : fight.phase === "setup" && !fight.camp ? "Roster" : "Between fights";
  // In camp, an Enter too many then asks for a name, and rests nobody.
  const rank = (verb: Syntax): number =>
    fight.camp && verb === system.standard.create ? 2 : Number(verb.group === leading);
  return usableFirst(
    verbsOf(system)
      .toSorted((a, b) => rank(b) - rank(a))
      .map((verb) => ({
        value: verb.name,
        detail: verb.summary + (verb.key ? ` (${verb.key})` : ""),
        unavailable: verb.acts && !actor ? impossible("Nobody is here to do it.") : verb.unavailable?.(fight, actor),
      })),
  );
}
