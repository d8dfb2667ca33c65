import { stringify } from "csv-stringify/sync";
import { asCharacters } from "../engine/characters";
import { type Combatant, isEnemy } from "../engine/fight";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import { verbOf } from "../engine/runner";
import { plain } from "../engine/text";
import { printable } from "../engine/words";
import type { Moment } from "../history/history";
import { writeCommand } from "../language/writing";
import { readBytes } from "../storage/disk";
import { writeSheets } from "../storage/sheets/sheet-file";
import type { Encounter } from "./encounter";
import { describeCondition, inOneLine, passagesOf } from "./narration";
import { inView, nameKnown, playersStory } from "./players";
import { type Grid, summaryOf } from "./summary";

export type Format = "md" | "csv" | "yaml" | "log";

/** What the players call each of their own side, those who are away included. */
function ownNames(encounter: Encounter): (who: Combatant) => string | undefined {
  const seen = new Map(inView(encounter).map((who) => [who.id, who]));
  return (who) => (isEnemy(who) || who.hidden ? undefined : nameKnown(seen.get(who.id) ?? who));
}

export function exportAs(encounter: Encounter, format: Format, forPlayers: boolean): string | Buffer {
  if (format === "md") return recap(encounter, forPlayers);
  if (format === "csv") return forPlayers ? playersSteps(encounter) : steps(encounter);
  if (format === "yaml") return sheets(encounter, forPlayers);
  if (forPlayers) throw new Problem("The log holds everything, so it has no players' version. Use md, csv or yaml.");
  return readBytes(encounter.file, LIMITS.logBytes);
}

export function commandText({ system, history }: Encounter, { step, parent }: Moment): string {
  const verb = verbOf(system, step.command);
  return verb ? writeCommand(verb, history.stateAt(parent), step.command) : step.command.verb;
}

function literal(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~#&$!@]|(?<=^\d+)[.)]|^[-+=]|:(?=\/\/|\w+:)|(?<=www)\./g, "\\$&");
}

function table({ header, rows }: Grid): string[] {
  return [header.map(literal), header.map(() => "---"), ...rows.map((row) => row.map(literal))].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
}

function recap(encounter: Encounter, forPlayers: boolean): string {
  const story = forPlayers
    ? [...playersStory(encounter)].reverse()
    : encounter.history.line.flatMap((moment) => passagesOf(encounter, moment));
  const body = story.flatMap(({ line, round }) =>
    round ? ["", `## Round ${round}`, ""] : [`- ${literal(plain(line))}`],
  );
  const summary = summaryOf(encounter, forPlayers ? ownNames(encounter) : undefined);
  return [
    `# ${literal(encounter.name)}`,
    "",
    `Played under ${encounter.system.title}.`,
    "",
    ...body,
    "",
    "## Summary",
    "",
    ...table(summary),
    "",
  ]
    .join("\n")
    .replace(/\n{3,}/g, "\n\n");
}

function csv(rows: (string | number)[][]): string {
  const cleaned = rows.map((row) => row.map((cell) => (typeof cell === "string" ? printable(cell) : cell)));
  return stringify(cleaned, { escape_formulas: true, bom: true });
}

function steps(encounter: Encounter): string {
  const rows = encounter.history.line.map((moment) => {
    const { round, turn, combatants } = encounter.history.stateAt(moment.parent);
    const actor = combatants.find(({ id }) => id === (moment.step.command.by ?? turn));
    return [
      moment.number,
      round,
      actor?.sheet.name ?? "",
      commandText(encounter, moment),
      plain(inOneLine(passagesOf(encounter, moment))),
    ];
  });
  return csv([["step", "round", "actor", "command", "outcome"], ...rows]);
}

/** Without step numbers, whose gaps would show that something was left out. */
function playersSteps(encounter: Encounter): string {
  let current = 0;
  const rows = [...playersStory(encounter)].reverse().flatMap(({ line, round }) => {
    current = round ?? current;
    return round ? [] : [[current, plain(line)]];
  });
  return csv([["round", "outcome"], ...rows]);
}

function sheets(encounter: Encounter, forPlayers: boolean): string {
  const { system, fight } = encounter;
  if (!forPlayers) {
    const waiting = fight.combatants.flatMap(({ sheet, conditions }) =>
      conditions
        .filter(({ until }) => until)
        .map((condition) => `${sheet.name}'s ${describeCondition(system, fight, condition)}`),
    );
    const remark =
      waiting.length > 0 ? `Left out, as they wait on a turn of this fight: ${waiting.join("; ")}` : undefined;
    return writeSheets(system, "characters", asCharacters(fight.combatants), remark);
  }
  const nameOf = ownNames(encounter);
  const own = fight.combatants.flatMap((who) => {
    const name = nameOf(who);
    return name ? [{ ...who, sheet: { ...who.sheet, name }, conditions: [], surprised: false }] : [];
  });
  const withoutNotes = (key: string, value: unknown): unknown =>
    key === "notes" && typeof value === "string" ? undefined : value;
  return writeSheets(system, "characters", JSON.parse(JSON.stringify(asCharacters(own), withoutNotes)));
}
