import { type ReactElement, useMemo, useState } from "react";
import { completionOf } from "../../app/drafts";
import { runScript } from "../../app/script";
import { verbsOf } from "../../app/verbs";
import { type Line, span } from "../../engine/text";
import type { Completion } from "../../language/completion";
import { parseLine } from "../../language/request";
import { type Board, useBoard } from "../board/board";
import { useField } from "../field";
import { bindKeys, direction } from "../keymap";
import { clamp } from "../layout";
import { Prompt } from "../screen/prompt";
import { usePreferences } from "../screen/screen";
import { useGmIsTyping } from "../share/use-gm-is-typing";
import { begin } from "./begin";

const MOST_REMEMBERED = 200;

function runPasted({ session }: Board, lines: readonly string[]): void {
  runScript(session, { text: lines.join("\n"), label: "pasted line" });
}

/** Pasted lines run as a script, all or none, so they wait while the last of them is unfinished. */
export function takePaste(board: Board, text: string, wait: (lines: string[]) => void): void {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > 1 && !lines.at(-1)?.trim()) runPasted(board, lines);
  else wait(lines);
}

export function CommandLine({ pasted = [] }: { pasted?: readonly string[] }): ReactElement {
  const board = useBoard();
  const { screen } = board;
  const { encounter } = board.session;
  const verbs = verbsOf(encounter.system);
  const preferences = usePreferences();
  const field = useField(pasted.at(-1));
  useGmIsTyping("a command", field.text !== "");
  const [waiting, setWaiting] = useState(pasted.slice(0, -1));
  const [history, setHistory] = useState({
    lines: [...preferences.chosen.commands, ""],
    at: preferences.chosen.commands.length,
  });
  // While Tab goes through several completions, they are still those of the word as it was typed.
  const [cycle, setCycle] = useState<{ text: string; completion: Completion; index: number }>();
  const cycling = cycle?.text === field.before ? cycle : undefined;
  const fresh = useMemo(() => completionOf(encounter, field.before), [encounter, field.before]);
  const completion = cycling?.completion ?? fresh;
  const { words, start } = completion;

  /** A single completion is taken and closed with a space; of several, each press gives the next. */
  const completeWord = (step: number): void => {
    const index = (Math.max(cycling?.index ?? -1, step > 0 ? -1 : 0) + step + words.length) % words.length;
    const word = words[index];
    if (word === undefined) return;
    const text = field.before.slice(0, start) + word + (words.length === 1 && !/[=/]$/.test(word) ? " " : "");
    field.set(text, field.after);
    if (words.length > 1) setCycle({ text, completion, index });
  };
  const recall = (step: number): void => {
    const moved = {
      lines: history.lines.with(history.at, field.text),
      at: clamp(history.at + step, 0, history.lines.length - 1),
    };
    setHistory(moved);
    field.set(moved.lines[moved.at] ?? "");
  };
  const run = (): void => {
    const line = field.text.trim();
    if (line)
      preferences.remember({
        commands: [...preferences.chosen.commands.filter((other) => other !== line), line].slice(-MOST_REMEMBERED),
      });
    const request = waiting.length === 0 && parseLine(verbs, line);
    if (waiting.length > 0) runPasted(board, [...waiting, line]);
    else if (request) begin(board, { ...request, deliberate: true });
    else screen.stepBack();
  };
  const paste = (text: string): void =>
    takePaste(board, [...waiting, field.before + text + field.after].join("\n"), (lines) => {
      const last = lines.at(-1) ?? "";
      setWaiting(lines.slice(0, -1));
      field.set(last.slice(0, last.length - field.after.length), field.after);
    });

  return (
    <Prompt
      label={[span(": ", "accent")]}
      field={field}
      ghost={words.length > 0 ? `  ${words.slice(0, 20).join("  ")}` : ""}
      context={
        waiting.length > 0
          ? [span(`Enter runs ${waiting.length + 1} pasted lines, all or none; Esc runs none.`, "warn")]
          : usageLine(completion)
      }
      onPaste={paste}
      keys={bindKeys("Command line", {
        accept: run,
        complete: (key) => completeWord(direction(key)),
        history: (key) => recall(direction(key)),
        back: screen.stepBack,
      })}
    />
  );
}

function usageLine({ verb, usage = "" }: Completion): Line {
  return verb
    ? [span(usage), span(`  ${verb.summary}`, "faint")]
    : [span("Tab completes; Enter on an empty line closes it.", "faint")];
}
