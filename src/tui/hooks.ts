import { isDeepStrictEqual } from "node:util";
import {
  type DependencyList,
  type FunctionComponent,
  memo,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from "react";
import type { Store } from "../app/store";
import { attempt, type Result } from "../engine/problem";
import { listKeys } from "./keymap";

export function useStore<State extends object>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, () => store.state);
}

/** Reads from the disk after rendering and before anything is drawn, and again when one of `inputs` changes. */
export function useLoaded<T>(load: () => T, inputs: DependencyList): Result<T> | undefined {
  const [loaded, setLoaded] = useState<Result<T>>();
  useLayoutEffect(() => setLoaded(attempt(load)), inputs);
  return loaded;
}

export interface Highlight<T> {
  readonly index: number;
  readonly current: T | undefined;
  readonly keys: ReturnType<typeof listKeys>;
  /** For when the search will be `text`. */
  moveTo(id: string | undefined, text?: string): void;
}

/** The highlighted row of a list, which goes back to the top when the text that narrows it changes. */
export function useHighlight<T>(
  rows: readonly T[],
  idOf: (row: T) => string,
  text: string,
  first?: string,
): Highlight<T> {
  const [chosen, choose] = useState({ id: first, text });
  const index =
    chosen.text === text
      ? Math.max(
          0,
          rows.findIndex((row) => idOf(row) === chosen.id),
        )
      : 0;
  const moveTo = (id: string | undefined, search = text): void => choose({ id, text: search });
  return {
    index,
    current: rows[index],
    moveTo,
    keys: listKeys(index, rows.length, (to) => moveTo(rows[to] && idOf(rows[to]))),
  };
}

/** For a component whose props are plain data that is made anew at each render. */
export function memoByValue<Props extends object>(component: FunctionComponent<Props>): FunctionComponent<Props> {
  return memo(component, isDeepStrictEqual);
}
