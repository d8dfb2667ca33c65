import * as z from "zod";
import { FieldProblem, fieldNamed, ownName, type Path } from "../../engine/forms";
import type { Form, Shelf } from "../../engine/system";
import { withChange } from "./editing";
import { tidy } from "./tidy";

interface ShelfSpec<S extends z.ZodType, R extends { name: string }>
  extends Pick<Shelf<R>, "card" | "offers" | "doubts"> {
  /** Built on first use, as most runs of the program never check a sheet. */
  schema(): S;
  /** Expands shorthands, and checks one field against another. */
  finish(entry: z.output<S>): R;
  /** The values of fields that follow from the rest when left out, for `+=` to count from. */
  derived?(entry: R): Readonly<Record<string, number>>;
  /** Brings along the fields that follow from those which an edit has changed, bar any that it gave. */
  follow?(edited: Partial<R>, former: R, given: readonly string[]): Partial<R>;
  starters(): readonly unknown[];
}

export function shelfOf<S extends z.ZodType, R extends { name: string }>({
  schema,
  finish,
  derived,
  follow,
  ...rest
}: ShelfSpec<S, R>): Shelf<R> {
  let built: { checker: S; form: Form } | undefined;
  const parts = (): { checker: S; form: Form } => {
    if (built) return built;
    const checker = schema();
    built = { checker, form: z.toJSONSchema(checker, { io: "input" }) as Form };
    return built;
  };
  const read = (entry: unknown): R => {
    const { checker, form } = parts();
    const checked = checker.safeParse(tidy(form, entry), { reportInput: true });
    if (checked.success) return withoutEmpty(finish(checked.data));
    const [issue] = checked.error.issues as [z.core.$ZodIssue];
    throw new FieldProblem(issue.path as Path, complaint(issue));
  };
  return {
    read,
    form: () => parts().form,
    ...rest,
    edit(entry, fields) {
      let changed: Record<string, unknown> = { ...entry };
      const { form } = parts();
      const set = Object.keys(fields).flatMap((key) => (/[+-]$/.test(key) ? [] : (ownName(form, key) ?? [])));
      const twice = set.find((name, index) => set.indexOf(name) < index);
      if (twice) throw new FieldProblem([twice], "is given twice.");
      for (const [key, value] of Object.entries(fields)) {
        const counted = /[+-]$/.test(key) && fieldNamed(form, key.slice(0, -1))?.path[0];
        if (counted && changed[counted] === undefined)
          changed = { ...changed, [counted]: derived?.(read(changed))[counted] };
        changed = withChange(form, changed, key, value);
      }
      const given = Object.keys(fields).flatMap((key) => ownName(form, key.replace(/[+-]$/, "")) ?? []);
      return read({ ...changed, ...follow?.(changed as Partial<R>, entry as R, given) });
    },
  };
}

/** A file leaves out an empty list, so one that is optional is stored without it. */
function withoutEmpty<R extends object>(entry: R): R {
  const isEmpty = ([field, value]: [string, unknown]): boolean =>
    /^(abilities|cues)$/.test(field) && Object(value).length === 0;
  return Object.fromEntries(Object.entries(entry).filter((field) => !isEmpty(field))) as R;
}

function complaint(issue: z.core.$ZodIssue): string {
  const sized = (origin: string, bound: string): string =>
    origin === "string"
      ? `must have ${bound} characters.`
      : origin === "array"
        ? `must have ${bound} entries.`
        : `must be ${bound}, not ${issue.input}.`;
  if (issue.code === "too_big") return sized(issue.origin, `at most ${issue.maximum}`);
  if (issue.code === "too_small") return sized(issue.origin, `at least ${issue.minimum}`);
  if (issue.code === "invalid_union") return issue.errors.at(-1)?.map(complaint)[0] ?? "is not valid.";
  return issue.input === undefined ? "is missing." : `is not valid: ${issue.message}`;
}
