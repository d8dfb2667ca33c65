import { verbsOf } from "../../app/history-verbs";
import { sourcesFor } from "../../app/sources";
import { span } from "../../engine/text";
import { type Completion, complete } from "../../language/completion";
import { parseLine } from "../../language/request";
import { pathsStarting } from "../../storage/paths";
import { Field } from "../field";
import { bind, clamp, direction } from "../keymap";
import type { Prompt } from "../screen";
import type { Tracker } from "./tracker";

const MOST_REMEMBERED = 200;

export function commandLine(tracker: Tracker): Prompt {
  const {
    encounter,
    desk: { preferences },
  } = tracker;
  const { system } = encounter;
  const verbs = verbsOf(system);
  const field = new Field();
  const earlier = [...preferences.chosen.commands, ""];
  let place = earlier.length - 1;
  let known: { text: string; completion: Completion; index: number } | undefined;

  const current = (): NonNullable<typeof known> => {
    const surroundings = {
      system,
      fight: encounter.fight,
      sources: sourcesFor(encounter),
      verbs,
      paths: pathsStarting,
    };
    if (known?.text !== field.before)
      known = { text: field.before, completion: complete(surroundings, field.before), index: -1 };
    return known;
  };
  /** A single completion is taken and closed with a space; of several, each press gives the next. */
  const completeWord = (step: number): void => {
    const { completion, index } = current();
    const { words, start } = completion;
    const next = (Math.max(index, step > 0 ? -1 : 0) + step + words.length) % words.length;
    const word = words[next];
    if (word === undefined) return;
    field.set(
      field.before.slice(0, start) + word + (words.length === 1 && !/[=/]$/.test(word) ? " " : ""),
      field.after,
    );
    if (words.length > 1) known = { text: field.before, completion, index: next };
  };
  let waiting: string[] = [];
  const runPasted = (lines: string[]): void => {
    tracker.runPasted([...waiting, ...lines].join("\n"));
    tracker.stepBack();
  };
  const run = (): void => {
    const line = field.text.trim();
    if (line)
      preferences.remember({
        commands: [...preferences.chosen.commands.filter((other) => other !== line), line].slice(-MOST_REMEMBERED),
      });
    const request = waiting.length === 0 && parseLine(verbs, line);
    if (waiting.length > 0) runPasted([line]);
    else if (request) tracker.begin({ ...request, deliberate: true });
    else tracker.stepBack();
  };

  return {
    field,
    label: () => [span(": ", "accent")],
    ghost() {
      const { words } = current().completion;
      return words.length > 0 ? `  ${words.slice(0, 20).join("  ")}` : "";
    },
    context() {
      if (waiting.length > 0)
        return [span(`Enter runs ${waiting.length + 1} pasted lines, all or none; Esc runs none.`, "warn")];
      const { verb, usage } = current().completion;
      return verb
        ? [span(usage ?? ""), span(`  ${verb.summary}`, "faint")]
        : [span("Tab completes; Enter on an empty line closes it.", "faint")];
    },
    // Pasted lines run as a script, all or none, so they wait while the last of them is unfinished.
    paste(text) {
      const lines = (field.before + text).split(/\r\n?|\n/);
      const rest = lines.pop() ?? "";
      if (lines.length > 0 && !rest.trim() && !field.after) return runPasted(lines);
      waiting = [...waiting, ...lines];
      field.set(rest, field.after);
    },
    keys: () =>
      bind("Command line", {
        accept: run,
        complete: (key) => completeWord(direction(key)),
        history(key) {
          earlier[place] = field.text;
          place = clamp(place + direction(key), 0, earlier.length - 1);
          field.set(earlier[place] ?? "");
        },
        back: () => tracker.stepBack(),
      }),
  };
}
