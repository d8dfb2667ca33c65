import { type Party, partyFor, partySources } from "../../app/party";
import { sourcesFor } from "../../app/sources";
import { type Character, emptyFight, isEnemy } from "../../engine/fight";
import { attempt, type Result } from "../../engine/problem";
import { reduce } from "../../engine/reducer";
import { span } from "../../engine/text";
import { nearest } from "../../engine/words";
import { exactWords, withWords } from "../../language/request";
import { splitWords } from "../../language/words";
import { sheetPanel } from "../board/sheet-panel";
import { PANEL_INSET } from "../components/panel";
import { Field } from "../field";
import { bind } from "../keymap";
import { panel, type Size, type Strip, split } from "../layout";
import { optionsPanel, Search, search } from "../prompts/list";
import { question, textPrompt } from "../prompts/text";
import type { Prompt } from "../screen";
import { wrap } from "../typesetting";
import { sheetEditor } from "./sheet-editor";
import type { Tracker } from "./tracker";

interface Offer {
  readonly value: string;
  readonly detail: string;
  /** The sheet to preview, or what to say instead. */
  preview(): Character | string;
  take(extras: string): void;
}

/** `ogre x2 hp=30` is a search for "ogre", and extras for `add`. */
function splitExtras(text: string): [name: string, extras: string] {
  const at = text.search(/\s(x\d*|\S+=.*)(\s|$)/);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
}

function describeMember({ name, status, health }: Character): string {
  return name + (status ? ` (${status})` : health === undefined ? "" : ` (health ${health})`);
}

export function libraryPicker(tracker: Tracker): Prompt {
  const { encounter } = tracker;
  const { system } = encounter;
  const add = (name: string, extras: string): void =>
    tracker.begin(withWords({ ...tracker.request("add"), words: exactWords(name) }, splitWords(extras)));
  const saved = (sourcesFor(encounter).library("characters") as Character[]).map(
    (sheet): Offer => ({
      value: sheet.name,
      detail: `${sheet.role ?? "level"} ${sheet.level}`,
      preview: () => sheet,
      take: (extras) => add(sheet.name, extras),
    }),
  );
  // Reading another log can wait until someone looks at the party.
  let party: Result<Party> | undefined;
  const describeParty = (): string => {
    party ??= attempt(() => partyFor(encounter, undefined));
    return party.ok
      ? `${party.value.characters.map(describeMember).join(", ")}, as they stand in "${party.value.from}".`
      : party.error;
  };
  const other = (value: string, verb: string, preview: () => string): Offer[] =>
    system.verbs.some(({ name }) => name === verb)
      ? [{ value, detail: "", preview, take: () => tracker.begin(tracker.request(verb)) }]
      : [];
  const partyOffer = partySources(encounter).length > 0 ? other("The party", "party", describeParty) : [];
  const others = [
    ...other("Roll up a character…", "create", () => "Roll six scores, assign them, pick a role and choose skills."),
    ...other("Load a sheet file…", "load", () => "Everyone in a YAML, JSON, CSV or TSV file."),
  ];
  const blank = (name: string, side: string, noun: string): Offer => ({
    value: `New ${noun}: ${name}`,
    detail: "",
    preview: () => `A new sheet for ${name}, to fill in. Or give fields here, as in: ${name} hp=9 dex=2`,
    take(extras) {
      const before = encounter.fight.joined;
      add(name, /\bside=/.test(extras) ? extras : `${extras} side=${side}`);
      const [newcomer] = encounter.fight.combatants.filter(({ number }) => number >= before);
      if (newcomer && !extras.includes("=")) tracker.ask(sheetEditor(tracker, newcomer.id));
    },
  });

  const unnamed = (side: string, noun: string): Offer => ({
    value: `New ${noun}…`,
    detail: "",
    preview: () => "A new sheet, to fill in field by field.",
    take: () =>
      tracker.ask(textPrompt(tracker, { label: "Name:", submit: (name) => blank(name, side, noun).take("") })),
  });
  const makers = [...others, unnamed("party", "character"), unnamed("enemy", "enemy")];

  const offersFor = (text: string): Offer[] => {
    const name = splitExtras(text)[0].trim();
    const partyIsHere = encounter.fight.combatants.some((one) => !isEnemy(one));
    if (!name) return partyIsHere ? [...saved, ...makers, ...partyOffer] : [...partyOffer, ...makers, ...saved];
    const found = search([...saved, ...others, ...partyOffer], name, ({ value }) => value);
    const near =
      found.length > 0
        ? undefined
        : nearest(
            name,
            saved.map(({ value }) => value),
            Math.floor(name.length / 5),
          );
    const blanks = [blank(name, "enemy", "enemy"), blank(name, "party", "character")];
    return [
      ...found,
      ...saved.filter(({ value }) => value === near),
      ...(/side=(party|ally)/.test(text) ? blanks.reverse() : blanks),
    ];
  };
  const list = new Search(new Field("", (text, field) => !" ?".includes(text) || field.text !== ""), offersFor);
  const accept = (): void => {
    const { current: offer, field } = list;
    offer?.take(splitExtras(field.text)[1]);
    field.set("");
    // The same one stays highlighted, so that Enter adds another.
    list.highlight(saved.includes(offer as Offer) ? list.found.indexOf(offer as Offer) : 0);
  };
  const previewPanel = (size: Size): Strip[] => {
    const preview = list.current?.preview() ?? "";
    if (typeof preview === "string")
      return panel(size, { title: list.current?.value ?? "", rows: wrap([span(preview)], size.width - PANEL_INSET) });
    const alone = emptyFight(encounter.fight.houseRules);
    reduce(system, alone, { type: "joined", who: "preview", character: preview });
    return sheetPanel(size, system, alone, alone.combatants[0]);
  };
  const start = (): void => {
    tracker.stepBack();
    tracker.advance();
  };

  return {
    field: list.field,
    narrows: true,
    stays: true,
    label: () => question("Add:"),
    ghost: () => (list.field.text ? "" : "search, or type a new name; x3 adds three"),
    body: (size) => {
      const here = [
        span(`Here: ${encounter.fight.combatants.map(({ sheet }) => sheet.name).join(", ") || "nobody yet"}`, "faint"),
      ];
      const forecast = tracker.glance.line(encounter.fight);
      return [
        ...split(
          { ...size, height: size.height - 3 },
          0.42,
          (left) => panel(left, optionsPanel("Library", list.found, list.index)),
          previewPanel,
        ),
        ...panel({ ...size, height: 3 }, { title: "Encounter", rows: [here], foot: forecast }),
      ];
    },
    keys: () =>
      bind("Library", {
        accept,
        start: tracker.selected && encounter.fight.phase !== "fight" && !list.field.text && start,
        ...list.keys(),
        back: () => tracker.stepBack(),
        help: () => tracker.help(),
      }),
  };
}
