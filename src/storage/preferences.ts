import fs from "node:fs";
import Conf from "conf";
import { inHome } from "./home";

export const DICE_MODES = ["ask", "auto", "manual"] as const;

export type DiceMode = (typeof DICE_MODES)[number];

export interface Chosen {
  dice: DiceMode;
  lastEncounter: string;
  commands: string[];
  /** The skills last used, by who rolled and what kind of roll it was. */
  skills: Record<string, string[]>;
}

const FILE = "preferences";

/** Nothing that goes wrong with preferences may stop a fight: they then last only until the program ends. */
export class Preferences {
  readonly chosen: Chosen;
  /** What the GM should be told about the file. */
  notice: string | undefined;
  private unsaved: Partial<Chosen> | undefined;
  private store: Conf<Partial<Chosen>> | undefined;

  constructor() {
    const { dice, lastEncounter, commands, skills } = this.open();
    this.chosen = {
      dice: DICE_MODES.find((mode) => mode === dice) ?? "ask",
      lastEncounter: String(lastEncounter ?? ""),
      commands: Array.isArray(commands) ? commands.map(String) : [],
      skills: Object.fromEntries(Object.entries(skills ?? {}).filter(([, used]) => Array.isArray(used))),
    };
  }

  takeNotice(): string | undefined {
    const { notice } = this;
    this.notice = undefined;
    return notice;
  }

  /** Written a moment later, so that the key that caused it is answered first. */
  remember(changes: Partial<Chosen>): void {
    Object.assign(this.chosen, changes);
    if (!this.unsaved) {
      setTimeout(this.save, 20);
      process.once("exit", this.save);
    }
    this.unsaved = { ...this.unsaved, ...changes };
  }

  private readonly save = (): void => {
    process.off("exit", this.save);
    try {
      if (this.unsaved) this.store?.set(this.unsaved);
    } catch {
      this.store = undefined;
    }
    this.unsaved = undefined;
  };

  private open(): Partial<Chosen> {
    try {
      this.store = new Conf({ cwd: inHome(), configName: FILE, clearInvalidConfig: false, deserialize });
      return this.store.store;
    } catch (error) {
      this.store = undefined;
      return error instanceof SyntaxError && this.setAside() ? this.open() : {};
    }
  }

  private setAside(): boolean {
    const kept = inHome(`${FILE}.damaged-${Date.now()}.json`);
    try {
      fs.renameSync(inHome(`${FILE}.json`), kept);
      this.notice = `The preferences were damaged, so the defaults are in use. The old file is kept as ${kept}`;
      return true;
    } catch {
      this.notice = "The preferences are damaged, so the defaults are in use.";
      return false;
    }
  }
}

function deserialize(text: string): Partial<Chosen> {
  const value: unknown = JSON.parse(text);
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new SyntaxError("Not a set of preferences");
  return value;
}
