import { fieldNamed, nameOf, wordFor } from "../../engine/forms";
import { attempt, Problem } from "../../engine/problem";
import type { Form } from "../../engine/system";
import { foldKeyword, listed } from "../../engine/words";
import { type Column, columnsOf } from "./columns";
import type { Mention, RawEntry, Row } from "./source";
import type { Table } from "./tables";

const DITTO = /^(["”“〃]|''|ditto|same as above)$/i;

/** A character from each row of a table. A row that may be something else is refused. */
export function charactersIn(table: Table, form: Form, mention: Mention): RawEntry[] {
  const { place, rows, lines } = table;
  const columns = columnsOf(table, form, mention);
  const columnFor = (name: string): number => columns.findIndex(({ field }) => field && nameOf(field) === name);
  const nameIn = ({ cells }: Row): string => cells[columnFor("name")] ?? "";
  const sizes = rows.map(({ cells }) => cells.filter(Boolean).length);
  const leastFull = Math.min(...sizes.filter((size) => size > 1));
  const isBare = (index: number): boolean => sizes[index] === 1 && Number.isFinite(leastFull);

  const entries = rows.map((row, index): RawEntry => {
    const refuse = (why: string): Problem => new Problem(`${place}:${row.line}: ${why}`);
    const [name, above] = [nameIn(row), rows[index - 1] ?? table.header];
    if (row.cells.slice(columns.length).some(Boolean))
      throw refuse("the row has more cells than the header. Put quotes around a cell that holds the separator.");
    if (/^(grand |sub)?(totals?|sum|average):?$/i.test(name))
      throw refuse(`"${name}" looks like a row of totals, not a character. Delete it, or rename it.`);
    if (row.cells.filter((cell) => fieldNamed(form, cell)).length > 1 && fieldNamed(form, name))
      throw refuse("these look like the headings of a second table. Give it a file of its own, or the same headings.");
    if (row.cells.some((cell) => DITTO.test(cell))) throw refuse("a cell holds a ditto mark. Write the value out.");
    const setApart = row.line > above.line + (above.runsOver ?? 0) + 1 && index > 0;
    if (name && isBare(index) && (setApart || leastFull > 2 || looksLikeHeading(form, name)))
      throw refuse(
        `"${name}" could be a heading, or a character with only a name. Put "# " before a heading, or fill in another cell.`,
      );
    const lineOf = (key: unknown): number =>
      lines?.[columns.findIndex(({ title, field }) => title === key || (field && nameOf(field) === key))] ?? row.line;
    return {
      shelf: "characters",
      value: fieldsIn(row, columns),
      placeOf: (path) => `${place}:${Math.max(row.line, ...path.map(lineOf))}`,
    };
  });

  const sideless = columnFor("side") < 0 ? [] : rows.filter(({ cells }) => !cells[columnFor("side")]);
  const bare = rows.filter((row, index) => isBare(index) && !sideless.includes(row));
  if (sideless.length > 0)
    mention(`${place}: taken for enemies, as they have no side: ${listed(sideless.map(nameIn), "and")}.`);
  if (bare.length > 0) mention(`${place}: given nothing but a name: ${listed(bare.map(nameIn), "and")}.`);
  return entries;
}

function looksLikeHeading(form: Form, name: string): boolean {
  const side = fieldNamed(form, "side")?.form ?? {};
  return (
    /:$|^[-=*[]|^(wave|round|room|act|group) \w+$/i.test(name) ||
    attempt(() => wordFor(side, name.replace(/^the /i, ""), [])).ok
  );
}

function fieldsIn({ cells }: Row, columns: readonly Column[]): Record<string, string> {
  const filled = columns.flatMap((column, index) => (cells[index] ? [{ ...column, cell: cells[index] }] : []));
  const isNote = ({ field }: Column): boolean => !field || nameOf(field) === "notes";
  const notes = filled
    .filter((one) => isNote(one) && foldKeyword(one.title) !== "rules")
    .map(({ title, field, cell }) => (field || !title ? cell : `${title}: ${cell}`));
  return {
    ...Object.fromEntries(filled.filter((one) => !isNote(one)).map(({ title, cell }) => [title, cell])),
    notes: notes.join("; "),
  };
}
