import { find, get } from "../../engine/fight";
import { Problem } from "../../engine/problem";
import { withCombatants } from "../../engine/runner";
import { span } from "../../engine/text";
import type { Command, Param, Scene } from "../../engine/verb";
import { optionsFor } from "../../language/completion";
import type { Context } from "../../language/context";
import { exactWords, type Request, withWords } from "../../language/request";
import { hintOf, usageOf } from "../../language/usage";
import { splitWords } from "../../language/words";
import { writeCommand } from "../../language/writing";
import { listPrompt } from "../prompts/list";
import { textPrompt } from "../prompts/text";
import type { Prompt } from "../screen";
import { begin, preview } from "./action";
import type { BoardScreen } from "./board-screen";
import { targetPrompt } from "./target-prompt";

/** A command that lacks the parameter `name`. */
export interface Draft {
  readonly context: Context;
  readonly request: Request;
  readonly command: Command;
  readonly name: string;
  /** What the GM has already typed of it. */
  readonly typed?: string;
}

export function sceneOf({ context: { fight }, request, command }: Draft): Scene {
  const args = withCombatants(request.verb, fight, command.args);
  return { fight, actor: find(fight, command.by), target: [args.target].flat()[0] as Scene["target"], args };
}

export function labelOf({ context: { fight }, request: { verb }, command, name }: Draft): string {
  const param = verb.params[name] as Param;
  const actor = command.by
    ? `${get(fight, command.by).sheet.name}${command.by === fight.turn ? "" : " (out of turn)"} · `
    : "";
  const ask = param.ask ?? (param.kind.startsWith("combatant") ? "whom?" : `${hintOf(name, param)}:`);
  return `${actor}${writeCommand(verb, fight, { ...command, by: undefined })} · ${ask}`;
}

/** The request with all that it has so far, and this besides. */
export function settle({ request, command }: Draft, args: Command["args"]): Request {
  return { ...request, words: [], settled: { ...command.args, ...args } };
}

export function paramPrompt(board: BoardScreen, draft: Draft): Prompt {
  const { context, request, name, typed } = draft;
  const param = request.verb.params[name] as Param;
  if (["combatant", "combatants", "pairs"].includes(param.kind)) return targetPrompt(board, draft);

  const whole = (text: string): Request =>
    param.named
      ? { ...settle(draft, {}), pairs: { ...request.pairs, [name]: text } }
      : { ...settle(draft, {}), words: exactWords(text) };
  const asWords = (text: string): Request => {
    if (!text) throw new Problem(`Type ${hintOf(name, param)}, or press Esc.`);
    return ["text", "file", "newcomer", "entry"].includes(param.kind)
      ? whole(text)
      : withWords(settle(draft, {}), splitWords(text));
  };
  const label = labelOf(draft);
  const options = optionsFor(context, name, param, sceneOf(draft));
  if (options.length > 0) {
    const submit = (value: string, free: boolean): void =>
      begin(board, free || param.kind === "fields" ? asWords(value) : whole(value));
    return listPrompt(board, {
      title: "Choose",
      label,
      options,
      free: !param.oneOf && param.kind !== "entry",
      submit,
      context: () => [span(usageOf(request.verb), "faint")],
    });
  }
  const showsOutcome = param.kind === "dice" || param.kind === "number";
  return textPrompt(board, {
    label,
    initial: typed,
    context: (text) =>
      text && showsOutcome && request.verb.group !== "History"
        ? preview(board.encounter, () => asWords(text))
        : [span(usageOf(request.verb), "faint")],
    submit: (text) => begin(board, asWords(text)),
  });
}
