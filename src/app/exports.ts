import fs from "node:fs";
import path from "node:path";
import { stringify } from "csv-stringify/sync";
import { asCharacters } from "../engine/characters";
import { LIMITS } from "../engine/limits";
import { Problem } from "../engine/problem";
import { verbOf } from "../engine/runner";
import { plain } from "../engine/text";
import { printable } from "../engine/words";
import type { Moment } from "../history/history";
import { writeCommand } from "../language/writing";
import { onDisk, readBytes } from "../storage/disk";
import { inHome } from "../storage/home";
import { looksLikeLog } from "../storage/log-reader";
import { writeSheets } from "../storage/sheets/sheet-file";
import type { Encounter } from "./encounter";
import { passagesOf } from "./log-entries";
import { describeCondition } from "./narration";
import { inOneLine } from "./passages";
import { asKnown, ownNames } from "./players";
import { recapOf } from "./recap";
import { playersStory } from "./story";

export type Format = "md" | "csv" | "yaml" | "log";

export function exportAs(encounter: Encounter, format: Format, forPlayers: boolean): string | Buffer {
  if (format === "md") return recapOf(encounter, forPlayers ? "players" : "gm");
  if (format === "csv") return forPlayers ? playersSteps(encounter) : steps(encounter);
  if (format === "yaml") return sheets(encounter, forPlayers);
  if (forPlayers) throw new Problem("The log holds everything, so it has no players' version. Use md, csv or yaml.");
  return readBytes(encounter.file, LIMITS.logBytes);
}

export function writeExport(encounter: Encounter, file: string, content: string | Buffer): void {
  if (path.resolve(file) === encounter.file) throw new Problem(`${file} is the encounter's own log.`);
  const former = fs.existsSync(file) && fs.statSync(file).isFile() ? readBytes(file, LIMITS.logBytes) : undefined;
  const isBackup = Buffer.isBuffer(content) && !path.resolve(file).startsWith(inHome() + path.sep);
  if (former && looksLikeLog(former) && !isBackup) throw new Problem(`${file} is the log of an encounter.`);
  onDisk(`write ${file}`, () => fs.writeFileSync(file, content));
}

export function commandText({ system, history }: Encounter, { step, parent }: Moment): string {
  const verb = verbOf(system, step.command);
  return verb ? writeCommand(verb, history.stateAt(parent), step.command) : step.command.verb;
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
      plain(inOneLine(passagesOf(encounter, moment, "full"))),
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
    return name ? [{ ...asKnown(system, who, name), conditions: [], surprised: false }] : [];
  });
  return writeSheets(system, "characters", asCharacters(own));
}
