import type { RosterRow } from "../../app/roster";
import { joined, type Line, span } from "../../engine/text";
import { BADGE_GAP, type Columns, lengthBeforeBadges } from "../components/combatant-row";
import { clamp, PANEL_INSET, scrollFor } from "../layout";
import type { Aim } from "../screen/screen";
import { lineWidth, widthOf } from "../typesetting";
import { cellLines, type Entry, type Fold, folded, headingOf, rowsOf, titleOf } from "./folds";

/** One line of the turn order: a combatant's row, or any other, which is set only if it is shown. */
export interface OrderLine {
  readonly key: string;
  /** Those whom it shows. A heading or an overflow shows nobody, and is the first to go. */
  readonly rows: readonly RosterRow[];
  /** A group's heading stands for them all, and counts none of them as shown or not. */
  readonly opened?: boolean;
  readonly content: RosterRow | (() => Line);
  /** For an overflow: how many badges stay on the row above. */
  readonly beside?: number;
  readonly isBand?: boolean;
}

/** Badges are worked out only for this many rows, which is more than a window shows. */
const MOST_MEASURED = 60;
const UNDER = span("      ");
const BARS = { short: 6, usual: 8, long: 12 };

/** The turn order, with its groups folded, for any room that it may be given. */
export class OrderLines {
  private readonly entries: readonly Entry[];
  private readonly narrowest: Columns;
  private readonly badgeWidth: number;
  private laidOut: { width: number; lines: OrderLine[] } | undefined;

  constructor(
    roster: readonly RosterRow[],
    readonly aim: Aim = { marked: [] },
  ) {
    this.entries = folded(roster);
    const single = this.entries.filter((entry): entry is RosterRow => "id" in entry);
    this.narrowest = {
      letter: Math.max(1, ...single.map(({ letter }) => letter.length)),
      name: Math.max(6, ...this.entries.map((entry) => widthOf("id" in entry ? entry.name : titleOf(entry)))),
      bar: BARS.short,
      digits: `${Math.max(0, ...single.map(({ maxHealth }) => maxHealth))}`.length,
    };
    const widths = single.slice(0, MOST_MEASURED).map(({ badges }) => lineWidth(joined(badges, BADGE_GAP)));
    this.badgeWidth = Math.max(0, ...widths);
  }

  /** At which no row's badges wrap. */
  get widthWanted(): number {
    return PANEL_INSET + lengthBeforeBadges({ ...this.narrowest, bar: BARS.usual }) + this.badgeWidth;
  }

  columnsAt(width: number): Columns {
    const spare = width - this.widthWanted;
    const bar = spare < 0 ? BARS.short : width >= 74 && spare >= BARS.long - BARS.usual ? BARS.long : BARS.usual;
    return { ...this.narrowest, name: clamp(this.narrowest.name, 6, Math.floor(width / 3)), bar };
  }

  /** With all the height that it could want. */
  all(width: number): OrderLine[] {
    if (this.laidOut?.width !== width) this.laidOut = { width, lines: this.linesFor(this.entries, width) };
    return this.laidOut.lines;
  }

  private linesFor(entries: readonly Entry[], width: number): OrderLine[] {
    const columns = this.columnsAt(width);
    return entries.flatMap((entry, index) => {
      const bandOf = (one: Entry | undefined): string =>
        one && !("of" in one && one.of !== "copies") ? (rowsOf(one)[0]?.band ?? "") : "";
      const band = bandOf(entry);
      const heading = { key: `band ${index}`, rows: [], isBand: true, content: () => [span(band, "faint")] };
      return [
        ...(band && band !== bandOf(entries[index - 1]) ? [heading] : []),
        ...("id" in entry
          ? this.linesOf(entry, columns, width, index < MOST_MEASURED)
          : this.linesOfFold(entry, columns, width, index < MOST_MEASURED)),
      ];
    });
  }

