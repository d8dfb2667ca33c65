import type { ReactElement } from "react";
import { optionsOf } from "../../engine/procedure";
import { span } from "../../engine/text";
import { pathsStarting } from "../../storage/paths";
import { SHEET_FILE } from "../../storage/sheets/sheet-file";
import { useField } from "../field";
import { useHighlight, useLoaded } from "../hooks";
import { bindKeys } from "../keymap";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";

const isFolder = (path: string): boolean => path.endsWith("/");

/** The sheet files and folders that begin with what is typed. */
export function FilePrompt({ label, onSubmit }: { label: string; onSubmit(path: string): void }): ReactElement {
  const back = useBack();
  const field = useField();
  const typed = field.text.trim();
  const found = useLoaded(() => pathsStarting(typed), [typed]);
  const all = found?.ok ? found.value : [];
  // Most JSON in a folder is no sheet.
  const rank = (path: string): number => (path === typed ? -1 : isFolder(path) ? 1 : path.endsWith(".json") ? 2 : 0);
  const paths = all.filter((path) => isFolder(path) || SHEET_FILE.test(path)).sort((a, b) => rank(a) - rank(b));
  const { index, current, moves } = useHighlight(paths, String, typed);
  const keys = bindKeys("Question", {
    accept: () => (current && isFolder(current) ? field.set(current) : onSubmit(current ?? typed)),
    complete: current !== undefined && (() => field.set(current)),
    ...moves,
    back,
  });
  return (
    <Prompt
      label={label}
      field={field}
      context={[span("Choose one, type a path, or drag a file here. ~/ is your home folder.", "faint")]}
      options={{ title: "Sheet files and folders", options: optionsOf(paths), focus: index }}
      keys={keys}
    />
  );
}
