import type { ReactElement } from "react";
import { type Line, span } from "../../engine/text";
import { shortName } from "../keymap";
import type { Binding } from "../keys";
import { lineWidth } from "../typesetting";
import { Bar } from "./bar";

function hintOf(binding: Binding): Line {
  return [span(shortName(binding), "accent"), span(` ${binding.hint}`, "faint")];
}

/** As many of the hints as fit, in order. */
export function Footer({ width, keys }: { width: number; keys: readonly Binding[] }): ReactElement {
  const pinned = keys.find((binding) => binding.pinned);
  let room = width - (pinned ? 8 : 0);
  const hints = keys.flatMap((binding) => {
    if (!binding.hint || binding === pinned) return [];
    room -= lineWidth(hintOf(binding)) + 2;
    return room >= 0 ? [...hintOf(binding), span("  ")] : [];
  });
  return <Bar width={width} left={hints.slice(0, -1)} right={pinned && hintOf(pinned)} />;
}
