import { type Combatant, type Cue, type Fight, find, type Trigger } from "./fight";
import { attempt, Problem } from "./problem";

const ROUND = /^(?:round (\d+)|(?:every|each) round)[:,]? +(.+)$/i;
const SOMEONE = /^(?:["“](.+?)["”]|(.+?))(?:['’]s| is)? (turn|bloodied|down)(?:ed)?[:,]? +(.+)$/i;

/** Reads what follows `when`, which a sheet may leave on. */
export function readTrigger(line: string): Trigger {
  const text = line.trim().replace(/^when\s+/i, "");
  const [, round, command] = ROUND.exec(text) ?? [];
  if (command && Number(round) === 0) throw new Problem("Rounds are numbered from 1.");
  if (command) return round ? { on: "round", round: Number(round), command } : { on: "every round", command };
  const [, quoted, subject = quoted, on = "", then] = SOMEONE.exec(text) ?? [];
  if (then) return { on: on.toLowerCase() as Trigger["on"], subject, command: then };
  throw new Problem("A cue is round N, every round, NAME turn, NAME bloodied or NAME down, and then a command.");
}

/** With the names that they have now. */
export function describeCue(
  fight: Fight,
  { on, round, subject = "", command, names }: Pick<Cue, keyof Trigger | "names">,
): string {
  const named = (word: string): string => find(fight, names[word.toLowerCase()]?.[0])?.sheet.name ?? word;
  const occasion =
    on === "round"
      ? `round ${round}`
      : on === "every round"
        ? on
        : `${named(subject)}${on === "turn" ? "'s" : ""} ${on}`;
  return `${occasion}: ${command.replace(/@(self|target)\b/gi, named)}`;
}

export function waitingCues({ cues }: Fight): Cue[] {
  return cues.filter(({ done }) => !done);
}

export function setCue(fight: Fight, cue: Omit<Cue, "number" | "stock">): void {
  fight.cues = [...fight.cues, { ...cue, number: ++fight.cuesSet, stock: fight.stock }];
}

/** A sheet's cues come and go with their lines. */
export function followSheet(fight: Fight, { id, sheet: { cues: lines = [] } }: Combatant): void {
  if (lines.length === 0 && fight.cues.length === 0) return;
  fight.cues = fight.cues.filter(({ bearer, line = "" }) => bearer !== id || lines.includes(line));
  for (const line of lines) {
    const trigger = attempt(() => readTrigger(line));
    if (trigger.ok && !fight.cues.some((cue) => cue.bearer === id && cue.line === line))
      setCue(fight, { ...trigger.value, names: { "@self": [id] }, bearer: id, line });
  }
}

export function retire(fight: Fight, number: number): void {
  fight.cues = fight.cues.flatMap((cue) =>
    cue.number !== number ? [cue] : cue.bearer ? [{ ...cue, done: true }] : [],
  );
}

/** A sheet's cue looks its names up when it falls due, and must go on finding one who is renamed. */
export function followRenaming(fight: Fight, { id, sheet }: Combatant): void {
  const name = sheet.name.toLowerCase();
  fight.cues = fight.cues.map((cue) =>
    cue.line?.toLowerCase().includes(name) ? { ...cue, names: { [name]: [id], ...cue.names } } : cue,
  );
}
