import path from "node:path";
import { changesBetween } from "../app/changes";
import { Encounter } from "../app/encounter";
import { inOneLine, passagesOf } from "../app/narration";
import { runScript } from "../app/script";
import { snapshot } from "../app/snapshot";
import { LIMITS } from "../engine/limits";
import { plain } from "../engine/text";
import { findEncounter } from "../storage/catalog";
import { readPipedText, readText } from "../storage/text-file";
import { print, printJson } from "./output";

export async function run(name: string, file: string, { json }: { json?: boolean }): Promise<void> {
  const found = findEncounter(name);
  const script =
    file === "-"
      ? { text: await readPipedText(LIMITS.fileBytes), label: "stdin" }
      : { text: readText(file, LIMITS.fileBytes), label: file, folder: path.dirname(file) };
  const encounter = Encounter.forPlay(found, "command");
  const log: string[] = [];
  let before = encounter.fight;
  runScript(encounter, script, ({ summary, after, steps, notices, edit }) => {
    const { head } = encounter.history;
    if (json) return void log.push(...notices.map((notice) => `Step ${steps}: ${notice}`));
    if (summary)
      log.push(`${summary}; now at step ${steps}. ${changesBetween(encounter.system, before, after).join(". ")}`);
    else if (head) log.push(`${head.number}. ${plain(inOneLine(passagesOf(encounter, head)))}`);
    const edited = edit?.command && encounter.history.at(edit.at);
    if (edited) log.push(`   It now reads: ${plain(inOneLine(passagesOf(encounter, edited)))}`);
    log.push(...notices.map((notice) => `   ${notice}`));
    before = after;
  });
  if (json) printJson(snapshot(encounter));
  print(log, json ? process.stderr : process.stdout);
}
