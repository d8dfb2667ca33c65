import type { ReactElement } from "react";
import { cueRecipe, type Ingredient } from "../../app/recipes";
import { span } from "../../engine/text";
import { exactWords, requestFor } from "../../language/request";
import { useBoard } from "../board/board";
import { useLoaded } from "../hooks";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { begin } from "./begin";

const NEW = "A new cue…";

interface RecipePromptProps {
  readonly steps: readonly [Ingredient, ...Ingredient[]];
  readonly soFar?: string;
  onDone(line: string): void;
}

/** Asks a recipe's questions one over another, and shows the line that they are writing. */
export function RecipePrompt({ steps: [step, ...later], soFar = "", onDone }: RecipePromptProps): ReactElement {
  const { screen } = useBoard();
  const submit = (answer: string): void => {
    const line = `${soFar} ${step.write(answer)}`.trim();
    const [next, ...rest] = [...(step.leadsTo?.(answer) ?? []), ...later];
    if (next) screen.ask(<RecipePrompt steps={[next, ...rest]} soFar={line} onDone={onDone} />);
    else onDone(line);
  };
  const context = [span(soFar, "faint")];
  return step.options ? (
    <ListPrompt label={step.label} options={step.options} free={step.free} context={context} onSubmit={submit} />
  ) : (
    <TextPrompt label={step.label} hint={step.hint} context={() => context} onSubmit={submit} />
  );
}

/** The cues that wait, to cancel, and the way to a new one. */
export function CuesPrompt(): ReactElement {
  const board = useBoard();
  const { session, screen, fight } = board;
  const { when, cancel } = session.encounter.system.standard;
  const waiting = cancel.params.number?.options?.({ fight, args: {} }) ?? [];
  const set = (line: string): void => begin(board, requestFor(when, { words: exactWords(line) }));
  const recipe = useLoaded(() => cueRecipe(session.encounter, undefined, board.selected?.sheet.name), [fight]);
  const maker = recipe?.ok ? <RecipePrompt steps={[recipe.value]} onDone={set} /> : undefined;
  if (maker && waiting.length === 0) return maker;
  const submit = (value: string, typed: boolean): void => {
    if (typed && value.includes(" ")) set(value);
    else if (typed || value === NEW) maker && screen.ask(maker);
    else begin(board, requestFor(cancel, { settled: { number: Number(value) } }));
  };
  const options = [{ value: NEW }, ...waiting.map(({ value, detail }) => ({ value, detail: `cancel ${detail}` }))];
  return <ListPrompt title="Cues" label="Cue:" options={options} free context={[]} onSubmit={submit} />;
}
