import type { FunctionComponent } from "react";
import type { Option } from "../../engine/procedure";
import { type Line, span } from "../../engine/text";
import { percent } from "../../engine/words";
import { memoByValue } from "../hooks";
import type { Size } from "../layout";
import { padded, widthOf } from "../typesetting";
import { ListPanel, TextPanel } from "./panel";

export interface Options {
  readonly title: string;
  readonly options: readonly Option[];
  readonly focus: number;
  readonly hotkeys?: readonly string[];
}

export const OptionsPanel: FunctionComponent<Options & Size> = memoByValue(function OptionsPanel({
  options,
  hotkeys = [],
  ...panel
}) {
  if (options.length === 0) return <TextPanel {...panel} rows={[[span("Nothing matches.", "faint")]]} />;
  const column = Math.min(
    30,
    Math.max(0, ...options.map(({ value, detail, unavailable }) => (detail || unavailable ? widthOf(value) : 0))),
  );
  const lineOf = ({ value, detail = "", chance, unavailable }: Option, index: number): Line => [
    span(index === panel.focus ? "▸ " : "  ", "accent"),
    span(hotkeys[index] ? `${hotkeys[index]} ` : "", "accent"),
    ...padded(
      [span(value, index === panel.focus ? "picked" : unavailable ? "faint" : "plain")],
      Math.max(column, detail || unavailable ? 0 : widthOf(value)),
    ),
    unavailable
      ? span(`  ✗ ${unavailable.reason}`, "warn")
      : span(`  ${chance === undefined ? "" : `${percent(chance)} `}${detail}`, "faint"),
  ];
  return <ListPanel {...panel} rows={options} lineOf={lineOf} />;
});
