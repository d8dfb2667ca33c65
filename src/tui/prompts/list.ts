import type { Option } from "../../engine/procedure";
import { type Line, span } from "../../engine/text";
import { fold, percent } from "../../engine/words";
import { Field } from "../field";
import { bind, listKeys } from "../keymap";
import type { Panel } from "../layout";
import type { Prompt, Screen } from "../screen";
import { padded, widthOf } from "../typesetting";
import { question } from "./text";

export function optionsPanel(
  title: string,
  options: readonly Option[],
  focus: number,
  hotkeys: readonly string[] = [],
): Panel {
  const column = Math.min(
    30,
    Math.max(0, ...options.map(({ value, detail, unavailable }) => (detail || unavailable ? widthOf(value) : 0))),
  );
  const rows = options.map(
    ({ value, detail = "", chance, unavailable }, index): Line => [
      span(index === focus ? "▸ " : "  ", "accent"),
      span(hotkeys[index] ? `${hotkeys[index]} ` : "", "accent"),
      ...padded(
        [span(value, index === focus ? "picked" : unavailable ? "faint" : "plain")],
        Math.max(column, detail || unavailable ? 0 : widthOf(value)),
      ),
      unavailable
        ? span(`  ✗ ${unavailable.reason}`, "warn")
        : span(`  ${chance === undefined ? "" : `${percent(chance)} `}${detail}`, "faint"),
    ],
  );
  return { title, rows: rows.length > 0 ? rows : [[span("Nothing matches.", "faint")]], focus };
}

/** Exact matches first, then those that start with the text, then those that contain it. */
export function search<T>(entries: readonly T[], text: string, nameOf: (entry: T) => string): T[] {
  const wanted = fold(text);
  const ranked = entries
    .map((entry) => ({ entry, name: fold(nameOf(entry)) }))
    .filter(({ name }) => name.includes(wanted));
  const rank = (name: string): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  return ranked.sort((a, b) => rank(a.name) - rank(b.name)).map(({ entry }) => entry);
}

/** A text field that narrows a list, and the highlighted row of what is left. */
export class Search<T> {
  private chosen = { text: "", index: 0 };

  constructor(
    readonly field: Field,
    private readonly matches: (text: string) => T[],
  ) {}

  get found(): T[] {
    return this.matches(this.field.text);
  }

  get index(): number {
    return this.chosen.text === this.field.text ? this.chosen.index : 0;
  }

  get current(): T | undefined {
    return this.found[this.index];
  }

  highlight(index: number): void {
    this.chosen = { text: this.field.text, index };
  }

  keys(): ReturnType<typeof listKeys> {
    return listKeys(this.index, this.found.length, (index) => this.highlight(index));
  }
}

export interface ListAsking {
  readonly title: string;
  readonly label: string;
  readonly options: readonly Option[];
  /** Whatever is typed is an option too. */
  readonly free?: boolean;
  context?(): Line | undefined;
  submit(value: string, typed: boolean): void;
}

export function listPrompt(screen: Screen, { title, label, options, free, context, submit }: ListAsking): Prompt {
  const list = new Search(new Field(), (text) => {
    const named = search(options, text, ({ value }) => value);
    const described = options.filter(
      (option) => !free && !named.includes(option) && fold(option.detail ?? "").includes(fold(text)),
    );
    return [
      ...named,
      ...described,
      ...(free && text.trim() && named[0]?.value !== text.trim() ? [{ value: text.trim(), detail: "as typed" }] : []),
    ];
  });
  const accept = (): void => {
    const option = list.current;
    if (option) submit(option.value, !options.includes(option));
  };
  return {
    field: list.field,
    narrows: true,
    label: () => question(label),
    ghost: () => (list.field.text ? "" : "type to search"),
    context,
    panel: () => optionsPanel(title, list.found, list.index),
    keys: () => bind("Question", { accept, ...list.keys(), back: () => screen.stepBack() }),
  };
}
