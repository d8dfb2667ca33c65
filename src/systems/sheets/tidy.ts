import { stripVTControlCharacters } from "node:util";
import { FieldProblem, fieldNamed, notAField, type Path, wordFor } from "../../engine/forms";
import { readCount } from "../../engine/inventory";
import { LIMITS } from "../../engine/limits";
import type { Form } from "../../engine/system";
import { printable } from "../../engine/words";

export const YES = ["true", "yes", "y", "x", "1"];
export const NO = ["false", "no", "n", "0"];

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && value.trim() === "");
}

export function isRolled({ rolled }: Form, value: unknown): boolean {
  return rolled !== undefined && typeof value === "string" && /^\s*\(?\d*d\d/i.test(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Brings a value as people write it (any case, numbers in quotes, lists on one line) to the spelling of its form. */
export function tidy(form: Form, value: unknown, path: Path = []): unknown {
  if (typeof value === "string" && value.length > LIMITS.lineLength)
    throw new FieldProblem(path, `must have at most ${LIMITS.lineLength} characters.`);
  if (form.anyOf) return tidyLevels(form, value, path);
  if (form.type === "object")
    return tidyObject(form, typeof value === "string" ? entryFrom(form, value, path) : value, path);
  if (form.type === "array")
    return entriesOf(value, form.commands).map((entry, index) => tidy(form.items ?? {}, entry, [...path, index]));
  if (typeof value === "object") throw new FieldProblem(path, "must be a single value, not a list.");
  const text = printable(stripVTControlCharacters(String(value)))
    .normalize("NFC")
    .replace(/\s/g, " ")
    .trim();
  if (form.enum) return wordFor(form, text, path);
  // A d6 that must show "5-6" or "5+".
  if (form.type === "integer") return tidyNumber(form.maximum === 6 ? text.replace(/ ?[-–] ?6$|\+$/, "") : text, path);
  if (form.type !== "boolean") return text;
  if (![...YES, ...NO].includes(text.toLowerCase())) throw new FieldProblem(path, `must be yes or no, not "${text}".`);
  return YES.includes(text.toLowerCase());
}

function tidyNumber(text: string, path: Path): number {
  const digits = text
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/(?<=\d) (?=\d{3}\b)/g, "");
  // Three digits after a mark would be thousands in one country and a fraction in another.
  if (/^[+-]?\d+([.,]0{1,2})?$/.test(digits)) return Number.parseInt(digits, 10);
  if (/^[+-]?\d(\.\d+)?e\+?\d\d?$/i.test(digits) && Number.isInteger(Number(digits))) return Number(digits);
  throw new FieldProblem(path, `must be a whole number in plain digits, not "${text}".`);
}

function tidyObject(form: Form, value: unknown, path: Path): Record<string, unknown> {
  if (!isRecord(value)) throw new FieldProblem(path, "must be a set of fields, such as name: Ada.");
  const tidied: Record<string, unknown> = {};
  const put = (target: Record<string, unknown>, key: string, field: unknown, at: Path): void => {
    if (isRecord(target[key]) && isRecord(field)) for (const inner in field) put(target[key], inner, field[inner], at);
    else if (key in target) throw new FieldProblem(at, `gives ${key} a second time.`);
    else target[key] = field;
  };
  for (const [typed, raw] of Object.entries(value)) {
    const field = fieldNamed(form, typed);
    if (!field) throw notAField(form, typed, [...path, typed]);
    if (isBlank(raw)) continue;
    const rolled = isRolled(field.form, raw) ? field.form.rolled : undefined;
    const [key, inner] = rolled ? [rolled] : field.path;
    const one = tidy(rolled ? {} : field.form, raw, [...path, typed]);
    put(tidied, key, inner ? { [inner]: one } : one, [...path, typed]);
  }
  return tidied;
}

export function entriesOf(value: unknown, commands = false): unknown[] {
  if (Array.isArray(value)) return value.filter((entry) => !isBlank(entry));
  if (typeof value !== "string") return [value];
  return value
    .split(commands || /[;\n]|\sdo=/.test(value) ? /[;\n]/ : /(?<!\d),|,(?!\d{3} )/)
    .filter((entry) => !isBlank(entry));
}

/** An entry's name, and then each of its pairs. */
const PARTS = /[\w.]+=["“][^"”]*["”](?=\s|$)|\S.*?(?=\s+[\w.]+=|$)/gs;

function unquoted(text: string): string {
  return text.replace(/^["“]([^"”]*)["”]$/, "$1");
}

/** `short bow x2 weapon=basic-ranged`: the bare words fill the form's first field. */
function entryFrom(form: Form, text: string, path: Path): Record<string, unknown> {
  const [head = "", ...written] = text.trim().match(PARTS) ?? [];
  // A command has pairs of its own, unless quotes show where it ends.
  const command = written.findIndex((pair) => /^do=(?!["“])/i.test(pair));
  const isInside = (pair: string, index: number): boolean =>
    command >= 0 && index > command && !/^(uses|recharge|free|notes|count|pocket)=/i.test(pair);
  const pairs = written.flatMap((pair, index) =>
    index === command ? [pair, ...written.filter(isInside)].join(" ") : isInside(pair, index) ? [] : pair,
  );
  if (form.properties?.count && /\d[,.]\d{3} /.test(head))
    throw new FieldProblem(path, `could read "${head}" in two ways. Give a count in plain digits, or a name as name:.`);
  const { name, count } = form.properties?.count ? readCount(head) : { name: head };
  const first = Object.keys(form.properties ?? {})[0] ?? "name";
  const fields = [
    [first, unquoted(name)],
    ...(count === undefined ? [] : [["count", count]]),
    ...pairs.map((pair) => pair.split(/=(.*)/, 2).map(unquoted)),
  ];
  const twice = fields.find(([key], index) => fields.findIndex(([other]) => other === key) < index);
  if (twice) throw new FieldProblem(path, `gives ${twice[0]} a second time.`);
  return Object.fromEntries(fields);
}

/** A list of names, or names with levels: `fencing:4, stealth`. */
export function tidyLevels({ implied = 1 }: Form, value: unknown, path: Path): Record<string, unknown> {
  const pairs = (entry: unknown): [string, unknown][] => {
    if (isRecord(entry)) return Object.entries(entry);
    if (Array.isArray(entry)) throw new FieldProblem(path, "must be a list of names, not of lists.");
    const [, name = String(entry), level] = /^([^:=(+]*)[:=(+]\s*\+?(\d+)\)?\s*$/.exec(String(entry)) ?? [];
    return [[name, level]];
  };
  return Object.fromEntries(
    entriesOf(value)
      .flatMap(pairs)
      .map(([name, level]) => [
        tidy({}, name, path),
        isBlank(level) ? implied : tidy({ type: "integer" }, level, [...path, name]),
      ]),
  );
}
