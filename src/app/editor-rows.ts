import type { Combatant } from "../engine/fight";
import { fieldsOf, nameOf } from "../engine/forms";
import type { Option } from "../engine/procedure";
import type { Form, System } from "../engine/system";

type Entry = Readonly<Record<string, unknown>>;

export interface EditorRow {
  readonly label: string;
  readonly text: string;
  /** What `set` calls it. */
  readonly key: string;
  readonly form: Form;
  readonly offers?: readonly Option[];
  /** For an entry with fields of its own: its list, and its place there. */
  readonly opens?: readonly [list: string, index: number];
}

function textOf(value: unknown, usualLevel = 1): string {
  if (value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(value.some((entry) => String(entry).includes(",")) ? "; " : ", ");
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, level]) => (level === usualLevel ? name : `${name}:${level}`))
    .join(", ");
}

/** The rows come from the same definitions that check sheet files, so no game needs an editor of its own. */
function rowsOf(form: Form, entry: Entry, prefix: string): EditorRow[] {
  return fieldsOf(form).flatMap((field): EditorRow[] => {
    const [name, member] = field.path;
    const value = member ? (entry[name] as Entry)[member] : entry[name];
    const { items, properties, writeOnly } = field.form;
    if (writeOnly || properties) return [];
    if (field.form.commands) {
      const lines = ((value ?? []) as string[]).map((text, index) => ({
        label: `  ${index + 1}`,
        text,
        key: `${name}.${index + 1}`,
        form: items ?? {},
      }));
      return [{ label: name, text: "Enter adds one", key: `${name}+`, form: field.form }, ...lines];
    }
    if (!items?.properties)
      return [
        {
          label: name === "hp" ? "max hp" : nameOf(field),
          text: textOf(value, field.form.implied),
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

/** Each field of a sheet as text, or with `within`, of one entry in one of its lists. */
export function editorRows(system: System, who: Combatant | undefined, within?: EditorRow["opens"]): EditorRow[] {
  const form = system.shelves.characters.form();
  const sheet: Entry | undefined = who && { ...who.sheet, health: who.health };
  // A hazard is little more than what it does.
  const isOfUse = ({ key }: EditorRow): boolean =>
    sheet?.side !== "hazard" || /^(name|side|hp|abilities|cues|alias|notes)\b/.test(key);
  if (!within) return sheet ? rowsOf(form, sheet, "").filter(isOfUse) : [];
  const [list, index] = within;
  const entry = (sheet?.[list] as Entry[] | undefined)?.[index];
  if (!who || !entry) return [];
  return rowsOf(form.properties?.[list]?.items ?? {}, entry, `${list}.${index + 1}.`).map((row) => ({
    ...row,
    offers: system.shelves.characters.offers?.(who.sheet, list, index, row.label),
  }));
}
