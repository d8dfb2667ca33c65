import type { RosterRow } from "../../app/roster";
import { groupedBy, runsOf } from "../../engine/grouping";
import { asRanges, SMALLEST_GROUP } from "../../engine/groups";
import { splitNumber } from "../../engine/numbering";
import { joined, type Line, type Span, span } from "../../engine/text";
import { inOrder } from "../../engine/words";
import { BADGE_GAP, type Columns, healthMark, healthTone, letterSpan } from "../components/combatant-row";
import type { Aim } from "../screen/screen";
import { inRuns, lineWidth, padded } from "../typesetting";

/** Several who share one row: a group of copies, the fallen, or in a small window the party. */
export interface Fold {
  readonly of: "copies" | "fallen" | "party";
  readonly members: readonly RosterRow[];
}

export type Entry = RosterRow | Fold;

const INDENT = span("  ");
const CELL_GAP = 2;

/** The turn order with each group in one place, and the enemies who have fallen, once they are several, at its end. */
export function folded(roster: readonly RosterRow[]): Entry[] {
  const runs = runsOf(roster, (first, row) => first.kin === row.kin && first.band === row.band);
  const entries = runs.flatMap((members): Entry[] =>
    members.length < SMALLEST_GROUP ? members : [{ of: "copies", members }],
  );
  const hasFallen = (entry: Entry): boolean =>
    rowsOf(entry).every(({ side, up, acting }) => side === "enemy" && !up && !acting);
  const members = entries.filter(hasFallen).flatMap(rowsOf);
  return members.length < SMALLEST_GROUP
    ? entries
    : [...entries.filter((entry) => !hasFallen(entry)), { of: "fallen", members }];
}

export function rowsOf(entry: Entry): readonly RosterRow[] {
  return "members" in entry ? entry.members : [entry];
}

export function titleOf({ of, members }: Fold): string {
  if (of !== "copies") return `${of === "party" ? "Party" : "Fallen"} ×${members.length}`;
  return `${splitNumber(members[0]?.name ?? "")[0]} ×${members.filter(({ up }) => up).length}`;
}

/** Its title, then each one's health as a mark, and what is the matter with whom, which may need a second line. */
export function headingOf(fold: Fold, aim: Aim, columns: Columns, width: number): [Line, overflow?: Line] {
  const { members } = fold;
  const standing = members.filter(({ up }) => up);
  const acting = members.some((row) => row.acting);
  const allMarked = standing.length > 0 && standing.every(({ id }) => aim.marked.includes(id));
  const tone = members.some(({ id }) => id === aim.at)
    ? "picked"
    : fold.of === "fallen"
      ? "faint"
      : acting
        ? "strong"
        : "plain";
  const lead = [
    span(acting ? "▸ " : "  ", "accent"),
    span((allMarked ? "✓" : "").padStart(columns.letter + 1), "accent"),
    ...padded([span(titleOf(fold))], columns.name).map(({ text }) => span(text, tone)),
    span(" "),
  ];
  if (fold.of === "fallen") return [[...lead, ...joined(members.slice(0, width).map(letterSpan), span(" "))]];
  const fallen = members.length - standing.length;
  const notes = [...(fallen > 0 ? [span(`${fallen} down`, "faint")] : []), ...sharedBadges(standing)];
  const room = width - lineWidth(lead);
  const noted = joined(notes, BADGE_GAP);
  const beside = notes.length > 0 ? room - lineWidth(noted) - lineWidth([BADGE_GAP]) : room;
  if (beside >= Math.min(standing.length, room))
    return [[...lead, ...joined([marksOf(standing, beside), ...notes], BADGE_GAP)]];
  return [[...lead, ...marksOf(standing, room)], noted];
}

/** With their letters if there is room, and failing even a column each, counted. */
function marksOf(rows: readonly RosterRow[], room: number): Line {
  const marks = rows.map(({ health, maxHealth }) => healthMark(health, maxHealth));
  if (rows.reduce((width, { letter }) => width + letter.length + 2, -1) <= room)
    return joined(
      rows.map((row, index) => [letterSpan(row), marks[index] as Span]),
      span(" "),
    );
  if (marks.length <= room) return inRuns(marks.length * 2 <= room + 1 ? joined(marks, span(" ")) : marks);
  const kinds = [...new Map(marks.map((mark) => [mark.text, mark])).values()].sort((a, b) => inOrder(b.text, a.text));
  return joined(
    kinds.map((kind) => [kind, span(`×${marks.filter(({ text }) => text === kind.text).length}`)]),
    span(" "),
  );
}

/** Once for all who have it, and with their numbers unless that is everyone. */
function sharedBadges(rows: readonly RosterRow[]): Span[] {
  const borne = rows
    .flatMap(({ name, badges }) =>
      badges
        .filter(({ text }) => !text.startsWith("seen as"))
        .map((badge, place) => ({ ...badge, place, number: splitNumber(name)[1] })),
    )
    .sort((a, b) => a.place - b.place);
  return [...groupedBy(borne, ({ text }) => text.trim())].map(([text, bearers]) =>
    span(
      bearers.length === rows.length ? text : `${text}: ${asRanges(bearers.map(({ number }) => number))}`,
      bearers[0].tone,
    ),
  );
}

/** Those of a fold who are shown when it is opened, several to a line. */
export function cellLines(fold: Fold, aim: Aim, width: number): { rows: RosterRow[]; line(): Line }[] {
  const isWanted = ({ id, up }: RosterRow): boolean =>
    up || fold.of !== "copies" || id === aim.at || aim.marked.includes(id) || aim.opens?.(id) === true;
  const rows = fold.members.filter(isWanted);
  const cells = rows.map((row) => cellOf(row, fold.of === "copies" ? `${splitNumber(row.name)[1]}:` : row.name, aim));
  const indent = fold.of === "party" ? span("") : INDENT;
  const room = width - indent.text.length;
  const column = Math.min(room, Math.max(...cells.map(lineWidth)) + CELL_GAP);
  const across = Math.max(1, Math.floor((room + CELL_GAP) / column));
  return Array.from({ length: Math.ceil(rows.length / across) }, (_, line) => ({
    rows: rows.slice(line * across, (line + 1) * across),
    line: () =>
      inRuns([
        indent,
        ...cells
          .slice(line * across, (line + 1) * across)
          .flatMap((cell, at) => (at < across - 1 ? padded(cell, column) : cell)),
      ]),
  }));
}

function cellOf(row: RosterRow, label: string, { at, marked, noteOn }: Aim): Line {
  const { id, health, maxHealth, up, acting, side } = row;
  const note = noteOn?.(id);
  return [
    span(side === "party" ? (acting ? "▸" : " ") : "", "accent"),
    letterSpan(row),
    span(marked.includes(id) ? "✓" : " ", "accent"),
    span(label, id === at ? "picked" : acting ? "accent" : "faint"),
    up ? span(` ${health}/${maxHealth}`, healthTone(health, maxHealth)) : span(` ${row.badges[0]?.text}`, "faint"),
    ...(note ? [span(" "), note] : []),
  ];
}
