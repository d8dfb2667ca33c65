/** As `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<T, K>(things: readonly T[], keyOf: (thing: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

/** Neighbours that belong together, in their order. */
export function runsOf<T>(things: readonly T[], goesOn: (first: T, next: T) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const thing of things) {
    const run = runs.at(-1);
    if (run && goesOn(run[0], thing)) run.push(thing);
    else runs.push([thing]);
  }
  return runs;
}
