import { FieldProblem, fieldNamed, fieldsOf, notAField } from "../../engine/forms";
import { matching } from "../../engine/matching";
import type { Form } from "../../engine/system";
import { suggest } from "../../engine/words";
import { entriesOf, isBlank, isRecord, isRolled, tidy, tidyLevels } from "./tidy";

type Entry = Record<string, unknown>;
type Operator = "" | "+" | "-";

/** Makes one change, such as `str=12`, `money+=5`, `skills-=stealth`, `bow.range=80` or `items.2.count=3`. */
export function withChange(form: Form, entry: Entry, key: string, value: string): Entry {
  const [, target = "", operator = ""] = /^(.*?)([+-]?)$/s.exec(key) ?? [];
  return change(form, entry, target.split("."), operator as Operator, value);
}

function change(form: Form, entry: Entry, [name = "", ...inner]: string[], operator: Operator, value: string): Entry {
  const field = fieldNamed(form, name);
  if (!field) {
    const list = fieldsOf(form).find(({ path }) => inner.length > 0 && indexIn(entry[path[0]], name) >= 0);
    if (!list) throw notAField(form, name, [name]);
    return change(form, entry, [list.path[0], name, ...inner], operator, value);
  }
  const [key, member] = field.path;
  const { rolled } = field.form;
  if (rolled && !operator) {
    const { [key]: _, [rolled]: __, ...others } = entry;
    if (isRolled(field.form, value)) return { ...others, [rolled]: value };
    if (rolled in entry) return change(form, others, [name], operator, value);
  }
  const group = form.properties?.[key] ?? {};
  const steps = member ? [member, ...inner] : inner;
  const changed =
    steps.length > 0
      ? changeWithin(group, entry[key], steps, operator, value)
      : combine(group, entry[key], operator, value, name);
  const { [key]: _, ...others } = entry;
  return changed === undefined ? others : { ...entry, [key]: changed };
}

function changeWithin(
  form: Form,
  held: unknown,
  [name = "", ...inner]: string[],
  operator: Operator,
  value: string,
): unknown {
  if (form.anyOf) return combine(form, held, "+", `${name}:${value}`, name);
  if (!Array.isArray(held)) return change(form, isRecord(held) ? held : {}, [name, ...inner], operator, value);
  const index = found(held, name);
  if (inner.length > 0 && isRecord(held[index]))
    return held.with(index, change(form.items ?? {}, held[index], inner, operator, value));
  return isBlank(value) ? held.toSpliced(index, 1) : held.with(index, tidy(form.items ?? {}, value, [name]));
}

function combine(form: Form, held: unknown, operator: Operator, value: string, name: string): unknown {
  if (!operator && form.properties && isBlank(value)) throw new FieldProblem([name], "cannot be cleared.");
  if (!operator && value.startsWith("+") && (form.minimum ?? -1) >= 0)
    throw new FieldProblem(
      [name],
      `could become ${value.slice(1)}, or rise by it. Leave out the +, or write ${name}+=${value.slice(1)}.`,
    );
  if (!operator) return isBlank(value) ? undefined : tidy(form, value, [name]);
  if (form.type === "integer") {
    const from = held ?? form.implied;
    if (from === undefined) throw new FieldProblem([name], `has no value to count from. Set it with ${name}=N.`);
    return Number(from) + Number(tidy(form, value, [name])) * (operator === "+" ? 1 : -1);
  }
  if (form.anyOf) {
    const levels = Object.entries(held ?? {});
    if (operator === "+") return { ...Object.fromEntries(levels), ...tidyLevels(form, value, [name]) };
    return Object.fromEntries(
      levels.toSpliced(
        found(
          levels.map(([key]) => key),
          value,
        ),
        1,
      ),
    );
  }
  if (form.type !== "array")
    throw new FieldProblem([name], `is not a number or a list, so ${operator}= does not apply.`);
  const entries = entriesOf(held ?? []);
  return operator === "+"
    ? [...entries, tidy(form.items ?? {}, value, [name])]
    : entries.toSpliced(found(entries, value), 1);
}

function titleOf(entry: unknown): string {
  return String(isRecord(entry) ? (entry.name ?? Object.values(entry)[0]) : entry);
}

/** An entry is named by its title, or by its place from 1. */
function indexIn(entries: unknown, name: string): number {
  if (!Array.isArray(entries)) return -1;
  if (/^\d+$/.test(name)) return Number(name) <= entries.length ? Number(name) - 1 : -1;
  const [match, another] = matching(name, entries, titleOf);
  return another === undefined ? entries.indexOf(match) : -1;
}

function found(entries: unknown[], name: string): number {
  const index = indexIn(entries, name);
  if (index < 0) throw new FieldProblem([name], `is not on the sheet.${suggest(name, entries.map(titleOf))}`);
  return index;
}
