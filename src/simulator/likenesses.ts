import type { Combatant } from "../engine/fight";
import type { Condition, Sheet } from "../engine/sheet";

const TIMERS = ["turns", "until", "running"];

/** What tactics have worked out, kept by what it rests on: one rat's odds are another's, in any of a forecast's fights. */
export class Likenesses {
  private readonly ofSheets = new WeakMap<Sheet, number>();
  private readonly numbers = new Map<string, number>();
  private readonly known: Map<number | undefined, unknown>[][] = [];
  private readonly ofBurdens = new WeakMap<readonly Condition[], { readonly sheet: number; readonly number: number }>();

  recall<T>(one: Combatant, other: Combatant, feet: number | undefined, work: () => T): T {
    const [first, second] = [this.of(one), this.of(other)];
    this.known[first] ??= [];
    this.known[first][second] ??= new Map();
    const byDistance = this.known[first][second];
    let value = byDistance.get(feet) as T | undefined;
    if (value === undefined) {
      value = work();
      byDistance.set(feet, value);
    }
    return value;
  }

  private of({ sheet, conditions }: Combatant): number {
    let number = this.ofSheets.get(sheet);
    if (number === undefined) {
      number = this.numberFor(JSON.stringify({ ...sheet, name: undefined }));
      this.ofSheets.set(sheet, number);
    }
    if (conditions.length === 0) return number;
    const known = this.ofBurdens.get(conditions);
    if (known?.sheet === number) return known.number;
    const burdened = this.numberFor(
      number + JSON.stringify(conditions, (key, value) => (TIMERS.includes(key) ? undefined : value)),
    );
    this.ofBurdens.set(conditions, { sheet: number, number: burdened });
    return burdened;
  }

  private numberFor(description: string): number {
    if (!this.numbers.has(description)) this.numbers.set(description, this.numbers.size);
    return this.numbers.get(description) as number;
  }
}
