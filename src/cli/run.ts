import path from "node:path";
import { findLog } from "../app/campaigns";
import { Encounter } from "../app/encounter";
import { passagesOf } from "../app/log-entries";
import { type Outcome, storyOf } from "../app/outcome";
import { inOneLine } from "../app/passages";
import { runScript } from "../app/script";
import { Session } from "../app/session";
import { snapshot } from "../app/snapshot";
import { LIMITS } from "../engine/limits";
import { plain } from "../engine/text";
import { readPipedText, readText } from "../storage/text-file";
import { print, printJson } from "./output";

export async function run(name: string, file: string, { json }: { json?: boolean }): Promise<void> {
  const found = findLog(name);
  const script =
    file === "-"
      ? { text: await readPipedText(LIMITS.fileBytes), label: "stdin" }
      : { text: readText(file, LIMITS.fileBytes), label: file, folder: path.dirname(file) };
  const encounter = Encounter.forPlay(found, "command");
  const log: string[] = [];
  runScript(new Session(encounter), script, (outcome) =>
    log.push(...(json ? noticesOf(outcome) : reportOf(encounter, outcome))),
  );
  if (json) printJson(snapshot(encounter));
  print(log, json ? process.stderr : process.stdout);
}

function noticesOf({ steps, notices }: Outcome): string[] {
  return notices.map((notice) => `Step ${steps}: ${notice}`);
}

function reportOf(encounter: Encounter, outcome: Outcome): string[] {
  const { kind, steps, edit, notices, remark } = outcome;
  const edited = edit?.command && encounter.history.at(edit.at);
  const details = [
    ...(edited ? [`It now reads: ${plain(inOneLine(passagesOf(encounter, edited)))}`] : []),
    ...(remark ? [remark] : []),
    ...notices,
  ];
  return [
    `${kind === "step" ? `${steps}. ` : ""}${plain(storyOf(encounter, outcome))}`,
    ...details.map((detail) => `   ${detail}`),
  ];
}
