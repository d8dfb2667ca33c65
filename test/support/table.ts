import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { Encounter } from "../../src/app/encounter";
import { createEncounter } from "../../src/app/encounters";
import { passagesOf } from "../../src/app/log-entries";
import { inOneLine } from "../../src/app/passages";
import { runScript } from "../../src/app/script";
import { Session } from "../../src/app/session";
import { snapshot } from "../../src/app/snapshot";
import { attempt } from "../../src/engine/problem";
import { plain } from "../../src/engine/text";
import { freeName } from "../../src/storage/catalog";
import { systemNamed } from "../../src/systems";

export const FIGHTS = "fixtures/fights";

/** A fight for a test to play, through the same language and storage as the program. */
export class Table {
  encounter: Encounter;
  /** What the last lines were answered with, beside the log. */
  notices = "";

  constructor(
    rules = "habeltop",
    name = "Test",
    file = createEncounter(freeName(name), systemNamed(rules), { seed: 1 }),
  ) {
    this.encounter = Encounter.forPlay(file, "command");
    onTestFinished(() => this.encounter.close());
  }

  when(...lines: string[]) {
    const notices = [];
    runScript(new Session(this.encounter), { text: lines.join("\n"), label: "test", folder: FIGHTS }, (done) =>
      notices.push(...done.notices),
    );
    this.notices = notices.join(" ");
    return this;
  }

  /** The command must be refused for this cause, and leave the log as it was. A crash is no refusal. */
  refuses(line: string, cause: string | RegExp) {
    if (!cause) throw new Error(`Say why "${line}" should be refused.`);
    const before = fs.readFileSync(this.encounter.file, "utf8");
    const result = attempt(() => void this.when(line));
    expect(result, line).toEqual({
      ok: false,
      error: typeof cause === "string" ? expect.stringContaining(cause) : expect.stringMatching(cause),
    });
    expect(fs.readFileSync(this.encounter.file, "utf8"), line).toBe(before);
    return this;
  }

  reopen() {
    this.encounter.close();
    this.encounter = Encounter.forPlay(this.encounter.file, "command");
    return this;
  }

  get state() {
    return JSON.parse(JSON.stringify(snapshot(this.encounter)));
  }

  get(name: string) {
    return this.state.combatants.find((one) => one.name === name);
  }

  conditions(name: string) {
    return this.get(name).conditions.map((one) => one.name);
  }

  /** Their conditions, levels and all. */
  borne(name: string) {
    return this.encounter.fight.combatants.find(({ sheet }) => sheet.name === name).conditions;
  }

  get order() {
    return this.state.combatants.map((one) => one.name);
  }

  /** The names of the questions that the last step asked. */
  get asked() {
    return Object.keys(this.encounter.history.head.step.answers).map((key) => key.replace(/^\w{10}\./, ""));
  }

  get told() {
    return plain(inOneLine(passagesOf(this.encounter, this.encounter.history.head)));
  }
}

export const given = (...lines: string[]) => new Table().when(...lines);
export const givenHairoru = (...lines: string[]) => new Table("hairoru").when(...lines);

export function scratchFile(name: string, content: string | Buffer) {
  const file = path.join(process.env.FRAY_HOME, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}
