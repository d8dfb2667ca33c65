/** One part of a total, with its reason. The log, the sheet and the odds all read the same list. */
export type Term = readonly [value: number, label: string];

export function sum(terms: readonly Term[]): number {
  let total = 0;
  for (const term of terms) total += term[0];
  return total;
}

export function nonZero(...terms: Term[]): Term[] {
  for (const term of terms) if (term[0] === 0) return terms.filter((one) => one[0] !== 0);
  return terms;
}

/** `12 + 14 DEX - 4 range` */
export function spell(terms: readonly Term[]): string {
  return terms
    .map(([value, label], index) => {
      const amount = index === 0 ? `${value}` : `${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
      return label ? `${amount} ${label}` : amount;
    })
    .join(" ");
}

/** `12 + 14 DEX = 26` */
export function worked(terms: readonly Term[]): string {
  return terms.length > 1 ? `${spell(terms)} = ${sum(terms)}` : spell(terms);
}

/** `24 (20 + 4 Archer's DEX)` */
export function explained(terms: readonly Term[]): string {
  return terms.length > 1 ? `${sum(terms)} (${spell(terms)})` : `${sum(terms)}`;
}
