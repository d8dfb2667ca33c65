import { Problem } from "./problem";
import type { Form } from "./system";
import { foldKeyword, nearest, suggest } from "./words";

export type Path = readonly (string | number)[];

/** Carries the way to the field, so that a file's reader can name the line. */
export class FieldProblem extends Problem {
  constructor(
    readonly path: Path,
    complaint: string,
  ) {
    super(`${path.findLast((step) => typeof step === "string") ?? "The entry"} ${complaint}`);
  }
}

export interface Field {
  readonly path: readonly [string, string?];
  readonly form: Form;
}

/** A form's fields. Those of a group, such as the stats, can be named without it. */
export function fieldsOf(form: Form): Field[] {
  return Object.entries(form.properties ?? {}).flatMap(([key, field]): Field[] => [
    { path: [key], form: field },
    ...Object.entries(field.properties ?? {}).map(([inner, member]): Field => ({ path: [key, inner], form: member })),
  ]);
}

export function nameOf({ path }: Field): string {
  return path[1] ?? path[0];
}

/** The field's own name, from any of its spellings. */
export function ownName(form: Form, typed: string): string | undefined {
  const field = fieldNamed(form, typed);
  return field && nameOf(field);
}

export function namesOf(field: Field): string[] {
  return [nameOf(field), ...(field.form.aliases ?? []), ...(field.form.rarerAliases ?? [])];
}

export function fieldNames(form: Form): string[] {
  return fieldsOf(form).map(nameOf);
}

const spellings = new WeakMap<Form, Map<string, Field>>();

export function spellingsOf(form: Form): Map<string, Field> {
  const known =
    spellings.get(form) ??
    new Map(fieldsOf(form).flatMap((field) => namesOf(field).map((name) => [foldKeyword(name), field])));
  spellings.set(form, known);
  return known;
}

export function fieldNamed(form: Form, typed: string): Field | undefined {
  return spellingsOf(form).get(foldKeyword(typed));
}

export function notAField(form: Form, typed: string, path: Path): FieldProblem {
  const near = fieldNamed(form, nearest(typed, [...spellingsOf(form).keys()]) ?? "");
  const advice = insteadOf(form, typed) || suggest(near ? nameOf(near) : typed, fieldNames(form));
  return new FieldProblem(path, `is not a field.${advice}`);
}

export function insteadOf({ instead = {} }: Form, typed: string): string {
  const [, advice] = Object.entries(instead).find(([word]) => foldKeyword(word) === foldKeyword(typed)) ?? [];
  return advice ? ` ${advice}` : "";
}

export function wordFor({ enum: words = [], synonyms = {} }: Form, typed: string, path: Path): string {
  const spelled = [...words.map((word) => [word, word]), ...Object.entries(synonyms)];
  const word = spelled.find(([spelling = ""]) => foldKeyword(spelling) === foldKeyword(typed))?.[1];
  if (!word) throw new FieldProblem(path, `cannot be "${typed}".${suggest(typed, words)}`);
  return word;
}
