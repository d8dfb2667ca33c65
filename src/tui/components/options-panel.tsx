import type { FunctionComponent } from "react";
import type { Option } from "../../engine/procedure";
import { type Line, span } from "../../engine/text";
import { percent } from "../../engine/words";
import { memoByValue } from "../hooks";
import { PANEL_INSET, type Size } from "../layout";
import { lineWidth, padded, widthOf, wrap } from "../typesetting";
import { ListPanel, TextPanel } from "./panel";

export interface Options {
  readonly title: string;
  readonly options: readonly Option[];
  readonly focus: number;
  readonly hotkeys?: readonly string[];
}

/** A list no longer than this wraps its rows, so that no odds are cut off. */
const MOST_WRAPPED = 12;
const LEAST_DETAIL = 16;

function typesetter({
  options,
  hotkeys = [],
  focus,
}: Options): (option: Option, index: number) => [lead: Line, detail: Line] {
  const column = Math.min(
    30,
    Math.max(0, ...options.map(({ value, detail, unavailable }) => (detail || unavailable ? widthOf(value) : 0))),
  );
  return ({ value, detail = "", chance, unavailable }, index) => [
    [
      span(index === focus ? "▸ " : "  ", "accent"),
      span(hotkeys[index] ? `${hotkeys[index]} ` : "", "accent"),
      ...padded(
        [span(value, index === focus ? "picked" : unavailable ? "faint" : "plain")],
        Math.max(column, detail || unavailable ? 0 : widthOf(value)),
      ),
      span(detail || unavailable ? "  " : ""),
    ],
    [
      unavailable
        ? span(`✗ ${unavailable.reason}`, "warn")
        : span(`${chance === undefined ? "" : `${percent(chance)} `}${detail}`, "faint"),
    ],
  ];
}

function wrapped(list: Options, width: number): Line[][] {
  return list.options
    .map(typesetter(list))
    .map(([lead, detail]) =>
      wrap(detail, Math.max(LEAST_DETAIL, width - PANEL_INSET - lineWidth(lead))).map((line, index) => [
        ...(index === 0 ? lead : [span(" ".repeat(lineWidth(lead)))]),
        ...line,
      ]),
    );
}

export function heightWanted(list: Options, width: number): number {
  return (list.options.length > MOST_WRAPPED ? list.options : wrapped(list, width).flat()).length + 2;
}

export const OptionsPanel: FunctionComponent<Options & Size> = memoByValue(function OptionsPanel(list) {
  const { options, hotkeys: _, ...panel } = list;
  if (options.length === 0) return <TextPanel {...panel} rows={[[span("Nothing matches.", "faint")]]} />;
  if (options.length <= MOST_WRAPPED) {
    const rows = wrapped(list, panel.width);
    return <TextPanel {...panel} rows={rows.flat()} focus={rows.slice(0, panel.focus + 1).flat().length - 1} />;
  }
  const typeset = typesetter(list);
  return <ListPanel {...panel} rows={options} lineOf={(option, index) => typeset(option, index).flat()} />;
});
