import { type Field, fieldNamed, insteadOf, nameOf, ownName, spellingsOf, wordFor } from "../../engine/forms";
import { attempt, Problem } from "../../engine/problem";
import type { Form } from "../../engine/system";
import { foldKeyword, listed, nearest } from "../../engine/words";
import type { Mention } from "./source";
import type { Table } from "./tables";

export interface Column {
  readonly title: string;
  /** Left out for one that is kept in the notes. */
  readonly field?: Field;
  readonly cells: readonly string[];
}

/** What each column gives. One that is no field is kept as notes, unless it is one slip away from a field that has no column. */
export function columnsOf({ place, header, rows }: Table, form: Form, mention: Mention): Column[] {
  const refuse = (why: string): Problem => new Problem(`${place}:${header.line}: ${why}`);
  const hasMaximum = header.cells.some((title) => ownName(form, title) === "hp" && /max|total|full/i.test(title));
  const columns = header.cells.map((written, index): Column => {
    const cells = rows.map((row) => row.cells[index] ?? "");
    const title = hasMaximum && /^(hp|hitpoints)$/.test(foldKeyword(written)) ? "Current HP" : written;
    const field = fieldNamed(form, title);
    if (!field || foldKeyword(title) === foldKeyword(nameOf(field))) return { title, field, cells };
    // Another name for a field may mean something else: a Faction of "Red Hand" is no side.
    const isTaken =
      !/^(hp|health)$/.test(nameOf(field)) &&
      header.cells.some((other) => foldKeyword(other) === foldKeyword(nameOf(field)));
    const fitsNone = cells.some(Boolean) && !cells.some((cell) => cell && couldHold(field.form, cell));
    if (
      foldKeyword(title) === "number" &&
      !isTaken &&
      cells.length > 1 &&
      cells.every((cell, row) => cell === `${row + 1}`)
    )
      throw refuse(`"${title}" could count the copies, or number the rows. Call it Count, or Row.`);
    return isTaken || (fitsNone && field.form.type !== "integer") ? { title, cells } : { title, field, cells };
  });

  const present = columns.flatMap(({ field }) => (field ? [nameOf(field)] : []));
  const twice = present.find((name, index) => present.indexOf(name) < index);
  if (twice) throw refuse(`two columns both give ${twice}.`);
  const absent = [...spellingsOf(form)]
    .filter(([, field]) => !present.includes(nameOf(field)))
    .map(([spelling]) => spelling);
  const extras = columns.filter(({ title, field }) => !field && foldKeyword(title) !== "rules");
  for (const { title, cells } of extras) {
    const meant =
      title.length > 2 &&
      (nearest(title, absent, title.length > 7 ? 2 : 1) ?? absent.find((word) => scrambled(word) === scrambled(title)));
    if (meant && cells.every((cell) => couldHold(fieldNamed(form, meant)?.form, cell)))
      throw refuse(
        `the column "${title}" is not a field. Did you mean ${meant}? To keep it as a note, name it otherwise.`,
      );
  }
  const noted = extras
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ title }) => (title ? `"${title}"` : "a column with no heading"));
  if (noted.length > 0)
    mention(
      `${place}: kept only in the notes, as the rules have no such field: ${listed(noted, "and", noted.length)}.${extras.map(({ title }) => insteadOf(form, title)).join("")}`,
    );
  return columns;
}

/** So that a "Size" of "large" is not taken for a mistyped side. */
function couldHold(field: Form = {}, cell = ""): boolean {
  if (cell && field.enum) return attempt(() => wordFor(field, cell, [])).ok;
  return !cell || field.type !== "integer" || /^[+d-]?\d/.test(cell);
}

function scrambled(word: string): string {
  return [...foldKeyword(word)].sort().join("");
}
