import { find } from "../../engine/fight";
import { fieldsOf, nameOf } from "../../engine/forms";
import { optionsOf } from "../../engine/procedure";
import type { Form } from "../../engine/system";
import { type Line, span } from "../../engine/text";
import { sheetPanel } from "../board/sheet-panel";
import { bind, clamp, listKeys } from "../keymap";
import { panel, split } from "../layout";
import { listPrompt, optionsPanel } from "../prompts/list";
import { textPrompt } from "../prompts/text";
import type { Prompt } from "../screen";
import type { Tracker } from "./tracker";

type Entry = Readonly<Record<string, unknown>>;

interface EditorRow {
  readonly label: string;
  readonly text: string;
  /** What `set` calls it. */
  readonly key: string;
  readonly form: Form;
  /** For an entry with fields of its own: its list, and its place there. */
  readonly opens?: readonly [list: string, index: number];
}

function textOf(value: unknown): string {
  if (value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(value.some((entry) => String(entry).includes(",")) ? "; " : ", ");
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, level]) => (level === 1 ? name : `${name}:${level}`))
    .join(", ");
}

/** The rows come from the same definitions that check sheet files, so no game needs an editor of its own. */
function rowsOf(form: Form, entry: Entry, prefix: string): EditorRow[] {
  return fieldsOf(form).flatMap((field): EditorRow[] => {
    const [name, member] = field.path;
    const value = member ? (entry[name] as Entry)[member] : entry[name];
    const { items, properties, writeOnly } = field.form;
    if (writeOnly || properties) return [];
    if (!items?.properties)
      return [
        {
          label: name === "hp" ? "max hp" : nameOf(field),
          text: textOf(value),
          key: prefix + nameOf(field),
          form: field.form,
        },
      ];
    const entries = ((value ?? []) as Entry[]).map((one, index) => {
      const [[, title] = [], ...traits] = Object.entries(one);
      const text = traits.map(([trait, held]) => `${trait}=${textOf(held)}`).join(" ");
      return {
        label: `  ${title}`,
        text,
        key: `${name}.${index + 1}`,
        form: field.form,
        opens: [name, index] as const,
      };
    });
    return [{ label: name, text: "Enter adds one", key: `${name}+`, form: field.form }, ...entries];
  });
}

/** Each change is a `set`, and so a step that can be undone. With `within`, it edits one entry of a list. */
export function sheetEditor(tracker: Tracker, id: string, within?: EditorRow["opens"]): Prompt {
  const { encounter } = tracker;
  const form = encounter.system.shelves.characters.form();
  let index = 0;
  const rows = (): EditorRow[] => {
    const who = find(encounter.fight, id);
    const sheet: Entry | undefined = who && { ...who.sheet, health: who.health };
    if (!within) return sheet ? rowsOf(form, sheet, "") : [];
    const entry = (sheet?.[within[0]] as Entry[] | undefined)?.[within[1]];
    return entry ? rowsOf(form.properties?.[within[0]]?.items ?? {}, entry, `${within[0]}.${within[1] + 1}.`) : [];
  };
  const current = (): EditorRow | undefined => rows()[clamp(index, 0, rows().length - 1)];
  const set = (key: string, value: string): void =>
    tracker.begin({ ...tracker.request("set"), settled: { target: [id], fields: { [key]: value } } });

  const edit = ({ label, text, key, form: field, opens }: EditorRow, digit = ""): Prompt => {
    if (opens) return sheetEditor(tracker, id, opens);
    const adding = key.endsWith("+");
    const submit = (value: string): void => {
      if (value === (adding ? "" : text)) tracker.stepBack();
      else set(key, value);
      const added = adding && value && rows().findLast(({ opens: place }) => place?.[0] === label);
      if (added) tracker.ask(edit(added));
    };
    const context = (): Line => [span(field.description ?? "", "faint")];
    const words = field.type === "boolean" ? ["yes", "no"] : field.enum;
    if (words)
      return listPrompt(tracker, { title: "Choose", label: `${label}:`, options: optionsOf(words), submit, context });
    const title = Object.keys(field.items?.properties ?? {})[0];
    // A number is quicker typed afresh than edited.
    const afresh = adding || field.type === "integer";
    return textPrompt(tracker, {
      label: adding ? `Its ${title}:` : `${label}:`,
      initial: afresh ? digit : text,
      hint: adding ? "" : text,
      context,
      submit: (value) => submit(afresh && !adding && !value ? text : value),
    });
  };
  const withRow = (use: (row: EditorRow) => void) => (): void => {
    const row = current();
    if (row) use(row);
  };

  return {
    stays: true,
    label: () => [span(current()?.form.description ?? "", "faint")],
    body: (size) =>
      split(
        size,
        0.45,
        (left) =>
          panel(
            left,
            optionsPanel(
              within ? `Edit: ${rows()[0]?.text ?? ""}` : "Edit",
              rows().map(({ label, text }) => ({ value: label, detail: text || "-" })),
              index,
            ),
          ),
        (right) => sheetPanel(right, encounter.system, encounter.fight, find(encounter.fight, id)),
      ),
    keys: () =>
      bind("Sheet", {
        accept: withRow((row) => tracker.ask(edit(row))),
        number: current()?.form.type === "integer" && (({ name }) => tracker.ask(edit(current() as EditorRow, name))),
        remove: withRow(({ key, text }) => !key.endsWith("+") && (text || key.includes(".")) && set(key, "")),
        undo: () => tracker.begin(tracker.request("undo")),
        ...listKeys(index, rows().length, (to) => (index = to)),
        back: () => tracker.stepBack(),
        help: () => tracker.help(),
      }),
  };
}
