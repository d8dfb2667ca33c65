import { type ReactElement, use, useLayoutEffect, useState } from "react";
import { LEADS } from "../../engine/letters";
import { Problem } from "../../engine/problem";
import { type Line, span } from "../../engine/text";
import { Bar } from "../components/bar";
import type { Options } from "../components/options-panel";
import { LEAST_ROOM, PromptRow } from "../components/prompt-row";
import { afterKey, type Field } from "../field";
import { useStore } from "../hooks";
import { type Bound, boundTo, footerOf } from "../keymap";
import { type InputHandler, useTerminal } from "../terminal/context";
import type { Key } from "../terminal/keyboard";
import { lineWidth, wrap } from "../typesetting";
import { Frame, isTooSmall } from "./frame";
import { messageRows } from "./messages";
import { type Aim, type Body, LayerContext, useScreen } from "./screen";

const MOST_SWITCH_ROWS = 3;
const MOST_LABEL_ROWS = 4;

export interface PromptProps {
  /** A string is a question. */
  readonly label: Line | string;
  readonly keys: readonly Bound[];
  /** It is the screen's own, for when nothing is asked. */
  readonly idle?: boolean;
  readonly field?: Field;
  /** The keys that the field takes as text; others remain shortcuts. */
  takes?(text: string): boolean;
  /** Shown faintly past the text: a completion, or a hint. */
  readonly ghost?: string;
  /** What to say to a key that means nothing here. */
  readonly stray?: string;
  /** The line above the prompt: what has happened so far, or what would. */
  readonly context?: Line;
  /** Under the context: what can be changed about the thing that is asked. */
  readonly switches?: Line;
  readonly options?: Options;
  /** In place of the screen's own. */
  readonly body?: Body;
  readonly aim?: Aim;
  onPaste?(text: string): void;
  /** Before the key is looked up. */
  onKey?(key: Key): void;
}

/** What a screen is asking, with its keys. The one on top draws the whole window. */
export function Prompt(props: PromptProps): ReactElement | null {
  return use(LayerContext).onTop ? <ActivePrompt {...props} /> : null;
}

function ActivePrompt(props: PromptProps): ReactElement {
  const { label, keys, field, ghost = "", context, options, aim, idle } = props;
  const { store, title, body } = useScreen();
  const { width } = useTerminal().size;
  const lead = useInputFor(props);
  const whole = typeof label === "string" ? [span(label, "strong"), span(" ")] : label;
  const room = width - 2 - (field ? LEAST_ROOM : 0);
  // A long question begins on the rows above, so that none of its odds are cut off.
  const labelRows = idle || lineWidth(whole) <= room ? [whole] : wrap(whole, room).slice(-MOST_LABEL_ROWS);
  const question = lead
    ? [span(`${lead}…`, "accent"), span(" and the rest of the letter ", "faint")]
    : (labelRows.at(-1) ?? []);
  const canUndo = idle || keys.some((bound) => bound.keys.includes("u"));
  const switches = props.switches ? wrap(props.switches, width - 3).slice(0, MOST_SWITCH_ROWS) : [];
  const messages = [
    ...messageRows(useStore(store), context, width, canUndo),
    ...[...switches, ...labelRows.slice(0, -1)].map((left) => ({ left })),
  ];
  const parts = { title, body: props.body ?? body, aim, options, messages, footer: footerOf(keys, width) };
  return (
    <Frame {...parts}>
      {field ? (
        <PromptRow width={width} label={question} field={field} ghost={ghost} />
      ) : (
        <Bar width={width} left={question} />
      )}
    </Frame>
  );
}

/** Text goes to the field, whether typed or pasted, and is never taken for shortcuts. Gives the start of a letter past Z, if one is being typed. */
function useInputFor({ keys, field, takes = () => true, stray, onPaste, onKey }: PromptProps): string {
  const { store } = useScreen();
  const terminal = useTerminal();
  const [lead, setLead] = useState("");
  const picking = keys.find((bound) => bound.keys.includes("A-Z"));
  const goOnWithLetter = ({ name }: Key): void => {
    const letter = /^[a-z]$/i.test(name) ? lead + name.toUpperCase() : "";
    const isWhole = letter.length > (LEADS[lead.charAt(0)] ?? 0);
    setLead(isWhole ? "" : letter);
    if (isWhole) picking?.run({ name: letter });
  };
  const press = (key: Key): unknown => {
    onKey?.(key);
    if (lead) return goOnWithLetter(key);
    const edit = field && !key.text && afterKey(field, key.name);
    const bound = boundTo(keys, key);
    if (field && key.text && takes(key.text)) terminal.type(key.text);
    else if (edit) field.set(...edit);
    else if (bound) bound.run(key);
    else if (picking && Object.hasOwn(LEADS, key.name)) setLead(key.name);
    else if (stray) throw new Problem(stray);
  };
  const paste = (text: string): void => {
    if (onPaste) onPaste(text);
    else if (field) field.set(field.before + text.trim(), field.after);
    else throw new Problem("Pasted text is not taken here.");
  };
  const handler: InputHandler = {
    edits: field !== undefined,
    press: (key) => store.guarded(() => press(key)),
    paste: (text) => store.guarded(() => paste(text)),
  };
  const onlyQuit: InputHandler = { press: ({ name }) => name === "q" && terminal.quit(), paste() {} };
  useLayoutEffect(() => terminal.listen(isTooSmall(terminal.size) ? onlyQuit : handler));
  return lead;
}
