import { type Line, span } from "../engine/text";
import { shortName } from "./keymap";
import type { Binding } from "./keys";
import { bar, type Strip } from "./layout";
import { lineWidth } from "./typesetting";

/** As many of the hints as fit, in order. Help keeps its place at the right. */
export function footer(width: number, keymap: readonly Binding[]): Strip {
  const hintOf = (binding: Binding): Line => [span(shortName(binding), "accent"), span(` ${binding.hint}`, "faint")];
  const help = keymap.find(({ hint }) => hint === "help");
  let room = width - (help ? 8 : 0);
  const hints = keymap.flatMap((binding) => {
    if (!binding.hint || binding === help) return [];
    room -= lineWidth(hintOf(binding)) + 2;
    return room >= 0 ? [[...hintOf(binding), span("  ")]] : [];
  });
  return bar(width, hints.flat().slice(0, -1), help && hintOf(help));
}
