import { openDemo } from "../../app/demo";
import { Encounter } from "../../app/encounter";
import { copyEncounter } from "../../app/encounters";
import { RulesUnknown, recoverEncounter } from "../../app/recovery";
import { attempt, type Result } from "../../engine/problem";
import { type Line, span } from "../../engine/text";
import { counted } from "../../engine/words";
import {
  archiveEncounter,
  type Folder,
  freeName,
  type Listing,
  listEncounters,
  renameEncounter,
  restoreEncounter,
} from "../../storage/catalog";
import { DamagedLog } from "../../storage/log-reader";
import { SYSTEMS, systemNamed } from "../../systems";
import type { Desk } from "../desk";
import { Field } from "../field";
import { type Bound, bind } from "../keymap";
import { panel, type Size, type Strip, split } from "../layout";
import { helpPrompt } from "../prompts/help";
import { listPrompt, Search, search } from "../prompts/list";
import { question, textPrompt } from "../prompts/text";
import { Screen } from "../screen";
import { Timeline } from "../timeline/timeline";
import { Tracker } from "../tracker/tracker";
import { listPanel, previewPanels, WELCOME } from "./home-panels";
import { newEncounterPrompt } from "./new-encounter";

export class Home extends Screen {
  private folder: Folder = "encounters";
  private listings: Listing[] = [];
  private readonly list = new Search(new Field(), (text) =>
    text ? search(this.listings, text, ({ name }) => name) : this.listings,
  );
  private previewed: { listing: Listing; opened: Result<Encounter> } | undefined;

  constructor(desk: Desk) {
    super(desk);
    this.guarded(() => this.refresh(desk.preferences.chosen.lastEncounter));
  }

  protected title(): { left: Line; right: Line } {
    return {
      left: [span("Fray", "accent"), span(" · combat tracker", "faint")],
      right: [span(counted(this.listings.length, "encounter"), "faint")],
    };
  }

  protected body({ width, height }: Size): Strip[] {
    const options = this.prompt?.panel?.();
    const lower = options ? options.rows.length + 2 : 0;
    return [
      ...this.encounters({ width, height: height - lower }),
      ...(options ? panel({ width, height: lower }, options) : []),
    ];
  }

  private encounters(size: Size): Strip[] {
    const { found, index, current, field } = this.list;
    const title = (this.folder === "archive" ? "Archive" : "Encounters") + (field.text ? ` with "${field.text}"` : "");
    if (!current) {
      const none = field.text
        ? "Nothing matches. Esc clears the search."
        : "Nothing is archived. v goes back to the encounters.";
      return panel(size, { title, rows: field.text || this.folder === "archive" ? [[span(none)]] : WELCOME });
    }
    if (this.previewed?.listing !== current)
      this.previewed = { listing: current, opened: attempt(() => new Encounter(current.file)) };
    const { opened } = this.previewed;
    return split(
      size,
      0.42,
      (left) => listPanel(left, title, found, index),
      (right) => previewPanels(right, opened, current.changed),
    );
  }

  protected keys(): Bound[] {
    const { current } = this.list;
    const archived = this.folder === "archive";
    const live = archived ? undefined : current;
    return bind("Home", {
      open: current && { run: () => this.open(current), hint: archived ? "restore" : "open" },
      create: () => this.ask(newEncounterPrompt(this, (current ?? this.listings[0])?.rules, (file) => this.play(file))),
      demo: () => this.askForDemo(),
      search: current && (() => this.askForSearch()),
      copy:
        live &&
        (() =>
          this.askForName("Name for the copy:", freeName(live.name), (name) =>
            copyEncounter(new Encounter(live.file), name),
          )),
      rename: live && (() => this.askForName("New name:", live.name, (name) => renameEncounter(live.file, name))),
      archive: live && (() => this.archive(live)),
      shelf: {
        run: () => this.showFolder(archived ? "encounters" : "archive"),
        hint: archived ? "view encounters" : "view archive",
      },
      replay: current && (() => this.desk.show(new Timeline(this.desk, new Encounter(current.file)))),
      clear: () => this.list.field.set(""),
      ...this.list.keys(),
      quit: this.desk.quit,
      help: () => this.ask(helpPrompt(this, ["Home", "New encounter"])),
    });
  }

  private refresh(highlighted?: string): void {
    this.listings = listEncounters(this.folder);
    this.list.field.set("");
    this.list.highlight(
      Math.max(
        0,
        this.listings.findIndex(({ file }) => file === highlighted),
      ),
    );
    this.finish();
  }

  private showFolder(folder: Folder): void {
    this.folder = folder;
    this.refresh();
  }

  private play(file: string): void {
    this.desk.switchTo(new Tracker(this.desk, Encounter.forPlay(file, "tracker")));
  }

  private open({ file }: Listing): void {
    if (this.folder === "archive") {
      this.say(`Restored "${restoreEncounter(file)}".`);
      this.showFolder("encounters");
      return;
    }
    try {
      this.play(file);
    } catch (error) {
      if (!(error instanceof DamagedLog)) throw error;
      const options = [{ value: "recover", detail: "copy all that is sound to a new encounter, and open that" }];
      const submit = (): void => this.recover(file);
      this.ask(listPrompt(this, { title: "Damaged", label: "Enter recovers it:", options, submit }));
    }
  }

  private recover(file: string, rules?: string): void {
    try {
      this.play(recoverEncounter(file, { rules: rules ? systemNamed(rules) : undefined }).file);
    } catch (error) {
      if (!(error instanceof RulesUnknown)) throw error;
      const options = error.candidates.map(({ id, title }) => ({ value: id, detail: title }));
      this.ask(
        listPrompt(this, {
          title: "Damaged",
          label: "Which rules was it played under?",
          options,
          submit: (id) => this.recover(file, id),
        }),
      );
    }
  }

  private archive({ file, name }: Listing): void {
    archiveEncounter(file);
    this.refresh(this.list.found[this.list.index + 1]?.file);
    this.say(`Archived "${name}". v shows the archive, where Enter restores it.`);
  }

  private askForName(label: string, initial: string, use: (name: string) => string): void {
    this.ask(textPrompt(this, { label, initial, submit: (name) => this.refresh(use(name)) }));
  }

  private askForDemo(): void {
    const options = SYSTEMS.map(({ id, demo }) => ({ value: id, detail: demo.name }));
    const submit = (rules: string): void => this.desk.switchTo(new Tracker(this.desk, openDemo(systemNamed(rules))));
    this.ask(listPrompt(this, { title: "Demo", label: "Which rules?", options, submit }));
  }

  private askForSearch(): void {
    const { list } = this;
    const back = (): void => {
      list.field.set("");
      this.stepBack();
    };
    this.ask({
      field: list.field,
      narrows: true,
      label: () => question("Search:"),
      keys: () => bind("Question", { accept: () => this.stepBack(), ...list.keys(), back }),
    });
  }
}
