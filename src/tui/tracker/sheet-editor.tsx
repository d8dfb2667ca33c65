import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { type EditorRow, editorRows } from "../../app/editor-rows";
import { commandRecipe, cueRecipe } from "../../app/recipes";
import { HISTORY } from "../../app/verbs";
import { find } from "../../engine/fight";
import { namesOf } from "../../engine/groups";
import { optionsOf } from "../../engine/procedure";
import { span } from "../../engine/text";
import { requestFor } from "../../language/request";
import { useBoard } from "../board/board";
import { CardPanel, cardOf } from "../board/sheet-panel";
import { OptionsPanel } from "../components/options-panel";
import { useStore } from "../hooks";
import { bindKeys, direction, listKeys } from "../keymap";
import { clamp, type Size, split } from "../layout";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import { begin, Forbidden } from "./begin";
import { RecipePrompt } from "./cue-prompts";

interface SheetEditorProps {
  /** Whose sheet is shown, and all whose sheets are changed. */
  readonly id: string;
  readonly ids: readonly string[];
  /** One entry of a list. */
  readonly within?: EditorRow["opens"];
}

/** Each change is a `set`, and so a step that can be undone. */
export function SheetEditor({ id, ids, within }: SheetEditorProps): ReactElement {
  const board = useBoard();
  const { session, screen, fight } = board;
  const { system } = session.encounter;
  const rows = editorRows(system, find(fight, id), within);
  const { problem } = useStore(screen);
  const [page, turnTo] = useState(0);
  const [highlighted, highlight] = useState(0);
  const index = clamp(highlighted, 0, rows.length - 1);
  const row = rows[index];

  const set = (key: string, value: string): void =>
    begin(board, requestFor(system.standard.set, { settled: { target: ids, fields: { [key]: value } } }));
  const open = (opens: EditorRow["opens"]): void =>
    screen.ask(<SheetEditor id={id} ids={ids} within={opens} />, "staying");
  const edit = (edited: EditorRow, digit?: string): void => {
    const { label, text, key, opens } = edited;
    const adding = key.endsWith("+");
    const submit = (value: string): void => {
      // Closed first, so that a refusal finds the editor's own ! key.
      const changes = adding ? value !== "" : value !== text || (ids.length > 1 && value !== "");
      if (edited.form.type === "integer" || edited.offers || !changes) screen.stepBack();
      if (changes) set(key, value);
      const added =
        adding &&
        value &&
        editorRows(system, find(session.state.fight, id)).findLast((one) => one.opens?.[0] === label);
      if (added) open(added.opens);
    };
    const { encounter } = session;
    const self = find(fight, id)?.sheet.name;
    const recipe = edited.form.commands
      ? cueRecipe(encounter, self)
      : label === "do" && !text && commandRecipe(encounter, { self, target: "whoever it is used on" });
    if (opens) open(opens);
    else if (recipe)
      screen.ask(<RecipePrompt steps={[recipe]} onDone={(line) => set(key, adding ? `when ${line}` : line)} />);
    else screen.ask(<FieldPrompt row={edited} digit={digit} onSubmit={submit} />);
  };

  const keys = bindKeys("Sheet", {
    accept: row && (() => edit(row)),
    number: row?.form.type === "integer" && (({ name }) => edit(row, name)),
    remove: () => row && !row.key.endsWith("+") && (row.text || row.key.includes(".")) && set(row.key, ""),
    force: problem instanceof Forbidden && (() => begin(board, problem.forced)),
    undo: () => begin(board, requestFor(HISTORY.undo)),
    jump({ name }) {
      const places = rows.flatMap(({ label }, place) => (label.startsWith(name) ? [place] : []));
      highlight(places.find((place) => place > index) ?? places[0] ?? index);
    },
    ...listKeys(index, rows.length, highlight),
    scrollSheet: (key) => turnTo(page + direction(key)),
    back: screen.stepBack,
    help: board.help,
  });
  const body = (room: Size): ReactElement => {
    const [left, right] = split(room, 0.45);
    const whose = ids.length > 1 ? ` all of ${namesOf(ids.flatMap((one) => find(fight, one) ?? []))}` : "";
    const options = rows.map(({ label, text }) => ({ value: label, detail: text || "-" }));
    return (
      <Box>
        <OptionsPanel
          {...left}
          title={`Edit${whose}${within ? `: ${rows[0]?.text ?? ""}` : ""}`}
          options={options}
          focus={index}
        />
        <CardPanel {...right} card={cardOf(system, fight, find(fight, id))} page={page} />
      </Box>
    );
  };
  return <Prompt label={[span(row?.form.description ?? "", "faint")]} body={body} keys={keys} />;
}

interface FieldPromptProps {
  readonly row: EditorRow;
  readonly digit?: string;
  onSubmit(value: string): void;
}

function FieldPrompt({
  row: { label, text, key, form, offers },
  digit = "",
  onSubmit,
}: FieldPromptProps): ReactElement {
  const context = [span(form.description ?? "", "faint")];
  const words = form.type === "boolean" ? ["yes", "no"] : form.enum;
  if (words)
    return (
      <ListPrompt label={`${label}:`} options={offers ?? optionsOf(words)} context={context} onSubmit={onSubmit} />
    );
  if (key.endsWith("+"))
    return (
      <TextPrompt
        label={`Its ${Object.keys(form.items?.properties ?? {})[0]}:`}
        context={() => context}
        onSubmit={onSubmit}
      />
    );
  // A number is quicker typed afresh than edited.
  const afresh = form.type === "integer";
  return (
    <TextPrompt
      label={`${label}:`}
      initial={afresh ? digit : text}
      hint={text}
      context={() => context}
      onSubmit={(value) => onSubmit(afresh && !value ? text : value)}
    />
  );
}
