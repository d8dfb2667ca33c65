import { isDeepStrictEqual } from "node:util";
import { type FunctionComponent, memo, useLayoutEffect, useState, useSyncExternalStore } from "react";
import type { Store } from "../app/store";
import { attempt, type Result } from "../engine/problem";
import { listKeys } from "./keymap";

export function useStore<State extends object>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, () => store.state);
}

/** Reads from the disk after rendering and before anything is drawn, and again when one of `inputs` changes. */
export function useLoaded<T>(load: () => T, inputs: readonly unknown[]): Result<T> | undefined {
  const [loaded, setLoaded] = useState<Result<T>>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists them
  useLayoutEffect(() => setLoaded(attempt(load)), inputs);
  return loaded;
}

export interface Highlight<T> {
  readonly index: number;
  readonly current: T | undefined;
  readonly moves: ReturnType<typeof listKeys>;
  /** For when the search will be `text`. */
  moveTo(id: string | undefined, text?: string): void;
}

/** The highlighted row of a list, which goes back to the top when the text that narrows it changes. */
export function useHighlight<T>(
  rows: readonly T[],
  idOf: (row: T) => string,
  text: string,
  id?: string,
  otherwise?: string,
): Highlight<T> {
  const [chosen, choose] = useState({ id, text });
  const place = chosen.text === text ? rows.map(idOf).indexOf(chosen.id ?? "") : 0;
  const index = Math.max(0, place < 0 && otherwise ? rows.map(idOf).indexOf(otherwise) : place);
  const moveTo = (to: string | undefined, search = text): void => choose({ id: to, text: search });
  const moves = listKeys(index, rows.length, (to) => moveTo(rows[to] && idOf(rows[to])));
  return { index, current: rows[index], moveTo, moves };
}

/** For a component whose props are plain data that is made anew at each render. */
export function memoByValue<Props extends object>(component: FunctionComponent<Props>): FunctionComponent<Props> {
  return memo(component, isDeepStrictEqual);
}
