import { type ContextType, type ReactElement, use, useLayoutEffect } from "react";
import { Problem } from "../../engine/problem";
import { type Line, span } from "../../engine/text";
import { Bar } from "../components/bar";
import { Footer } from "../components/footer";
import type { Options } from "../components/options-panel";
import { PromptRow } from "../components/prompt-row";
import { afterKey, type Field } from "../field";
import { useStore } from "../hooks";
import { type Bound, boundTo } from "../keymap";
import { useTerminal } from "../terminal/context";
import type { Key } from "../terminal/keyboard";
import { Frame, isTooSmall, TooSmall } from "./frame";
import { contextRows, messageRows, problemRows } from "./messages";
import { type Aim, type Body, OnTopContext, ScreenContext, useScreen } from "./screen";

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
  return use(OnTopContext) ? <ActivePrompt {...props} /> : null;
}

function ActivePrompt(props: PromptProps): ReactElement {
  const { label, keys, field, ghost = "", context, options, aim, idle } = props;
  const { title, body } = use(ScreenContext) as NonNullable<ContextType<typeof ScreenContext>>;
  const { message, problem } = useStore(useScreen());
  const { size } = useTerminal();
  useInputFor(props);
  if (isTooSmall(size)) return <TooSmall />;

  const { width } = size;
  const question = typeof label === "string" ? [span(label, "strong"), span(" ")] : label;
  const canUndo = idle || boundTo(keys, { name: "u" })?.keys.includes("u") === true;
  return (
    <Frame
      title={title}
      body={props.body ?? body}
      aim={aim}
      options={options}
      messages={
        problem
          ? problemRows(problem.message, width)
          : context
            ? contextRows(context, width)
            : messageRows(message, width, canUndo)
      }
      prompt={
        field ? (
          <PromptRow
            width={width}
            label={question}
            before={field.before}
            after={field.after}
            ghost={ghost}
            onChange={(before) => field.set(before, field.after)}
          />
        ) : (
          <Bar width={width} left={question} />
        )
      }
      footer={<Footer width={width} keys={keys} />}
    />
  );
}

/** Text goes to the field, whether typed or pasted, and is never taken for shortcuts. */
function useInputFor({ keys, field, takes = () => true, stray, onPaste, onKey }: PromptProps): void {
  const screen = useScreen();
  const terminal = useTerminal();
  const press = (key: Key): void => {
    onKey?.(key);
    const edit = field && !key.text && afterKey(field, key.name);
    const bound = boundTo(keys, key);
    if (field && key.text && takes(key.text)) terminal.type(key.text);
    else if (edit) field.set(...edit);
    else if (bound) bound.run(key);
    else if (stray) throw new Problem(stray);
  };
  const paste = (text: string): void => {
    if (onPaste) onPaste(text);
    else if (field) field.set(field.before + text.trim(), field.after);
    else throw new Problem("Pasted text is not taken here.");
  };
  useLayoutEffect(() =>
    terminal.listen(
      isTooSmall(terminal.size)
        ? { press: ({ name }) => name === "q" && terminal.quit(), paste() {} }
        : {
            edits: field !== undefined,
            press: (key) => screen.guarded(() => press(key)),
            paste: (text) => screen.guarded(() => paste(text)),
          },
    ),
  );
}