  /** The party, the one acting and the one selected stay in view. The rest scroll between them. */
  within(width: number, room: number): { lines: OrderLine[]; above: number; below: number } {
    const all = this.all(width);
    const needed = all.filter(({ rows }) => rows.length > 0);
    if (needed.length <= room) {
      const extras = all.filter(({ rows }) => rows.length === 0);
      // State that has overflowed matters more than a band's heading, and headings go all together.
      const overflows = extras.filter(({ isBand }) => !isBand);
      const kept = all.length <= room ? extras : overflows.slice(0, room - needed.length);
      return { lines: all.filter((line) => line.rows.length > 0 || kept.includes(line)), above: 0, below: 0 };
    }
    const tight = needed.filter((line) => this.rankOf(line) > 0).length > room - 2;
    const lines = tight
      ? this.linesFor(withPartyFolded(this.entries), width).filter(({ rows }) => rows.length > 0)
      : needed;
    const pinned = lines
      .filter((line) => this.rankOf(line) > 0)
      .sort((a, b) => this.rankOf(b) - this.rankOf(a))
      .slice(0, room);
    const others = lines.filter((line) => !pinned.includes(line));
    const selected = lines.findLastIndex(({ rows }) => rows.some(({ id }) => id === this.aim.at));
    const free = room - pinned.length;
    const first = scrollFor(
      others.length,
      free,
      lines.slice(0, selected).filter((line) => !pinned.includes(line)).length,
    );
    const shown = new Set([...pinned, ...others.slice(first, first + free)]);
    const count = (some: OrderLine[]): number =>
      some.reduce((total, { rows, opened }) => total + (opened ? 0 : rows.length), 0);
    return {
      lines: lines.filter((line) => shown.has(line)),
      above: count(others.slice(0, first)),
      below: count(others.slice(first + free)),
    };
  }

  /** How much it matters that a line is in view. */
  private rankOf({ rows, opened, key }: OrderLine): number {
    if (rows.some(({ id }) => id === this.aim.at)) return opened && !rows.some(({ acting }) => acting) ? 1 : 3;
    if (rows.some(({ side }) => side === "party")) return rows.some(({ acting }) => acting) ? 3 : 2;
    return rows.some(({ acting }) => acting) && !key.startsWith("cells") ? 3 : 0;
  }

  /** State that does not fit beside a row goes under it. */
  private linesOf(row: RosterRow, columns: Columns, width: number, measured: boolean): OrderLine[] {
    const whole = { key: row.id, rows: [row], content: row };
    if (!measured) return [whole];
    const badges = badgesWithNote(row, this.aim);
    const room = width - PANEL_INSET - lengthBeforeBadges(columns);
    const beside = badges.findIndex((_, at) => lineWidth(joined(badges.slice(0, at + 1), BADGE_GAP)) > room);
    if (beside < 0) return [whole];
    const overflow = (): Line => [UNDER, ...joined(badges.slice(beside), BADGE_GAP)];
    return [whole, { key: `overflow ${row.id}`, rows: [], content: overflow, beside }];
  }

  private linesOfFold(fold: Fold, columns: Columns, width: number, measured: boolean): OrderLine[] {
    const { aim } = this;
    const { members } = fold;
    const marked = members.filter(({ id }) => aim.marked.includes(id)).length;
    const opened =
      fold.of === "party" ||
      (marked > 0 && marked < members.filter(({ up }) => up).length) ||
      members.some(({ id }) => aim.opens?.(id) ?? id === aim.at);
    const key = `${fold.of} ${members[0]?.id}`;
    const heading = (): ReturnType<typeof headingOf> => headingOf(fold, aim, columns, width - PANEL_INSET);
    const [first, overflow] = measured && fold.of !== "party" ? heading() : [];
    const cells = opened ? cellLines(fold, aim, width - PANEL_INSET) : [];
    return [
      ...(fold.of === "party" ? [] : [{ key, rows: members, opened, content: () => first ?? heading()[0] }]),
      ...(overflow ? [{ key: `overflow ${key}`, rows: [], content: () => [UNDER, ...overflow] }] : []),
      ...cells.map(({ rows, line }, index) => ({ key: `cells ${key} ${index}`, rows, content: line })),
    ];
  }
}

export function badgesWithNote({ id, badges }: RosterRow, { noteOn }: Aim): RosterRow["badges"] {
  const note = noteOn?.(id);
  return note ? [note, ...badges] : badges;
}

function withPartyFolded(entries: readonly Entry[]): Entry[] {
  const members = entries.filter((entry): entry is RosterRow => "id" in entry && entry.side === "party");
  return entries.flatMap((entry): Entry[] => {
    if (entry === members[0]) return [{ of: "party", members }];
    return "id" in entry && entry.side === "party" ? [] : [entry];
  });
}
