import { find } from "../engine/fight";
import { fieldNamed, fieldNames } from "../engine/forms";
import { attempt } from "../engine/problem";
import type { Option } from "../engine/procedure";
import { describeRuling } from "../engine/rulings";
import type { Condition } from "../engine/sheet";
import type { Param, Scene, Syntax } from "../engine/verb";
import { fold } from "../engine/words";
import type { Context } from "./context";
import { candidates } from "./names";
import { isPositional, verbNamed } from "./request";
import { usageOf } from "./usage";
import { quote, splitWords, type Word } from "./words";

export interface Completion {
  readonly verb?: Syntax;
  readonly usage?: string;
  /** Where the word being typed begins, and what could stand there. */
  readonly start: number;
  readonly words: readonly string[];
}

export interface Surroundings extends Context {
  readonly verbs: readonly Syntax[];
  /** Paths that begin with what was typed. */
  paths(typed: string): string[];
}

export function complete(surroundings: Surroundings, line: string): Completion {
  const completion = attempt(() => completeWords(surroundings, line, splitWords(line)));
  return completion.ok ? completion.value : { start: line.length, words: [] };
}

function completeWords(surroundings: Surroundings, line: string, words: Word[]): Completion {
  const last = words.at(-1)?.end === line.length ? words.pop() : undefined;
  const start = last?.start ?? line.length;
  const typed = last?.text ?? "";
  const starting = (all: readonly string[], text = typed): string[] =>
    all.filter((word) => fold(word).startsWith(fold(text)));
  const [first, ...before] = words;
  if (!first) return { start, words: starting(surroundings.verbs.map(({ name }) => name)) };

  const verb = verbNamed(surroundings.verbs, first.text);
  const { fight, system } = surroundings;
  const named = (text: string | undefined): Scene["actor"] => (text ? candidates(fight, text)[0] : undefined);
  const positions = before.filter(({ key }) => !key);
  const actor = named(before.find(({ key }) => key === "by")?.text) ?? find(fight, fight.turn);
  const scene = { fight, actor, target: named(positions[0]?.text), args: {} };
  const values = (name: string, param: Param): string[] => {
    const cut = param.kind === "combatants" ? typed.lastIndexOf(",") + 1 : 0;
    if (param.kind === "file") return surroundings.paths(typed).map(quote);
    const offered = optionsFor(surroundings, name, param, scene).map(({ value, means = value }) => means);
    const shortened = param.kind.startsWith("combatant")
      ? candidates(fight, typed.slice(cut)).map(({ sheet }) => sheet.name)
      : [];
    return [...new Set([...starting(offered, typed.slice(cut)), ...shortened])].map((value) =>
      quote(typed.slice(0, cut) + value),
    );
  };
  const found = { verb, usage: usageOf(verb), start };
  const form = system.shelves.characters.form;

  if (last?.key) {
    const param =
      last.key === "by"
        ? ({ kind: "combatant" } as const)
        : Object.hasOwn(verb.params, last.key) && verb.params[last.key];
    const choices = param ? values(last.key, param) : starting(fieldNamed(form(), last.key)?.form.enum ?? []);
    return { ...found, words: choices.map((value) => `${last.key}=${value}`) };
  }
  const params = Object.entries(verb.params);
  const positional = params.filter(([, param]) => isPositional(param));
  const [name, param] = positional[positions.length] ?? [];
  if (name && param && !param.optional) return { ...found, words: values(name, param) };
  if (params.some(([, { kind }]) => kind === "text")) return { ...found, words: [] };

  const fields = params.flatMap(([, one]) =>
    one.kind !== "fields"
      ? []
      : (one.options?.(scene).map(({ value }) => value) ?? fieldNames(form()).map((field) => `${field}=`)),
  );
  const keys = params.filter(([, one]) => one.named).map(([key, one]) => (one.kind === "flag" ? key : `${key}=`));
  const asks = [...(verb.asks ?? []), ...(verb.acts ? ["by"] : [])].map((key) => `${key}=`);
  const unused = [...new Set([...keys, ...fields, ...asks, "force"])].filter(
    (word) => !before.some(({ key, text }) => word === (key ? `${key}=` : text)),
  );
  return { ...found, words: starting(unused) };
}

export function optionsFor({ fight, sources }: Context, name: string, param: Param, scene: Scene): readonly Option[] {
  const shelf = (title: string): Option[] =>
    sources
      .library(title)
      .map((entry) => ({ value: entry.name, detail: "notes" in entry ? String(entry.notes) : undefined }));
  const everyone = fight.combatants.map(({ sheet }) => sheet.name);
  if (param.kind === "recruit") return shelf("characters");
  if (param.kind === "entry") return shelf(`${name}s`);
  if (param.kind === "combatant" || param.kind === "pairs") return everyone.map((value) => ({ value }));
  if (param.kind === "combatants") return [...everyone, "party", "enemies"].map((value) => ({ value }));
  const own = param.options?.(scene) ?? param.oneOf?.map((value) => ({ value })) ?? [];
  const saved = param.shelf
    ? sources.library(param.shelf).filter(({ name: one }) => !own.some(({ value }) => value === one))
    : [];
  return [...own, ...saved.map((entry) => ({ value: entry.name, detail: describeRuling(entry as Condition) }))];
}
